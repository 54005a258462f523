import type { Tokenizer } from "@huggingface/tokenizers";
import PQueue from "p-queue";
import { type Audio, durationOf, SAMPLE_RATE } from "../../core/audio.ts";
import type { Call } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import { range } from "../../core/lists.ts";
import { argmax, mean } from "../../core/numbers.ts";
import {
  MAX_CLIP_SECONDS,
  type Recognition,
  type RecognizeOptions,
  type Recognizer,
} from "../../core/recognizer.ts";
import type { Network } from "../../nn/runtime.ts";
import type { Tensor, Tensors } from "../../nn/tensor.ts";
import { plainTokens } from "../plain-tokens.ts";
import { alignTokens } from "./alignment.ts";
import { DecodingBatch } from "./batch.ts";
import { FRAMES_PER_SECOND, type WhisperCheckpoint } from "./config.ts";
import type { Step } from "./decoder.ts";
import { decodeGreedily } from "./decoding.ts";
import type { Encoded } from "./encoder.ts";
import { unknownLanguage } from "./languages.ts";
import { lingering, wordsOf } from "./words.ts";

/** A clip of up to `clip` seconds is heard in a window of `window`, which costs 40% of a full one. */
const SHORT = { clip: 12, window: 15 };
/** Fast speech in a script that takes several tokens a letter. More than this is invented. */
const MAX_TOKENS_PER_SECOND = 25;
/** More windows in a batch gain no more speed. */
const BATCH_ROWS = 8;

interface WhisperParts {
  checkpoint: WhisperCheckpoint;
  encoder: Network<Encoded>;
  decoder: Network<Step>;
  tokenizer: Tokenizer;
  /** How many batches can be decoded side by side. */
  shares: number;
}

export class Whisper implements Recognizer {
  readonly languages: readonly string[];
  readonly #parts: WhisperParts;
  readonly #batches = new Map<string, DecodingBatch[]>();
  readonly #bulk: PQueue;

  constructor(parts: WhisperParts) {
    const { languages } = parts.checkpoint.tokens;
    this.languages = languages.size > 0 ? [...languages.keys()] : ["en"];
    this.#parts = parts;
    this.#bulk = new PQueue({ concurrency: parts.shares * BATCH_ROWS });
  }

  async recognize(clips: readonly Audio[], options: RecognizeOptions = {}): Promise<Recognition[]> {
    const { language, vocabulary = [], priority } = options;
    if (language !== undefined && !this.languages.includes(language)) {
      throw unknownLanguage(language, this.languages);
    }
    const context = this.#contextOf(vocabulary, language);
    const hear = (clip: Audio): Promise<Recognition> => this.#hear(clip, context, options);
    return Promise.all(
      clips.map((clip) =>
        priority === "live"
          ? hear(clip)
          : this.#bulk.add(() => hear(clip), { throwOnTimeout: true }),
      ),
    );
  }

  /** The encoder's output for each clip: [frames, width], with 50 frames a second. */
  encode(clips: readonly Audio[], call?: Call): Promise<Tensor[]> {
    const encode = async (clip: Audio): Promise<Tensor> => {
      const { states } = await this.#encode(clip, framesOf(clip), call);
      return { data: states.data, shape: states.shape.slice(1) };
    };
    return this.#bulk.addAll(clips.map((clip) => () => encode(clip)));
  }

  async #hear(clip: Audio, context: number[], options: RecognizeOptions): Promise<Recognition> {
    const { checkpoint, tokenizer } = this.#parts;
    const frames = framesOf(clip);
    const { states: _, ...memory } = await this.#encode(clip, 0, options);
    const decoding = decodeGreedily(checkpoint.tokens, {
      context,
      language: options.language,
      maxTokens: Math.min(
        checkpoint.positions - context.length - 4,
        MAX_TOKENS_PER_SECOND * (durationOf(clip) + 1),
      ),
    });
    const batch = this.#batchFor(windowOf(clip), options);
    const { written, language, noSpeech, finished } = await batch.decode(decoding, memory, options);

    const tokens = written.map(({ text }) => text);
    const focuses = written.map(({ focus }) => focus);
    const spans = alignTokens(focuses, frames);
    const spell = (some: number[]): string =>
      tokenizer.decode(some, { clean_up_tokenization_spaces: false });
    const words = lingering(wordsOf(tokens, spans, spell), frames / FRAMES_PER_SECOND);
    const confidence = mean(written.map(({ textScore }) => textScore));
    return {
      text: words.length > 0 ? spell(tokens).trim() : "",
      words,
      language,
      confidence,
      noSpeech,
      finished,
    };
  }

  #encode(clip: Audio, kept: number, call?: Call): Promise<Encoded> {
    if (clip.sampleRate !== SAMPLE_RATE || durationOf(clip) > MAX_CLIP_SECONDS) {
      throw new PachatError(
        "usage",
        `Whisper takes clips of up to ${MAX_CLIP_SECONDS} s at 16 kHz.`,
      );
    }
    const data = new Float32Array(windowOf(clip) * SAMPLE_RATE);
    data.set(clip.samples);
    const inputs: Tensors = {
      samples: { data, shape: [1, 1, data.length] },
      kept: { data: BigInt64Array.of(BigInt(kept)), shape: [1] },
    };
    return this.#parts.encoder.run(inputs, call);
  }

  #batchFor(window: number, { priority = "bulk" }: Call): DecodingBatch {
    const { decoder, checkpoint, shares } = this.#parts;
    const key = `${priority} ${window}`;
    const batches =
      this.#batches.get(key) ??
      range(priority === "live" ? 1 : shares).map(
        (share) => new DecodingBatch(decoder, checkpoint.decoder, { priority, share }),
      );
    this.#batches.set(key, batches);
    return batches[argmax(batches.map(({ size }) => -size))];
  }

  /** Whisper spells as the text before the window did, so the terms are given as that text. */
  #contextOf(vocabulary: readonly string[], language?: string): number[] {
    if (vocabulary.length === 0) return [];
    const { tokenizer, checkpoint } = this.#parts;
    const terms = vocabulary.join(", ");
    // After a bare list, Whisper takes a term that opens the speech for one that it has written.
    const isEnglishList = language === "en" && !/[.!?]$/.test(terms);
    const context = plainTokens(
      tokenizer,
      isEnglishList ? ` We talk about ${terms} here.` : ` ${terms}.`,
    );
    const limit = checkpoint.positions / 2 - 1;
    if (context.length <= limit) return context;
    const message = `The vocabulary is ${context.length} tokens long, and Whisper takes ${limit}.`;
    throw new PachatError("too-large", message, {
      remedy: "Keep the 60 or so terms that matter most.",
    });
  }
}

function framesOf(clip: Audio): number {
  return Math.max(1, Math.floor(durationOf(clip) * FRAMES_PER_SECOND));
}

function windowOf(clip: Audio): number {
  return durationOf(clip) <= SHORT.clip ? SHORT.window : MAX_CLIP_SECONDS;
}
