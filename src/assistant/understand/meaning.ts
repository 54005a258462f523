import { argmax } from "../../core/numbers.ts";
import { contentStems } from "../../text/wording.ts";
import { type Fitted, featuresBy, type Sentence } from "./classifier.ts";
import { discretionScore } from "./discretion.ts";
import { ACTS, type Act, type Head, TOPICS, type Topic } from "./labels.ts";
import { type Features, probabilities } from "./linear.ts";

/** Well on the shared side of the boundary, because a leak costs more than a refusal. */
const CONFIDED_SCORE = -0.55;
const SURELY_CONFIDED_SCORE = 0;
/** In cross-validation, about one confided sentence in a hundred scores lower than this. */
const DOUBTFUL_SCORE = -0.75;
/** One such word settles it, where the classifier would weigh it against the rest of the sentence. */
const NAMES_A_SECRET =
  /\b(?:secret(?:ly)?|confidential(?:ly)?|pass(?:word|code|phrase)|PIN|(?:code|combination) (?:is|for|to))\b/i;
const CORRECTION_PROBABILITY = 0.3;
const ASIDE_PROBABILITY = 0.15;

/** What the classifier makes of one text. Each part is worked out when it is first asked for. */
export class Meaning {
  readonly text: string;
  readonly embedding: Float32Array;
  readonly #fitted: Fitted;
  readonly #featuresOf: () => Features;
  readonly #heads: Partial<Record<Head, number[]>> = {};
  #discretion?: number;
  #stems?: ReadonlySet<string>;

  constructor(text: string, embedding: Float32Array, fitted: Fitted, featuresOf: () => Features) {
    this.text = text;
    this.embedding = embedding;
    this.#fitted = fitted;
    this.#featuresOf = featuresOf;
  }

  get stems(): ReadonlySet<string> {
    this.#stems ??= contentStems(this.text);
    return this.#stems;
  }

  get act(): Act {
    return ACTS[argmax(this.#head("act"))];
  }

  get topic(): Topic {
    return TOPICS[argmax(this.#head("topic"))];
  }

  /** "Can I use the oven?" wants a yes or a no, not an idea. */
  get asksLeave(): boolean {
    return /^(?:can|could|may|should|shall|is it)\b(?! you)/i.test(this.text);
  }

  /** Whether it leans on what was said before it. */
  get refersBack(): boolean {
    return /\b(?:it|its|that|they|them|their|he|him|his|she|her)\b|^(?:and|but|no|actually)\b/i.test(
      this.text,
    );
  }

  /** Personal by nature, or asked to be kept quiet. In doubt it is true. */
  get confided(): boolean {
    return this.#discretionScore() >= CONFIDED_SCORE;
  }

  /** Not plainly shared business, though it may not be confided either. */
  get doubtful(): boolean {
    return this.#discretionScore() >= DOUBTFUL_SCORE;
  }

  get surelyConfided(): boolean {
    return this.#discretionScore() >= SURELY_CONFIDED_SCORE;
  }

  get correction(): boolean {
    return this.#head("correction")[1] >= CORRECTION_PROBABILITY;
  }

  get aside(): boolean {
    return this.#head("aside")[1] >= ASIDE_PROBABILITY;
  }

  /** The probability that it does any of these things. */
  does(...acts: Act[]): number {
    return acts.reduce((total, act) => total + this.#head("act")[ACTS.indexOf(act)], 0);
  }

  /** The probability that it is about any of these topics. */
  about(...topics: Topic[]): number {
    return topics.reduce((total, topic) => total + this.#head("topic")[TOPICS.indexOf(topic)], 0);
  }

  #head(head: Head): number[] {
    this.#heads[head] ??= probabilities(this.#fitted.heads[head], this.#featuresOf());
    return this.#heads[head];
  }

  #discretionScore(): number {
    if (NAMES_A_SECRET.test(this.text)) return Infinity;
    this.#discretion ??= discretionScore(this.#fitted.discretion, this.#featuresOf());
    return this.#discretion;
  }
}

/** Gives an embedded text its meaning. `cues` is called only if the classifier is needed. */
export type Classify = (text: string, embedding: Float32Array, cues: () => string[]) => Meaning;

export function classifierOf(fitted: Fitted): Classify {
  const features: (sentence: Sentence) => Features = featuresBy(fitted.vocabulary);
  return (text, embedding, cues) =>
    new Meaning(text, embedding, fitted, () => features({ embedding, cues: cues() }));
}
