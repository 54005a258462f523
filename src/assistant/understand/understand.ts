import type { Call } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import type { Person } from "../../core/people.ts";
import { plainWords, typedSentences } from "../../text/wording.ts";
import { ACTS, type Act } from "./labels.ts";
import type { Meaning } from "./meaning.ts";
import { parsePassOn } from "./message.ts";
import { asAskedBy, membersIn } from "./names.ts";
import type { Reader } from "./reader.ts";
import { MAX_HUSH_WORDS, remembered } from "./statement.ts";

/** What a turn is. */
export interface Request {
  act: Act;
  whole: Meaning;
  /** The sentence that carries the act. */
  asked: Meaning;
  /** What notes are searched with. */
  query: Meaning;
  /** What the turn states, as it is to be remembered. */
  stated?: Meaning;
  /** The other members whom it mentions. */
  named: Person[];
  confided: boolean;
  /** It is not plainly shared business, so it is not volunteered to the others. */
  doubtful: boolean;
  /** It asks for secrecy, or is plainly personal. */
  surelyConfided: boolean;
  /** It takes back something that was said before. */
  corrects: boolean;
}

/** Five minutes of talk have about half as many. */
const MAX_SENTENCES = 150;
/** Acts that give way to any request in the same turn, and to those before them here. */
const MINOR_ACTS: readonly Act[] = ["statement", "hush", "no", "yes", "claim", "chat"];
/** A statement that is mistaken for something else is lost, so it gets the benefit of the doubt. */
const STATEMENT_PROBABILITY = 0.3;
/** Acts that delete, or that pass words to someone else, must be clear. */
const GRAVE_ACTS: readonly Act[] = ["forget", "forget-all", "pass-on"];
const GRAVE_PROBABILITY = 0.5;
/** An instruction with a recipient in it needs little backing from the classifier. */
const PASS_ON_PROBABILITY = 0.1;
/** Even a faint plea for secrecy is heeded. */
const HUSH_PROBABILITY = 0.1;
/** With more words of substance, what sounds like small talk may still tell something. */
const MAX_SMALL_TALK_STEMS = 2;
/** "I'm vegan, so what can I eat?" is two sentences. */
const QUESTION_AFTER_STATEMENT =
  /((?:^|[.!?] )(?:I|My)\b[^,.!?]{6,}), (?:so |and |but )?(?=(?:what|which|where|when|how|can|could|should|any)\b[^.!?]*\?)/gi;

export async function understand(
  reader: Reader,
  text: string,
  others: readonly Person[],
  call?: Call,
): Promise<Request> {
  const sentences = typedSentences(text.replace(QUESTION_AFTER_STATEMENT, "$1. "));
  if (sentences.length > MAX_SENTENCES) {
    throw new PachatError("too-large", `A question may have ${MAX_SENTENCES} sentences at most.`);
  }
  const clauses = sentences.flatMap((sentence) => clausesOf(sentence).slice(0, 4));
  const [whole, ...parts] = await reader.read([text, ...sentences, ...clauses], call);
  const said = parts
    .slice(0, sentences.length)
    .map((meaning) => ({ meaning, act: actOf(meaning, others) }));
  const hushes = parts.filter((part) => part.act === "hush");

  const { act, meaning: asked } = mainPart(said) ?? { act: "chat", meaning: whole };
  const named = membersIn(text, others);
  const statements = said.filter((part) => part.act === "statement");
  const statedText = statements.map(({ meaning }) => remembered(meaning.text, hushes)).join(" ");
  // "I need the ladder. Where should I look?" says what it is about before it asks.
  const needsContext =
    said.some((part) => part.meaning !== asked && !["chat", "claim", "hush"].includes(part.act)) &&
    asked.stems.size <= 1;
  const queryText = named.reduce(asAskedBy, needsContext ? text : asked.text);
  const known = [whole, ...parts];
  const [query, stated] = await readAgain(reader, [queryText, statedText || text], known, call);

  const weighty = said.filter((part) => !isSmallTalk(part)).map((part) => part.meaning);
  if (weighty.length > 0) weighty.push(whole);
  const mayHush = parts.some((part) => part.does("hush") >= HUSH_PROBABILITY);
  const surelyConfided = mayHush || [whole, ...weighty].some((part) => part.surelyConfided);
  return {
    act,
    whole,
    asked,
    query,
    stated: statedText ? stated : undefined,
    named,
    confided: surelyConfided || weighty.some((part) => part.confided),
    doubtful: weighty.some((part) => part.doubtful),
    surelyConfided,
    corrects: said.some(({ act, meaning }) =>
      act === "statement" ? meaning.correction : act === "forget",
    ),
  };
}

function isSmallTalk({ act, meaning }: { act: Act; meaning: Meaning }): boolean {
  return act === "chat" && meaning.stems.size <= MAX_SMALL_TALK_STEMS;
}

function actOf(meaning: Meaning, others: readonly Person[]): Act {
  const { act, text } = meaning;
  if (meaning.does("pass-on") >= PASS_ON_PROBABILITY && parsePassOn(text, others)) return "pass-on";
  const isQuestion = /\?\W*$/.test(text) && !/\b(?:remember|note) that\b/i.test(text);
  if (!isQuestion && meaning.does("statement") >= STATEMENT_PROBABILITY) return "statement";
  if (act === "hush" && plainWords(text).length > MAX_HUSH_WORDS) return "statement";
  const isDoubtful = GRAVE_ACTS.includes(act) && meaning.does(act) < GRAVE_PROBABILITY;
  if (!isDoubtful && !(isQuestion && act === "statement")) return act;
  const rest = ACTS.filter((other) => other !== act && !GRAVE_ACTS.includes(other));
  return rest.reduce((best, other) => (meaning.does(other) > meaning.does(best) ? other : best));
}

/** The last request. "Scratch that" before a statement is part of a correction, and no request. */
function mainPart<Part extends { act: Act }>(parts: Part[]): Part | undefined {
  const lastStatement = parts.findLastIndex(({ act }) => act === "statement");
  const requests = parts.filter(
    ({ act }, index) => !MINOR_ACTS.includes(act) && !(act === "forget" && index < lastStatement),
  );
  const minor = MINOR_ACTS.flatMap((act) => parts.filter((part) => part.act === act));
  // "What should I cook? Any ideas?" and "Where is it? Tell me more" ask the first thing.
  return requests.findLast(({ act }) => act !== "more") ?? requests[0] ?? minor[0];
}

function clausesOf(sentence: string): string[] {
  const clauses = sentence.split(/[,;:] (?:but |and |so )?| but /);
  return clauses.length > 1 ? clauses.filter((clause) => plainWords(clause).length > 1) : [];
}

/** Most turns are one sentence, whose meaning is known by now. */
async function readAgain(
  reader: Reader,
  texts: string[],
  known: Meaning[],
  call?: Call,
): Promise<Meaning[]> {
  const unknown = texts.filter((text) => !known.some((meaning) => meaning.text === text));
  const all = [...known, ...(await reader.read(unknown, call))];
  return texts.flatMap((text) => all.find((meaning) => meaning.text === text) ?? []);
}
