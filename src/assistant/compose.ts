import type { Call } from "../core/call.ts";
import type { Prompt, Responder } from "../core/language-model.ts";
import type { Turn } from "../core/people.ts";
import { dialoguePrompt } from "../models/adapter/dialogue-prompt.ts";
import { prefersSimpleSpeech } from "../people/needs.ts";
import type { Store } from "../people/store.ts";
import { plainWords } from "../text/wording.ts";
import { isAboutFood } from "./acts/limits.ts";
import { isOwn, nameOf, type Situation, type Writing } from "./acts/plan.ts";
import { dateInWords } from "./acts/telling.ts";
import { withoutName } from "./address.ts";
import { claimsADeed, mayBeAnOrder } from "./claims.ts";
import { breaks } from "./constraints/constraint.ts";
import { type Briefing, buildPrompt } from "./prompt.ts";
import type { Heard } from "./turn.ts";
import { write } from "./write.ts";

/** A small model's later sentences wander off; a trusted one ends by itself. */
const SMALL_MODEL = { maxSentences: 2, maxTokens: 80 };
const TRUSTED_MODEL = { maxSentences: 12, maxTokens: 400 };
const TURNS_ON_DATE =
  /\b(?:today|tonight|tomorrow|yesterday|date|days?|weeks?|months?|years?|ago|until|season|old)\b/i;

export interface Commission {
  situation: Situation;
  writing: Writing;
  heard: Heard;
  /** Exchanges from before the conversation, which its client vouches for. */
  seed: Briefing["exchanges"];
  store: Store;
  responder: () => Promise<Responder>;
}

/** The text of a reply that the language model writes. */
export async function* compose(commission: Commission, call: Call): AsyncGenerator<string> {
  const { situation, writing } = commission;
  const { opening, notes, constraints = [], fallback, closing } = writing;
  if (opening) yield `${opening} `;

  const responder = await commission.responder();
  const prompt = responder.takes
    ? adapterPrompt(commission, responder.takes)
    : { ...buildPrompt(briefingOf(commission)), opening };
  const isOrder = mayBeAnOrder(situation.request.asked.text);
  const accepts = (sentence: string): boolean =>
    !(isOrder && claimsADeed(sentence)) &&
    !playsAPart(situation, writing, sentence) &&
    !constraints.some((one) => breaks(sentence, one));
  const needsChecking = isOrder || notes.length > 0 || constraints.length > 0;
  const length = situation.trustsModel ? TRUSTED_MODEL : SMALL_MODEL;
  const maxSentences = opening ? 1 : length.maxSentences;
  // Where food is asked about, or the opening is being spoken meanwhile, whole sentences are checked.
  const holdsSentences =
    opening !== undefined || (constraints.length > 0 && isAboutFood(situation.request));
  const checks = { accepts: needsChecking ? accepts : undefined, holdsSentences };
  yield* write(responder, { prompt, ...length, maxSentences, ...checks, fallback }, call);
  if (closing) yield ` ${closing}`;
}

/** Without the names that were put in front of the replies, which a small model would copy. */
export function exchangesOf(situation: Situation, turns: readonly Turn[]): Briefing["exchanges"] {
  return turns.flatMap(({ text, reply, party }) => {
    const name = nameOf(situation, party);
    const said = reply && name ? withoutName(reply.text, name) : reply?.text;
    return said ? [{ request: text, reply: said }] : [];
  });
}

function briefingOf({ situation, writing, seed }: Commission): Briefing {
  const { speaker, request, now, destination } = situation;
  // What was confided along with a question is not sent to a server elsewhere.
  const { text } = destination === "elsewhere" && request.confided ? request.asked : request.whole;
  return {
    speaker: speaker?.name,
    exchanges: [...seed, ...exchangesOf(situation, writing.exchanges)],
    notes: writing.notes
      .toSorted((a, b) => a.at.localeCompare(b.at))
      .map((note) => ({
        text: note.meaning.text,
        from: isOwn(situation, note) ? undefined : (nameOf(situation, note.party) ?? "A guest"),
      })),
    request: text,
    today: situation.trustsModel || TURNS_ON_DATE.test(text) ? dateInWords(now) : undefined,
    simply: speaker && prefersSimpleSpeech(speaker),
  };
}

/** The same notes in the layout that an adapter was trained on, with the sound that it listens to. */
function adapterPrompt(
  { situation, writing, heard, store }: Commission,
  takes: NonNullable<Responder["takes"]>,
): Prompt {
  const { members, speaker, request } = situation;
  const facts = writing.notes.filter(({ fact }) => fact);
  const inView = members.filter(
    ({ id }) => id === speaker?.id || facts.some(({ party }) => party === id),
  );
  const people = inView.map((person) => ({
    name: person.name,
    profile: facts.filter(({ party }) => party === person.id).map(({ meaning }) => meaning.text),
    voice: takes.includes("voice") ? store.samples.audioOf(person)[0] : undefined,
  }));
  const history = [...writing.notes.flatMap(({ turn }) => turn ?? []), ...writing.exchanges].map(
    ({ party, text }) => ({ speaker: nameOf(situation, party) ?? "Someone", text }),
  );
  const turn = { speaker: speaker?.name, text: request.whole.text, audio: heard.speech?.audio };
  return dialoguePrompt({ people, history, turn }, takes);
}

/** A small model may go on as one of the people in its prompt: "I work nights", "Anna: …". */
function playsAPart({ members }: Situation, { notes }: Writing, sentence: string): boolean {
  const unquoted = ` ${plainWords(sentence.replace(/["“][^"”]*["”]/g, " ")).join(" ")} `;
  const phrases = notes.flatMap(({ meaning }) =>
    plainWords(meaning.text).flatMap((word, index, words) =>
      /^(?:i|i'\w+|my)$/.test(word) ? [words.slice(index, index + 3).join(" ")] : [],
    ),
  );
  const claims = members.flatMap(({ name }) =>
    ["i am", "i'm"].map((am) => `${am} ${name.toLowerCase()}`),
  );
  const isScript = members.some(({ name }) => sentence.trimStart().startsWith(`${name}:`));
  return isScript || [...phrases, ...claims].some((phrase) => unquoted.includes(` ${phrase} `));
}
