import { randomUUID } from "node:crypto";
import { MAX_TURN_SECONDS } from "../../assistant/hearing.ts";
import type { Answer, AnswerEvent, TurnInput } from "../../assistant/turn.ts";
import { decodeAudio } from "../../audio/decode.ts";
import { type Audio, durationOf, joinAudio } from "../../core/audio.ts";
import { PachatError } from "../../core/errors.ts";
import { endOf, newRoutes, type Routes } from "../http/context.ts";
import { demand, needs } from "../http/guards.ts";
import { limitJson, receiveJson } from "../http/json.ts";
import { streamEvents } from "../http/streams.ts";
import { CONVERSATION_CACHE } from "../limits.ts";
import type { Services } from "../services.ts";
import type { Role } from "../tokens.ts";
import { encodeSpeech, toBase64 } from "./audio-formats.ts";
import { ChatConversations } from "./chat-conversations.ts";
import { type ChatTurn, chatRequest, idOf, readMessages } from "./chat-request.ts";
import { acceptModel } from "./models.ts";

export function chatRoutes({ assistant, models, turns, reporter }: Services): Routes {
  const conversations = new ChatConversations(assistant);
  const routes = newRoutes();
  routes.post("/chat/completions", needs("talk"), limitJson, async (c) => {
    const signal = endOf(c);
    const ticket = turns.join(signal);
    const role = c.var.role ?? "talk";
    const { model, messages, stream, modalities, audio } = chatRequest.parse(await receiveJson(c));
    const { history, request } = readMessages(messages);
    acceptModel(model, models.settings);
    if ("text" in request && request.as !== undefined) demand(c, "owner");
    const speak = modalities?.includes("audio") ?? false;
    if (speak && stream && audio?.format !== "pcm16") {
      throw new PachatError("usage", 'Streamed audio needs audio.format "pcm16".');
    }

    const answer = (onEvent: (event: AnswerEvent) => Promise<void>): Promise<Answer> =>
      ticket.run(async () => {
        const input = await inputOf(request, signal);
        return conversations.continue(role, history, request, async (conversation) => {
          for await (const event of conversation.answer(input, { signal, speak })) {
            if (event.type === "done") return event.answer;
            await onEvent(event);
          }
          throw signal.reason;
        });
      });

    const created = Math.floor(Date.now() / 1000);
    const head = { id: `chatcmpl-${randomUUID()}`, created, model };
    const audioHead = ({ reply }: Answer): object => ({
      id: idOf(reply),
      expires_at: created + CONVERSATION_CACHE.ttl / 1000,
    });

    if (stream) {
      return streamEvents(c, reporter, async (send) => {
        const sendDelta = (delta: object, done?: Answer): void => {
          const choices = [{ index: 0, delta, finish_reason: done ? "stop" : null }];
          const pachat = done && detailsOf(done, role);
          send({ ...head, object: "chat.completion.chunk", choices, pachat });
        };
        const done = await answer(async (event) => {
          if (event.type === "heard") sendDelta({ role: "assistant", content: "" });
          if (event.type === "text") {
            sendDelta(speak ? { audio: { transcript: event.text } } : { content: event.text });
          }
          if (event.type === "audio") {
            sendDelta({ audio: { data: toBase64(await encodeSpeech(event.audio, "pcm")) } });
          }
        });
        sendDelta(speak ? { audio: audioHead(done) } : {}, done);
      });
    }

    const clauses: Audio[] = [];
    const done = await answer(async (event) => {
      if (event.type === "audio") clauses.push(event.audio);
    });
    const format = audio?.format === "pcm16" ? "pcm" : (audio?.format ?? "wav");
    const data = speak && toBase64(await encodeSpeech(joinAudio(clauses), format));
    const spoken = speak ? { ...audioHead(done), data, transcript: done.reply } : undefined;
    const message = { role: "assistant", content: done.reply, refusal: null, audio: spoken };
    const choices = [{ index: 0, message, finish_reason: "stop", logprobs: null }];
    return c.json({ ...head, object: "chat.completion", choices, pachat: detailsOf(done, role) });
  });
  return routes;
}

async function inputOf(request: ChatTurn, signal: AbortSignal): Promise<TurnInput> {
  if ("text" in request) return request;
  const options = { name: "input_audio", maxSeconds: MAX_TURN_SECONDS, signal };
  const clips: Audio[] = [];
  let seconds = 0;
  for (const recording of request.recordings) {
    const clip = await decodeAudio(Buffer.from(recording, "base64"), options);
    seconds += durationOf(clip);
    if (seconds > MAX_TURN_SECONDS) {
      throw new PachatError("too-large", `The turn is longer than ${MAX_TURN_SECONDS} s.`);
    }
    clips.push(clip);
  }
  return joinAudio(clips);
}

/** What OpenAI's shape has no place for. The facts are memories, which only the owner may read. */
function detailsOf({ heard, facts }: Answer, role: Role): object {
  const speaker = heard.speaker?.name ?? null;
  return { speaker, heard: heard.text, facts: role === "owner" ? facts : undefined };
}
