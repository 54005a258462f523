import { editDistance } from "../../score/edit-distance.ts";
import { wordErrorRate } from "../../score/wer.ts";
import { normalize } from "../../text/normalizers.ts";
import { contentStems } from "../../text/wording.ts";
import { splitWords } from "../../text/words.ts";

/** A turn may have three words, of which one is a name that Whisper spells in its own way. */
export const DEFAULT_MAX_WER = 0.35;
/** A word with more than this share of its letters changed is another word, not another spelling. */
const MAX_RESPELLING = 0.5;

/** Whether `heard` is not what `text` says, and the word error rate between the two. */
export function compareWords(
  text: string,
  heard: string,
  maxWer: number,
): { wer: number; isWrong: boolean } {
  const wer = wordErrorRate(text, heard).error_rate ?? 1;
  return { wer, isWrong: wer > maxWer || losesAWord(text, heard) || losesAWord(heard, text) };
}

/** In a long turn, the one word that holds the fact can be wrong at a low error rate. */
function losesAWord(from: string, to: string): boolean {
  const [before, after] = [from, to].map((text) => splitWords(normalize(text)));
  const joined = after.slice(1).map((word, index) => after[index] + word);
  const standIns = [...after.filter((word) => !before.includes(word)), ...joined];
  const isKept = (word: string): boolean =>
    after.some((other) => other.includes(word)) || standIns.some((other) => respells(word, other));
  return before.some((word) => contentStems(word).size > 0 && !isKept(word));
}

function respells(word: string, other: string): boolean {
  const distance = editDistance(Buffer.from(word), Buffer.from(other));
  return distance <= MAX_RESPELLING * Math.max(word.length, other.length);
}
