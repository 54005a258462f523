import { on } from "node:events";
import type { WebSocket } from "ws";
import type { LiveEvent } from "../../assistant/live/events.ts";
import {
  type LiveConversation,
  openLiveConversation,
} from "../../assistant/live/live-conversation.ts";
import { toPcm16 } from "../../audio/wav.ts";
import { PachatError } from "../../core/errors.ts";
import type { TalkEvent } from "../api/schemas.ts";
import { describeFailure } from "../failures.ts";
import { toBase64 } from "../openai/audio-formats.ts";
import type { Services } from "../services.ts";
import type { Role } from "../tokens.ts";
import { TalkInput, type TalkOptions } from "./input.ts";

/** Minutes of speech that the client has not taken. */
const MAX_UNSENT_BYTES = 16 * 2 ** 20;
const CLOSE_CODES = { goingAway: 1001, failed: 1011 };

/** Joins one WebSocket to one live conversation, until either ends or the server stops. */
export async function talkOver(
  socket: WebSocket,
  services: Services,
  options: TalkOptions,
): Promise<void> {
  const { models, assistant, reporter, stopping } = services;
  const send = (event: TalkEvent): void => {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else socket.send(JSON.stringify(event));
  };
  const report = (error: unknown): void =>
    send({ type: "error", message: describeFailure(error, reporter).error.message });
  const onEvent = (event: LiveEvent): void =>
    event.type === "error" ? report(event.error) : send(forClient(event, options.role));

  let live: LiveConversation | undefined;
  let input: TalkInput | undefined;
  try {
    const messages = on(socket, "message", { close: ["close"], signal: stopping });
    // What arrives while the models load waits in the network's buffers.
    socket.pause();
    await services.assistantReady();
    const settings = { always: options.always, onEvent };
    live = await openLiveConversation(models, assistant.open(), settings);
    input = new TalkInput(live, socket, options);
    socket.resume();
    send({ type: "ready" });
    for await (const [data, isBinary] of messages) {
      try {
        if (isBinary) input.hear(data);
        else input.obey(String(data));
      } catch (error) {
        if (error instanceof PachatError && error.kind === "busy") throw error;
        report(error);
      }
    }
  } catch (error) {
    socket.resume();
    if (stopping.aborted) {
      await live?.settle();
      socket.close(CLOSE_CODES.goingAway, "The server has stopped.");
    } else {
      report(error);
      socket.close(CLOSE_CODES.failed, "The conversation has ended.");
    }
  } finally {
    input?.close();
    await live?.close();
  }
}

function forClient(event: Exclude<LiveEvent, { type: "error" }>, role: Role): TalkEvent {
  // The facts are memories, which only the owner may read.
  if (event.type === "reply" && role !== "owner") return { ...event, facts: [] };
  if (event.type !== "speech") return event;
  const { samples, sampleRate } = event.audio;
  return { ...event, audio: toBase64(toPcm16(samples)), sampleRate };
}
