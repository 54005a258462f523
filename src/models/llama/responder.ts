import PQueue from "p-queue";
import type { Call } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import type { ModelInput, Prompt, ReplyOptions, Responder } from "../../core/language-model.ts";
import { logSumExp, softmax, sum } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import type { SoundEncoder } from "../adapter/sound-encoder.ts";
import { upToStop } from "../openai/reply-text.ts";
import { Batch, type Seat } from "./batch.ts";
import type { Chat, Piece } from "./chat.ts";
import { type LlamaNetwork, numberOf, type Token } from "./network.ts";
import { sharedLength } from "./prefixes.ts";
import { Reader, type Reading } from "./reader.ts";
import { sample } from "./sampling.ts";
import { speculating } from "./speculation.ts";

const DEFAULT_MAX_TOKENS = 256;
/** Replies written at once. Past this, reading their caches outweighs sharing the weights. */
const MAX_BATCH = 16;
/** Every row of the batch takes the memory of the longest, so longer texts are written alone. */
const MAX_BATCHED_TOKENS = 1024;

export interface LlamaParts {
  network: LlamaNetwork;
  chat: Chat;
  takes?: readonly ModelInput[];
  sounds?: SoundEncoder;
}

/** A Llama-family model on this machine. Live replies are written alone, and bulk ones together. */
export class LlamaResponder implements Responder {
  readonly local = true;
  readonly takes?: readonly ModelInput[];
  readonly #parts: LlamaParts;
  readonly #reader: Reader;
  readonly #batch: Batch;
  readonly #bulkReplies = new PQueue({ concurrency: MAX_BATCH });

  constructor(parts: LlamaParts) {
    this.takes = parts.takes;
    this.#parts = parts;
    this.#reader = new Reader(parts.network);
    this.#batch = new Batch(parts.network);
  }

  async *reply(prompt: Prompt, options: ReplyOptions = {}): AsyncGenerator<string> {
    const { chat } = this.#parts;
    // A space belongs to the token that follows it, so the model must write that space itself.
    const opening = prompt.opening?.replace(/ $/, "");
    const tokens = await this.#tokensOf(chat.encode({ ...prompt, opening }), options);
    const pieces = chat.decode(this.#write(tokens, options), numberOf(tokens.at(-1)));
    let spaceIsGiven = opening !== prompt.opening;
    for await (const piece of upToStop(pieces, options.stop ?? [])) {
      yield spaceIsGiven ? piece.replace(/^ /, "") : piece;
      spaceIsGiven = false;
    }
  }

  async prepare(prompt: Prompt, call: Call = {}): Promise<void> {
    const pieces = this.#parts.chat.encodeStart(prompt.messages);
    const { cache } = await this.#reader.read(await this.#tokensOf(pieces, call), call);
    cache.release();
  }

  /** Choices that differ from their first token are decided by it, at no further step. */
  async choose(prompt: Prompt, choices: readonly string[], call: Call = {}): Promise<number[]> {
    const { reading, rests } = await this.#readUpTo(prompt, choices, call);
    const differAtOnce = new Set(rests.map(([first]) => first)).size === rests.length;
    const deciding = differAtOnce ? rests.map((rest) => rest.slice(0, 1)) : rests;
    return softmax((await this.#score(reading, deciding, call)).map(sum));
  }

  /** For each way that the reply might go on, the log-probability of each of its tokens. */
  async logProbabilities(
    prompt: Prompt,
    endings: readonly string[],
    call: Call = {},
  ): Promise<number[][]> {
    const { reading, rests } = await this.#readUpTo(prompt, endings, call);
    return this.#score(reading, rests, call);
  }

  /** Reads as far as the tokens are the same with any of the endings, and gives the rest of each. */
  async #readUpTo(
    prompt: Prompt,
    endings: readonly string[],
    call: Call,
  ): Promise<{ reading: Reading; rests: Token[][] }> {
    const { chat } = this.#parts;
    const endedWith = (ending: string): Promise<Token[]> =>
      this.#tokensOf(chat.encode({ ...prompt, opening: (prompt.opening ?? "") + ending }), call);
    const start = await endedWith("");
    const texts = await Promise.all(endings.map(endedWith));
    const shared = Math.min(start.length, ...texts.map((text) => sharedLength(start, text)));
    const reading = await this.#reader.read(start.slice(0, shared), call);
    return { reading, rests: texts.map((text) => text.slice(shared)) };
  }

  async #score({ cache, logits }: Reading, rests: Token[][], call: Call): Promise<number[][]> {
    const { network } = this.#parts;
    const [length] = cache.lengths;
    const scores: number[][] = [];
    for (const rest of rests) {
      const fed = rest.slice(0, -1);
      cache.lengths[0] = length;
      const later = fed.length > 0 ? await network.step(cache, [fed], fed.length, call) : [];
      const all = [logits, ...later];
      scores.push(rest.map((token, at) => all[at][numberOf(token)] - logSumExp(all[at])));
    }
    cache.release();
    return scores;
  }

  async *#write(prompt: Token[], options: ReplyOptions): AsyncGenerator<number> {
    const { network, chat } = this.#parts;
    const { maxTokens = DEFAULT_MAX_TOKENS, temperature = 0, signal } = options;
    const count = Math.min(maxTokens, network.config.context - prompt.length);
    const ends = [chat.endToken, ...network.config.endTokens];
    const random = new Random(options.seed ?? Math.random());
    const isLive = options.priority === "live";
    const release = isLive ? undefined : await this.#admission();
    let reading: Reading | undefined;
    let seat: Seat | undefined;
    try {
      reading = await this.#reader.read(prompt, options);
      const isBatched = !isLive && prompt.length + count <= MAX_BATCHED_TOKENS;
      seat = isBatched ? this.#batch.join(reading.past) : undefined;
      const next = seat?.next ?? speculating(network, reading.cache, prompt, options);
      let { logits } = reading;
      for (let written = 1; written <= count; written++) {
        signal?.throwIfAborted();
        const token = sample(logits, temperature, random);
        if (ends.includes(token)) return;
        yield token;
        if (written < count) logits = await next(token);
      }
    } finally {
      reading?.cache.release();
      seat?.leave();
      release?.();
    }
  }

  /** Waits until the batch has room, and gives the function that frees it again. */
  #admission(): Promise<() => void> {
    return new Promise((admit) => this.#bulkReplies.add(() => new Promise<void>(admit)));
  }

  async #tokensOf(pieces: Piece[], call: Call): Promise<Token[]> {
    const { network, sounds } = this.#parts;
    const tokens: Token[] = [];
    for (const piece of pieces) {
      if (typeof piece === "number") tokens.push(piece);
      else if (sounds) tokens.push(...(await sounds(piece, call)));
      else throw new PachatError("usage", "This language model needs a speech adapter to hear.");
    }
    const { context } = network.config;
    if (tokens.length < context) return tokens;
    const message = `The prompt has ${tokens.length} tokens, and the model takes fewer than ${context}.`;
    throw new PachatError("too-large", message);
  }
}
