import { type Span, spanOf } from "../../core/audio.ts";
import { runsOf } from "../../core/lists.ts";
import type { Word } from "../../core/transcript.ts";
import { UNSPACED } from "../../text/words.ts";

/** A token, or the few that make up one character. */
interface Fragment extends Span {
  text: string;
}

const BROKEN_CHARACTER = "\uFFFD";
/** Where no spaces mark the words, each fragment stands as one. */
const STARTS_WORD = new RegExp(`^[${UNSPACED}]|^\\s+[^\\s.,!?;:%]`, "u");
const LINGER_SECONDS = 0.2;
const SPOKEN = /[\p{L}\p{N}]/u;

/** Joins timed tokens into words. Punctuation stays with its word, but takes none of its time. */
export function wordsOf(
  tokens: readonly number[],
  spans: readonly Span[],
  spell: (tokens: number[]) => string,
): Word[] {
  const spelt = (indices: number[]): string => spell(indices.map((index) => tokens[index]));
  const fragments = runsOf(
    tokens.keys(),
    (run) => !spelt(run).endsWith(BROKEN_CHARACTER) || run.length > 3,
  ).map(
    (run): Fragment => ({
      ...spanOf(run.map((index) => spans[index])),
      text: spelt(run).replaceAll(BROKEN_CHARACTER, ""),
    }),
  );
  const isSpoken = ({ text }: Fragment): boolean => SPOKEN.test(text);
  const startsWord = (run: Fragment[], { text }: Fragment): boolean =>
    run.some(isSpoken) && STARTS_WORD.test(text);
  return runsOf(fragments, startsWord)
    .filter((run) => run.some(isSpoken))
    .map((run) => ({
      text: run
        .map(({ text }) => text)
        .join("")
        .trim(),
      ...spanOf(run.filter(isSpoken)),
    }));
}

/** The decoder looks at how a word begins, so words end a little later than it shows. */
export function lingering(words: readonly Word[], duration: number): Word[] {
  return words.map((word, n) => ({
    ...word,
    end: Math.min(word.end + LINGER_SECONDS, words[n + 1]?.start ?? duration),
  }));
}
