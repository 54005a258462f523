import type { Tensor } from "../../nn/tensor.ts";
import type { Token } from "./network.ts";

/** Enough for every member of a household to keep a conversation warm. */
const MAX_PROMPTS = 12;
/** In all. It comes to 170 MB for the 360M model. */
const MAX_TOKENS = 2048;
/** So many tokens are read again in under 0.1 s. */
const SHORT_ENDING = 40;

export interface ReadPrompt {
  tokens: readonly Token[];
  /** Their keys and values. */
  past: Tensor;
}

/** The prompts that were read last, so that a new one is read only from where it differs. */
export class Prefixes {
  /** The least recently used first. */
  #prompts: ReadPrompt[] = [];

  /** The stored prompt that starts most like `tokens`, and how many tokens they share. */
  longest(tokens: readonly Token[]): { past: Tensor; length: number } | undefined {
    const lengths = this.#prompts.map((prompt) => sharedLength(prompt.tokens, tokens));
    const length = Math.max(...lengths);
    if (length <= 0) return undefined;
    const [prompt] = this.#prompts.splice(lengths.lastIndexOf(length), 1);
    this.#prompts.push(prompt);
    return { past: prompt.past, length };
  }

  add(prompt: ReadPrompt): void {
    const isPartOfIt = ({ tokens }: ReadPrompt): boolean =>
      sharedLength(tokens, prompt.tokens) === tokens.length;
    this.#prompts = [...this.#prompts.filter((older) => !isPartOfIt(older)), prompt];
    const tokenCount = (): number => this.#prompts.flatMap(({ tokens }) => tokens).length;
    while (this.#prompts.length > 1) {
      if (this.#prompts.length <= MAX_PROMPTS && tokenCount() <= MAX_TOKENS) break;
      this.#prompts.splice(this.#leastMissed(), 1);
    }
  }

  /** The oldest prompt that a later one nearly repeats, or else the oldest of all. */
  #leastMissed(): number {
    const repeated = this.#prompts.findIndex(({ tokens }, index) =>
      this.#prompts
        .slice(index + 1)
        .some((later) => tokens.length - sharedLength(tokens, later.tokens) <= SHORT_ENDING),
    );
    return Math.max(0, repeated);
  }
}

export function sharedLength(a: readonly unknown[], b: readonly unknown[]): number {
  const differs = a.findIndex((token, at) => token !== b[at]);
  return differs < 0 ? a.length : differs;
}
