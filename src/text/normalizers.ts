import { checkChoice } from "../core/errors.ts";
import { basic } from "./basic.ts";
import { english } from "./english/english.ts";
import type { Normalizer } from "./normalizer.ts";
import { Vocabulary } from "./vocabulary.ts";

export const NORMALIZER_NAMES = ["none", "basic", "english"] as const;
export type NormalizerName = (typeof NORMALIZER_NAMES)[number];

const none: Normalizer = { asides: /(?!)/g, word: (written) => [written] };
const NORMALIZERS: Record<NormalizerName, Normalizer> = { none, basic, english };

/** The words of `text` as they are compared without punctuation and case. */
export function normalize(text: string, normalizer: NormalizerName = "english"): string {
  const lexicon = new Lexicon(normalizer);
  const ids = lexicon.normalized(lexicon.ids(lexicon.withoutAsides(text)));
  return ids.map((id) => lexicon.words[id]).join(" ");
}

/** A vocabulary that can normalise its words, and remembers each distinct one's result. */
export class Lexicon extends Vocabulary {
  readonly #normalizer: Normalizer;
  /**
   * By a written word's id: its plain words, with `~id` for one that may be part of a phrase. The
   * usual single word is a bare id, which saves a trip to memory.
   */
  readonly #plain: (number | number[] | undefined)[] = [];
  /** By a run of such words: what it is rewritten to. */
  readonly #phrases = new Map<number | string, number[]>();
  /** Reused for each text, as in `Vocabulary`. */
  readonly #result: number[] = [];

  constructor(normalizer: NormalizerName) {
    super();
    checkChoice(normalizer, NORMALIZER_NAMES);
    this.#normalizer = NORMALIZERS[normalizer];
  }

  /** Asides become mere punctuation, so that the other words keep their positions. */
  withoutAsides(text: string): string {
    return text.replace(this.#normalizer.asides, (aside) => aside.replace(/\S/g, ";"));
  }

  /** `origins` receives, for each word of the result, the index of the written word it came from. */
  normalized(written: readonly number[], origins?: number[]): number[] {
    const result = this.#result;
    let count = 0;
    const run: number[] = [];
    const runOrigins: number[] = [];
    const endRun = (): void => {
      const phrase = this.#rewritten(run);
      for (let index = 0; index < phrase.length; index++) {
        result[count++] = phrase[index];
        origins?.push(runOrigins[Math.floor((index * run.length) / phrase.length)]);
      }
      while (run.pop() !== undefined) runOrigins.pop();
    };
    const add = (id: number, origin: number): void => {
      if (id < 0) {
        run.push(~id);
        runOrigins.push(origin);
        return;
      }
      if (run.length > 0) endRun();
      result[count++] = id;
      origins?.push(origin);
    };
    for (let index = 0; index < written.length; index++) {
      const plain = this.#plain[written[index]] ?? this.#learn(written[index]);
      if (typeof plain === "number") add(plain, index);
      else for (let part = 0; part < plain.length; part++) add(plain[part], index);
    }
    if (run.length > 0) endRun();
    return result.slice(0, count);
  }

  #learn(id: number): number | number[] {
    const { word, phrases } = this.#normalizer;
    const parts = this.ids(word(this.words[id]).join(" ")).map((part) =>
      phrases?.includes(this.words[part]) ? ~part : part,
    );
    const plain = parts.length === 1 ? parts[0] : parts;
    // An array with a wide gap would turn into a slow dictionary.
    while (this.#plain.length <= id) this.#plain.push(undefined);
    this.#plain[id] = plain;
    return plain;
  }

  #rewritten(run: number[]): number[] {
    const key = run.length === 1 ? run[0] : run.join();
    let phrase = this.#phrases.get(key);
    if (!phrase) {
      const words = run.map((id) => this.words[id]);
      phrase = this.ids((this.#normalizer.phrases?.rewrite(words) ?? words).join(" "));
      this.#phrases.set(key, phrase);
    }
    return phrase;
  }
}
