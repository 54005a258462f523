import type { Word } from "../core/transcript.ts";
import { endsSentence } from "../speakers/cuts.ts";
import { capitalised } from "../text/wording.ts";

/** Sounds of hesitation. "Mm-hmm" and "uh-huh" are answers, and stay. */
const FILLER = /^(u+h+m*|u+m+|er|e+r+m+|a+h+|h+m+|m{2,}|ä+h+m*|euh+)$/;
/** In these languages "um" or "er" is a word, so only the rest counts as a filler. */
const LOOKALIKES: Record<string, string[]> = {
  de: ["um", "er"],
  pt: ["um"],
  is: ["um", "er"],
  lb: ["um"],
  fo: ["um", "er"],
  da: ["er"],
  no: ["er"],
  nn: ["er"],
  nl: ["er"],
  sv: ["er"],
  tr: ["er"],
};
/** English words that are doubled on purpose: "had had", "very very", "bye bye". */
const DOUBLED_ON_PURPOSE = new Set(
  "had that very no bye so far really many much long ha".split(" "),
);
/** The longest phrase that is taken for a false start when it is said twice. */
const MAX_STUTTER_WORDS = 3;
const TRAILS_OFF = /(\.\.\.|…)$/;
const NUMBER =
  /^(zero|oh|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty)$/;

/** One speaker's words without fillers and stutters, as financial transcripts are written. */
export function cleaned(words: readonly Word[], language = "en"): Word[] {
  const kept: Word[] = [];
  let capitalise = false;
  for (const word of words) {
    const last = kept.at(-1);
    if (isFiller(word, last, language)) {
      if (!last || closesSentence(last)) capitalise = true;
      else kept[kept.length - 1] = { ...last, text: closedAs(last.text, word.text) };
      continue;
    }
    kept.push(capitalise ? withCapital(word) : word);
    capitalise = false;
    dropStutter(kept, language);
  }
  return kept;
}

function isFiller(word: Word, before: Word | undefined, language: string): boolean {
  const bare = bareOf(word);
  const isMillimetres = bare === "mm" && /\d$/.test(before?.text ?? "");
  const isWord = isMillimetres || isAcronym(word) || LOOKALIKES[language]?.includes(bare);
  return FILLER.test(bare) && !isWord;
}

function closesSentence(word: Word): boolean {
  return endsSentence(word) && !TRAILS_OFF.test(word.text);
}

/** "grew, uh, by" needs neither comma, and "grew, uh." keeps the full stop. */
function closedAs(before: string, filler: string): string {
  const ending = filler.match(/[.?!]$/)?.[0];
  if (ending && !TRAILS_OFF.test(filler)) return before.replace(/[,;:]?$/, ending);
  return filler.endsWith(",") ? before.replace(/,$/, "") : before;
}

/** If the words end in a phrase said twice, or in a word begun twice, drops the first try. */
function dropStutter(words: Word[], language: string): void {
  for (let length = 1; length <= Math.min(MAX_STUTTER_WORDS, words.length / 2); length++) {
    const [first, second] = [words.slice(-2 * length, -length), words.slice(-length)];
    const repeated = first.every((word, n) => retries(word, second[n], length === 1, language));
    if (!repeated || first.some(closesSentence)) continue;
    if (hasCapital(first[0])) second[0] = withCapital(second[0]);
    words.splice(-2 * length, 2 * length, ...second);
    return;
  }
}

function retries(first: Word, second: Word, alone: boolean, language: string): boolean {
  const [a, b] = [bareOf(first), bareOf(second)];
  // Digits and letters that are read out repeat without any stutter.
  if (/\d/.test(a) || isAcronym(first) || (a.length === 1 && hasCapital(first))) return false;
  if (/[-–—]$/.test(first.text)) return b.startsWith(a);
  // A capital on the second word too marks a name, such as "Bora Bora".
  if (alone && hasCapital(second) && !/\p{P}$/u.test(first.text)) return false;
  // Other languages double words in ways that no short list covers, as in "nous nous".
  return a === b && !(alone && (language !== "en" || DOUBLED_ON_PURPOSE.has(a) || NUMBER.test(a)));
}

function bareOf({ text }: Word): string {
  return text.toLowerCase().replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
}

/** "I" has one wherever it stands, so that says nothing. */
function hasCapital({ text }: Word): boolean {
  return /^(?!I\b)\p{Lu}/u.test(text);
}

function isAcronym({ text }: Word): boolean {
  return /^\p{Lu}{2}/u.test(text);
}

function withCapital(word: Word): Word {
  return { ...word, text: capitalised(word.text) };
}
