import { sentencesOf } from "../../text/spoken/sentences.ts";
import { capitalised } from "../../text/wording.ts";
import { LONG_WORD, soundOf } from "./sounds.ts";

/** Words that may come before a name that is being called. */
const GREETING =
  /^(?:(?:hey|a|hi|hello|ok|okay|oh|so|and|well|um|uh|please|thanks|thank you|sorry|good \w+)\b\W*)*/i;
/** Unlike "hello" or "thanks", these ask for nothing but attention. */
const HAIL = /^(?:hey|ok|okay)?\W*$/i;
/** After a name without a comma, these show that it is talked about rather than to. */
const TALKED_ABOUT =
  /^ (?:is|was|has|had|does|did|can|could|will|would|said|says|told|tells|thinks|thought|knows|keeps|always|never|just|and)(?:n?'t)?\b/i;
/** Before a name that ends a sentence without a comma, these show the same. */
const OBJECT_OF =
  /(?:\b(?:ask|tell|told|try|tried|use|like|love|hate|call|name|hear|trust)(?:s|e?d|ing)?|\b(?:to|with|about|of|from|for|on|at|by|than|is|was|the|that|and|or)) $/i;
/** A recogniser may write a name that it does not know as two words, or three. */
const MAX_EXTRA_WORDS = 2;

/** What was said to the assistant, without its name; undefined if it was not called by name. */
export function afterCalling(name: string, text: string): string | undefined {
  const sentences = sentencesOf(text);
  for (const [index, sentence] of sentences.entries()) {
    const rest = withoutVocative(name, sentence);
    if (rest === undefined) continue;
    return sentences.with(index, capitalised(rest)).join(" ").trim();
  }
  return undefined;
}

/** `text` in two parts, if the name opens a request only after other sentences. */
export function splitAtCall(name: string, text: string): string[] {
  const sentences = sentencesOf(text);
  const first = sentences.findIndex((sentence) => withoutVocative(name, sentence) !== undefined);
  if (first <= 0) return [text];
  const [before, request] = [sentences.slice(0, first).join(" "), sentences.slice(first).join(" ")];
  const opening = GREETING.exec(request)?.[0].length ?? 0;
  const opens = mentionsOf(name, request).some(({ start }) => start <= opening);
  return opens && afterCalling(name, request) ? [before, request] : [text];
}

function withoutVocative(name: string, sentence: string): string | undefined {
  const greeting = GREETING.exec(sentence)?.[0] ?? "";
  for (const { start, end } of mentionsOf(name, sentence)) {
    const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
    const isLast = !/[\p{L}\d]/u.test(after);
    const isQuestion = sentence.endsWith("?");
    if (start <= greeting.length && !isLast && (isQuestion || !TALKED_ABOUT.test(after))) {
      return after.replace(/^[^\p{L}\d]+/u, "");
    }
    const isSetOff = start <= greeting.length || /, $/.test(before);
    // A recogniser often leaves out the comma in "What time is it, Pachat?".
    const endsQuestion = isLast && isQuestion && !OBJECT_OF.test(before);
    if (endsQuestion || (isSetOff && (isLast || after.startsWith(",")))) {
      return HAIL.test(before) ? "" : before.replace(/,? $/, "") + after;
    }
  }
  return undefined;
}

function mentionsOf(name: string, sentence: string): { start: number; end: number }[] {
  const sound = soundOf(name);
  const longest = name.split(" ").length + MAX_EXTRA_WORDS;
  const words = [...sentence.matchAll(/[\p{L}\p{M}\d']+/gu)];
  return words.flatMap(({ index: start }, n) =>
    words
      .slice(n, n + longest)
      .map((last) => ({ start, end: last.index + last[0].length }))
      .filter(({ end }) => {
        const heard = soundOf(sentence.slice(start, end));
        return (
          heard === sound || (sentence[end] === "," && start === 0 && differsByOne(heard, sound))
        );
      }),
  );
}

/** One wrong sound is forgiven in a long name, where nothing but a name would stand. */
function differsByOne(heard: string, sound: string): boolean {
  if (heard.length !== sound.length || sound.length < LONG_WORD) return false;
  return [...sound].filter((letter, n) => letter !== heard[n]).length === 1;
}
