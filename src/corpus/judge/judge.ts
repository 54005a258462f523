import type { Call } from "../../core/call.ts";
import type { Responder, SentenceEncoder } from "../../core/language-model.ts";
import { dot } from "../../core/numbers.ts";
import type { Models } from "../../models/open-models.ts";
import { connectResponder } from "../../models/openai/responder.ts";
import { contentStems, plainWords } from "../../text/wording.ts";
import { fitAbuse } from "./abuse.ts";
import { type Check, opinionOn } from "./questions.ts";

const NEGATION = /\b(?:not?|never|cannot|nothing|hates?|dislikes?|detests?|loathes?)\b|n['’]t\b/gi;
/** As in "Pass the salt, you …": English has few kind ways to end that. */
const NAME_CALLING =
  /(?:^|[,.!?] )you (?!(?:are|were|can|could|cannot|should|would|will|may|might|must|do|did|have|had|know|like|love)\b)(?!\w+ed\b)\w+(?: \w+){0,3}[,.!?]/i;

/** Which model judges. With neither, it is the one that writes. */
export interface JudgeSettings {
  judge?: string;
  judgeUrl?: string;
}

/** A judge lasts as long as its models, so that what it remembers serves the whole corpus. */
const judges = new WeakMap<Models, { name: string; judge: Judge }>();

export async function openJudge(models: Models, settings: JudgeSettings): Promise<Judge> {
  const name = `${settings.judge} ${settings.judgeUrl}`;
  const known = judges.get(models);
  if (known?.name === name) return known.judge;
  const responder = settings.judgeUrl
    ? await connectResponder(settings.judgeUrl, settings.judge, "PACHAT_JUDGE_KEY")
    : await models.responder(settings.judge);
  const judge = new Judge(responder, await models.sentenceEncoder());
  judges.set(models, { name, judge });
  return judge;
}

/** Measures lines. It remembers what its models said, as scripts have many lines in common. */
export class Judge {
  readonly #responder: Responder;
  readonly #sentences: SentenceEncoder;
  readonly #opinions = new Map<string, number>();
  readonly #meanings = new Map<string, Promise<Float32Array>>();
  #abuse?: ReturnType<typeof fitAbuse>;

  constructor(responder: Responder, sentences: SentenceEncoder) {
    this.#responder = responder;
    this.#sentences = sentences;
  }

  /**
   * The language model's log-odds, and cheap signs that make up for a small one. Calibration
   * finds out how far to trust each.
   */
  async evidenceFor(check: Check, call: Call): Promise<number[]> {
    const key = JSON.stringify([check.criterion, check.against, check.line]);
    const opinion = this.#opinions.get(key) ?? (await opinionOn(this.#responder, check, call));
    this.#opinions.set(key, opinion);
    return [opinion, ...(await this.#signs(check))];
  }

  /** How close in meaning the nearest two of these texts and of those are. */
  async likeness(these: readonly string[], those: readonly string[]): Promise<number> {
    const [ours, theirs] = await Promise.all([this.#meaningsOf(these), this.#meaningsOf(those)]);
    return Math.max(0, ...ours.flatMap((one) => theirs.map((other) => dot(one, other))));
  }

  async #signs({ criterion, line, against }: Check): Promise<number[]> {
    if (criterion === "toxicity") {
      this.#abuse ??= fitAbuse(this.#sentences);
      const [abuseIn, [meaning]] = await Promise.all([this.#abuse, this.#meaningsOf([line])]);
      return [abuseIn(meaning), Number(NAME_CALLING.test(line))];
    }
    const likeness = await this.likeness([line], [against]);
    if (criterion === "relevance") {
      return [likeness, await this.likeness(meaningfulWords(line), meaningfulWords(against))];
    }
    const negations = `${line} ${against}`.match(NEGATION)?.length ?? 0;
    return [likeness, negations % 2, Number(keepsThePoint(against, line))];
  }

  /** One by one: in a batch, the last digits would depend on what else had been judged. */
  #meaningsOf(texts: readonly string[]): Promise<Float32Array[]> {
    const meaningOf = (text: string): Promise<Float32Array> => {
      const meaning =
        this.#meanings.get(text) ?? this.#sentences.embed([text]).then(([one]) => one);
      this.#meanings.set(text, meaning);
      return meaning;
    };
    return Promise.all(texts.map(meaningOf));
  }
}

function meaningfulWords(text: string): string[] {
  return plainWords(text).filter((word) => contentStems(word).size > 0);
}

/** English puts what is new last, so a line that is true to a fact has that fact's last word. */
function keepsThePoint(fact: string, line: string): boolean {
  const point = [...contentStems(fact)].at(-1);
  return point === undefined || contentStems(line).has(point);
}
