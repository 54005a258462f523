import type { Call } from "../../core/call.ts";
import type { Prompt, ReplyOptions, Responder } from "../../core/language-model.ts";
import { collect } from "../../core/lists.ts";
import { sum } from "../../core/numbers.ts";
import { withRetries } from "../../core/retry.ts";
import { Chat, type ChatRequest, onlyModelOf } from "./chat.ts";
import { CONTINUE_LAST_MESSAGE, type Habits, habitsOf, REASONING_TOKENS } from "./habits.ts";
import { onTheWire, withInstruction } from "./messages.ts";
import { upToStop, withoutOpening, withoutThoughts } from "./reply-text.ts";
import { type KeyVariable, ModelServer } from "./server.ts";

const DEFAULT_MAX_TOKENS = 256;
/** The most alternatives that OpenAI and vLLM give for a token. */
const TOP_LOGPROBS = 20;
/** Enough to name a choice, even after repeating an opening. */
const CHOICE_TOKENS = 48;

/**
 * A model on an OpenAI-compatible server, once that has loaded it. `model` may be left out for a
 * server that has only one.
 */
export async function connectResponder(
  url: string,
  model?: string,
  keyVariable: KeyVariable = "PACHAT_LLM_KEY",
  call: Call = {},
): Promise<Responder> {
  const server = new ModelServer(url, keyVariable);
  const chat = new Chat(server, model ?? (await onlyModelOf(server, call)));
  return new ServerResponder(chat, await habitsOf(chat, call));
}

class ServerResponder implements Responder {
  readonly local: boolean;
  readonly #chat: Chat;
  readonly #habits: Habits;

  constructor(chat: Chat, habits: Habits) {
    // A local Ollama passes prompts for its "cloud" models on to ollama.com.
    this.local = chat.server.local && !/[:-]cloud$/i.test(chat.model);
    this.#chat = chat;
    this.#habits = habits;
  }

  /** A failure costs a retry until the first words are out; those cannot be taken back. */
  async *reply(prompt: Prompt, options: ReplyOptions = {}): AsyncGenerator<string> {
    const { first, rest } = await withRetries(async () => {
      const rest = this.#attempt(prompt, options);
      return { first: await rest.next(), rest };
    }, options);
    try {
      if (!first.done) yield first.value;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }

  /** Servers keep their own cache of prompts, and a remote one would charge for reading ahead. */
  async prepare(): Promise<void> {}

  /** From the first token's probabilities; without those, all goes to the choice that it names. */
  async choose(prompt: Prompt, choices: readonly string[], call: Call = {}): Promise<number[]> {
    const weights =
      (await this.#firstTokenWeights(prompt, choices, call)) ??
      (await this.#namedChoice(prompt, choices, call));
    const total = sum(weights);
    return weights.map((weight) => (total > 0 ? weight / total : 1 / choices.length));
  }

  #attempt(prompt: Prompt, options: ReplyOptions): AsyncGenerator<string> {
    const pieces = this.#chat.stream(this.#request(prompt, options), options);
    const texts = (async function* (): AsyncGenerator<string> {
      for await (const piece of pieces) yield piece.text;
    })();
    const said = withoutThoughts(texts, this.#habits.startsInThought);
    // Stops are applied here, as a server would apply them to the reasoning too.
    return upToStop(withoutOpening(said, prompt.opening ?? ""), options.stop ?? []);
  }

  #request({ messages, opening }: Prompt, options: ReplyOptions): ChatRequest {
    const { maxTokens = DEFAULT_MAX_TOKENS, temperature = 0, seed } = options;
    const max_tokens = maxTokens + (this.#habits.reasons ? REASONING_TOKENS : 0);
    const settings = { max_tokens, temperature, seed };
    if (!opening) return { ...settings, messages: messages.map(onTheWire) };
    if (this.#habits.continues) {
      const begun = [...messages, { role: "assistant", content: opening } as const];
      return { ...settings, ...CONTINUE_LAST_MESSAGE, messages: begun.map(onTheWire) };
    }
    const told = withInstruction(
      messages,
      `Begin your answer with exactly these words: ${opening}`,
    );
    // Repeating the opening takes at most a token for each character.
    return { ...settings, max_tokens: max_tokens + opening.length, messages: told.map(onTheWire) };
  }

  async #firstTokenWeights(
    prompt: Prompt,
    choices: readonly string[],
    call: Call,
  ): Promise<number[] | undefined> {
    if (this.#habits.reasons || (prompt.opening && !this.#habits.continues)) return undefined;
    const asked = { logprobs: true, top_logprobs: TOP_LOGPROBS };
    const request = { ...this.#request(prompt, { maxTokens: 1 }), ...asked };
    const pieces = await withRetries(() => collect(this.#chat.stream(request, call)), call);
    const weights = choices.map(() => 0);
    for (const { token, logprob } of pieces.flatMap((piece) => piece.alternatives)) {
      const begins = (choice: string): boolean => bare(choice).startsWith(bare(token));
      if (choices.filter(begins).length === 1)
        weights[choices.findIndex(begins)] += Math.exp(logprob);
    }
    return sum(weights) > 0 ? weights : undefined;
  }

  async #namedChoice(prompt: Prompt, choices: readonly string[], call: Call): Promise<number[]> {
    const messages = withInstruction(prompt.messages, `Say only one of: ${choices.join(" / ")}`);
    const options = { ...call, maxTokens: CHOICE_TOKENS };
    const write = (): Promise<string[]> => collect(this.#attempt({ ...prompt, messages }, options));
    const answer = `${bare((await withRetries(write, call)).join(""))} `;
    const [named] = choices
      .filter((choice) => answer.startsWith(`${bare(choice)} `))
      .sort((a, b) => b.length - a.length);
    return choices.map((choice) => Number(choice === named));
  }
}

/** Lower-case words, with nothing around them. */
function bare(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
