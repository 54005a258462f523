import { sentencesOf } from "./spoken/sentences.ts";

const FUNCTION_WORDS = new Set(
  `a about after again all also am an and any anything are as at be been before being but by can
  could did do does doing for from get go going got had has have he her here him his how i if in
  into is it its just me mine my myself no not now of off on one or our out please really said say
  she should so some something tell than that the their them then there these they this those to
  told too up us very was we were what when where which who whose why will with would yes you your
  yours yourself`.split(/\s+/),
);

/** Other words that often begin a sentence. */
const OPENING_WORDS = new Set(
  `absolutely according although because best better both certainly check consider dinner each every
  first good great however lunch make many maybe most much nobody once other people perhaps several
  since someone sorry start sure take thank though today tomorrow tonight try use water well while
  without yesterday`.split(/\s+/),
);

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** With a capital and a closing mark. */
export function asSentence(text: string): string {
  const trimmed = capitalised(text.replace(/^[\s,;:—-]+|[\s,;:—-]+$/g, ""));
  return /[.!?…]["'”’)]?$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** The sentences of text that may have been typed without capitals. */
export function typedSentences(text: string): string[] {
  return sentencesOf(text.replace(/(?<=\p{L}{2}[.!?] {1,3})\p{Ll}/gu, capitalised));
}

/** In lower case, without punctuation, and with contractions whole. */
export function plainWords(text: string): string[] {
  const plain = text.toLowerCase().replaceAll("’", "'");
  return plain.match(/[\p{L}\p{M}\p{N}]+(?:'\p{L}+)?/gu) ?? [];
}

/** The words that carry a text's meaning, cut so that "parks", "parked" and "parking" are one. */
export function contentStems(text: string): Set<string> {
  const words = plainWords(text).filter((word) => !word.endsWith("n't"));
  const bare = words.map((word) => word.replace(/'.*/, ""));
  return new Set(bare.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf));
}

export function stemOf(word: string): string {
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=...)(?:ing|ed|(?<!s)s)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)(\p{L})\1$/u, "$1");
}

/** "1 sample", "2 samples". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Anna", "Anna and Ben", "Anna, Ben and Cara". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** For a sentence that goes after other words. Only a word that cannot be a name loses its capital. */
export function uncapitalised(sentence: string): string {
  const [first = "i"] = plainWords(sentence);
  const word = first.replace(/(?<=.{2})n't$|'.*/, "");
  const isCommon = word !== "i" && (FUNCTION_WORDS.has(word) || OPENING_WORDS.has(word));
  return isCommon ? sentence.replace(/\p{Lu}/u, (letter) => letter.toLowerCase()) : sentence;
}
