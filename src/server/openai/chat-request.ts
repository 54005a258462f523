import { createHash } from "node:crypto";
import { z } from "zod";
import { PachatError } from "../../core/errors.ts";
import { MAX_TEXT_LENGTH } from "../limits.ts";

/** Far more than the language model has room for. */
const MAX_MESSAGES = 2000;

const part = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("input_audio"), input_audio: z.object({ data: z.string() }) }),
]);

const message = z.object({
  role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
  name: z.string().nullish(),
  content: z.preprocess(
    (content) =>
      typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []),
    z.array(part),
  ),
  audio: z.object({ id: z.string() }).nullish(),
});

export const chatRequest = z.object({
  model: z.string().default("pachat"),
  messages: z.array(message).min(1).max(MAX_MESSAGES),
  stream: z.boolean().nullish(),
  n: z.literal(1).nullish(),
  modalities: z.array(z.enum(["text", "audio"])).nullish(),
  audio: z.object({ format: z.enum(["mp3", "opus", "aac", "flac", "wav", "pcm16"]) }).nullish(),
});

type Message = z.infer<typeof message>;

/** What a user's message holds. With recordings its text is left out: a voice vouches for no text. */
export type ChatTurn = { recordings: string[] } | { text: string; as?: string };

export interface Exchange {
  request: ChatTurn;
  reply: string;
  /** Stands for the reply: a client sends a spoken one back as its id alone. */
  replyId: string;
}

/** The turn to answer, and the answered ones before it. A client's system prompt is not used. */
export function readMessages(messages: Message[]): { history: Exchange[]; request: ChatTurn } {
  const said = messages.filter(({ role }) => role === "user" || role === "assistant");
  const last = said.at(-1);
  if (last?.role !== "user") throw new PachatError("usage", "The last message must be the user's.");
  const history = said.flatMap((answer, index) => {
    const question = said[index - 1];
    if (answer.role !== "assistant" || question?.role !== "user") return [];
    const reply = textOf(answer);
    return [{ request: requestOf(question), reply, replyId: answer.audio?.id ?? idOf(reply) }];
  });
  const request = requestOf(last);
  if ("text" in request && request.text.length > MAX_TEXT_LENGTH) {
    throw new PachatError("too-large", `The message is longer than ${MAX_TEXT_LENGTH} characters.`);
  }
  return { history, request };
}

export function idOf(text: string): string {
  return createHash("sha256").update(text.trim()).digest("hex");
}

function requestOf(user: Message): ChatTurn {
  const recordings = user.content.flatMap((p) => (p.type === "text" ? [] : [p.input_audio.data]));
  return recordings.length > 0
    ? { recordings }
    : { text: textOf(user), as: user.name ?? undefined };
}

function textOf({ content }: Message): string {
  return content.flatMap((p) => (p.type === "text" ? [p.text] : [])).join("\n");
}
