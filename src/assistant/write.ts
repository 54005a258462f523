import type { Call } from "../core/call.ts";
import type { Prompt, Responder } from "../core/language-model.ts";
import { range } from "../core/lists.ts";
import { sentenceEnds } from "../text/spoken/sentences.ts";

/** The first attempt takes the likeliest words, and the later ones chance others. */
const ATTEMPTS = 3;
const RETRY_TEMPERATURE = 0.8;
const CLAUSE_END = /\p{L}(?:[,;:.!?]| (?:because|but|which|while|although|unless))$/u;
/** Ends a sentence whose first clause was spoken, and whose next may not be. */
const BREAKING_OFF = " well, let me leave it there.";

export interface Brief {
  prompt: Prompt;
  maxSentences: number;
  maxTokens: number;
  /** Whether a sentence may be spoken. Without it, words are passed on as they come. */
  accepts?: (sentence: string) => boolean;
  /** Holds back a whole sentence until it is accepted, and not only a clause. */
  holdsSentences: boolean;
  /** Said if no attempt gives a first sentence that may be spoken. */
  fallback: string;
}

/** Has a language model write a reply. It ends before the first sentence that may not be spoken. */
export async function* write(
  responder: Responder,
  brief: Brief,
  call: Call,
): AsyncGenerator<string> {
  const { prompt, maxTokens, fallback } = brief;
  for (const attempt of range(ATTEMPTS)) {
    const temperature = attempt === 0 ? 0 : RETRY_TEMPERATURE;
    const pieces = responder.reply(prompt, { ...call, maxTokens, temperature, seed: attempt });
    let hasSpoken = false;
    for await (const piece of accepted(pieces, brief)) {
      yield hasSpoken ? piece : piece.trimStart();
      hasSpoken ||= piece.trim() !== "";
    }
    if (hasSpoken) return;
  }
  yield fallback;
}

async function* accepted(pieces: AsyncIterable<string>, brief: Brief): AsyncGenerator<string> {
  const { accepts = () => true, maxSentences } = brief;
  let sentence = "";
  let passedOn = 0;
  let count = 0;
  const breakingOff = (): string => (passedOn > 0 ? BREAKING_OFF : "");
  for await (const piece of pieces) {
    sentence += piece;
    for (let end = endOf(sentence); end !== undefined; end = endOf(sentence)) {
      const whole = sentence.slice(0, end);
      if (!accepts(whole)) return yield breakingOff();
      yield spoken(whole.slice(passedOn));
      if (++count === maxSentences) return;
      sentence = sentence.slice(end);
      passedOn = Math.max(0, passedOn - end);
    }
    if (!mayPassOn(sentence, brief) || !accepts(sentence)) continue;
    yield spoken(sentence.slice(passedOn));
    passedOn = sentence.length;
  }
  if (!accepts(sentence)) return yield breakingOff();
  // A later sentence that was cut off is better left unsaid.
  const isWorthSaying = count === 0 || passedOn > 0 || /[.!?]\W*$/.test(sentence);
  if (isWorthSaying) yield spoken(sentence.slice(passedOn)).trimEnd();
}

/** Whether an unfinished sentence has come to a point up to which it can be judged. */
function mayPassOn(sentence: string, { accepts, holdsSentences }: Brief): boolean {
  return !accepts || (!holdsSentences && CLAUSE_END.test(sentence));
}

/** The end of the first sentence that has words. The "1." of a list is none. */
function endOf(text: string): number | undefined {
  return sentenceEnds(text).find((end) => /\p{L}/u.test(text.slice(0, end)));
}

/** Without line breaks, control characters and Markdown's stars, which mean nothing in speech. */
function spoken(text: string): string {
  return text.replaceAll("**", "").replace(/[\s\p{Cc}]+/gu, " ");
}
