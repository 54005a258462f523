import { runsOf } from "../../core/lists.ts";
import type { Normalizer } from "../normalizer.ts";
import { amount, isAmountWord } from "./amounts.ts";
import { Cursor } from "./cardinals.ts";
import { spelledOut } from "./words.ts";

/** What each ambiguous clitic means as a rule, and what before one of its participles. */
const CLITICS = new Map([
  ["'s", { usual: "is", perfect: "has", participles: ["been", "gone", "got"] }],
  ["'d", { usual: "would", perfect: "had", participles: ["been", "gone", "done"] }],
]);
const PARTICIPLES = new Set([...CLITICS.values()].flatMap((clitic) => clitic.participles));

/** Agrees with Whisper's English normaliser on ordinary text; docs/scoring.md lists where not. */
export const english: Normalizer = {
  // Brackets around a figure, or on one as in "401(k)", are a way of writing what was said.
  asides: /\[[^[\]]*\]|<[^<>\s\d][^<>]*>|\((?<!\d\()[^()\d]*\)/g,
  word: spelledOut,
  phrases: {
    includes: (word) =>
      isLetter(word) || CLITICS.has(word) || PARTICIPLES.has(word) || isAmountWord(word),
    rewrite(run) {
      const cursor = new Cursor(joinInitials(run));
      const words: string[] = [];
      while (cursor.peek()) words.push(amount(cursor) ?? otherWord(cursor));
      return words.filter(Boolean);
    },
  },
};

function otherWord(cursor: Cursor): string {
  const word = cursor.words[cursor.position++];
  const clitic = CLITICS.get(word);
  if (clitic) return clitic.participles.includes(cursor.peek()) ? clitic.perfect : clitic.usual;
  if (word === "o") return "oh";
  return /^[$£€¥¢]$/.test(word) ? "" : word;
}

/** "u s" becomes "us", as "U.S." does. "A" and "I" are words, so they do not count as initials. */
function joinInitials(words: string[]): string[] {
  return runsOf(words, (run, next) => !isLetter(run[0]) || !isLetter(next)).flatMap((letters) => {
    const initials = letters.filter((letter) => letter !== "a" && letter !== "i");
    if (initials.length < 2 || initials.every((letter) => letter === "o")) return letters;
    return letters[0] === "a" ? ["a", letters.slice(1).join("")] : [letters.join("")];
  });
}

function isLetter(word: string): boolean {
  return word.length === 1 && word >= "a" && word <= "z";
}
