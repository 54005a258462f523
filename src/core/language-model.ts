import type { Audio } from "./audio.ts";
import type { Call } from "./call.ts";

/** Sound within a message: the words that were spoken, or a sample of whose voice it is. */
export type Sound = { speech: Audio } | { voice: Audio };

export interface Message {
  role: "system" | "user" | "assistant";
  content: string | (string | Sound)[];
}

/**
 * What a model is given of the turn that it answers: the transcript, the speaker's recognised
 * name, the speech itself, and the speaker's voice to match with the enrolled ones.
 */
export const MODEL_INPUTS = ["transcript", "name", "speech", "voice"] as const;
export type ModelInput = (typeof MODEL_INPUTS)[number];

export interface Prompt {
  messages: Message[];
  /** Words that the reply is begun with. They are not repeated in the output. */
  opening?: string;
}

export interface ReplyOptions extends Call {
  maxTokens?: number;
  /** Defaults to 0: always the likeliest token. */
  temperature?: number;
  seed?: number;
  /** The reply ends before the first of these. */
  stop?: readonly string[];
}

/** A language model. Replies that are asked for at the same time may be written as one batch. */
export interface Responder {
  /** Whether prompts stay on this machine. */
  readonly local: boolean;
  /** Present if its adapter was trained on a corpus: it then expects a `dialoguePrompt` of these. */
  readonly takes?: readonly ModelInput[];
  /** The reply, piece by piece. Leaving the loop stops the writing. */
  reply(prompt: Prompt, options?: ReplyOptions): AsyncIterable<string>;
  /** Reads the start of a coming prompt ahead of time. */
  prepare(prompt: Prompt, call?: Call): Promise<void>;
  /** The probability that the reply begins with each choice; they add up to 1. */
  choose(prompt: Prompt, choices: readonly string[], call?: Call): Promise<number[]>;
}

/** Turns sentences into unit vectors whose dot product says how close their meanings are. */
export interface SentenceEncoder {
  embed(sentences: readonly string[], call?: Call): Promise<Float32Array[]>;
}
