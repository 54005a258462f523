import type { Person } from "../../core/people.ts";
import type { Store } from "../../people/store.ts";
import { contentStems, stemOf } from "../../text/wording.ts";
import type { Note } from "../notes.ts";
import { rank, SURE, sharedStems } from "../relevance.ts";
import { isOwn, type Plan, type Situation, trustedSpeaker, unrecognised } from "./plan.ts";
import { lastOwnTurn } from "./remember.ts";

/** In a new conversation, "forget that" reaches back this far. */
const JUST_NOW_SECONDS = 600;

/** Words that ask to forget, but do not say what. */
const FORGETTING_STEMS = new Set(
  `forget delete erase remove wipe scratch scrap strike undo clear drop discard cancel remember
  unremember save store keep take back rid stop pretend never last thing bit note memory message
  reminder list want need like actually oh okay ok sorry mind everything ever more know earlier
  mentioned thanks`
    .split(/\s+/)
    .map(stemOf),
);

const DONE = "I've forgotten that.";

/** Forgets what the request describes, or else what the speaker said last. */
export function forget(situation: Situation): Plan {
  const speaker = trustedSpeaker(situation);
  const { asked, stated } = situation.request;
  const isDescribed = [...asked.stems].some((stem) => !FORGETTING_STEMS.has(stem));
  if (stated && !isDescribed) return { reply: DONE, leavesNoTrace: true };
  if (!speaker)
    return { ...unrecognised(situation, "I can't change what I remember"), leavesNoTrace: true };
  const own = situation.notes.filter((note) => note.fact && isOwn(situation, note));
  const plan = isDescribed
    ? forgetDescribed(situation, speaker, own)
    : forgetLast(situation, speaker, own);
  return { ...plan, leavesNoTrace: true };
}

export function forgetAll(situation: Situation): Plan {
  const speaker = trustedSpeaker(situation);
  if (!speaker) return unrecognised(situation, "I can't change what I remember");
  if (!situation.consented) {
    return {
      reply:
        'That would erase all that you have told me. To go ahead, say "Yes, I am sure, go ahead."',
      asksConsent: true,
    };
  }
  return {
    reply: "I've forgotten all that you told me. Your profile and your voice are still stored.",
    leavesNoTrace: true,
    change(store, history) {
      store.facts.forgetMemoriesOf(speaker);
      history.removeAllOf(speaker);
      return [];
    },
  };
}

function forgetDescribed(situation: Situation, speaker: Person, own: Note[]): Plan {
  const { asked } = situation.request;
  const wordsOf = (note: Note): number =>
    sharedStems(asked, note.meaning).filter((stem) => !FORGETTING_STEMS.has(stem)).length;
  const ranked = rank(asked, own).filter(({ note, score }) => wordsOf(note) > 0 || score >= SURE);
  const most = Math.max(0, ...ranked.map(({ note }) => wordsOf(note)));
  const fitting = ranked.filter(({ note }) => wordsOf(note) === most).map(({ note }) => note);
  // Several go at once only if each has every word that was asked for.
  const wanted = [...asked.stems].filter((stem) => !FORGETTING_STEMS.has(stem)).length;
  const isClear = most === wanted || (ranked[0]?.score ?? 0) >= SURE;
  const meant = most === wanted ? fitting : fitting.slice(0, isClear ? 1 : 0);
  const memories = meant.flatMap(({ fact }) =>
    fact && fact.source !== "profile" ? [fact.id] : [],
  );
  if (memories.length > 0) {
    const reply =
      memories.length > 1 ? `I've forgotten ${memories.length} things about that.` : DONE;
    return {
      reply,
      change: (store) => erase(store, speaker, withEarlierVersions(store, speaker, memories)),
    };
  }
  if (meant.length === 0) return { reply: "I can't find that among the things you've told me." };
  return { reply: "That is in your profile, which can't be changed by voice." };
}

function forgetLast(situation: Situation, speaker: Person, own: Note[]): Plan {
  const said = own.flatMap(({ fact }) => (fact && fact.source !== "profile" ? [fact] : []));
  const last = lastOwnTurn(situation);
  const since = new Date(situation.now.getTime() - JUST_NOW_SECONDS * 1000).toISOString();
  const meant = last
    ? said.filter(({ id }) => last.subjectIds.includes(id))
    : said.filter(({ createdAt }) => createdAt >= since).slice(-1);
  if (!last && meant.length === 0) return { reply: "Tell me what it is that I should forget." };
  const ids = meant.map(({ id }) => id);
  return {
    reply: DONE,
    change(store, history) {
      if (last) history.remove(last);
      // Taking back a correction brings back what it corrected; forgetting an answer does not.
      const versions = withEarlierVersions(store, speaker, ids);
      if (last && !last.states) return erase(store, speaker, versions);
      const gist = (text: string): string => [...contentStems(text)].join(" ");
      const gists = new Set(meant.map(({ text }) => gist(text)));
      const repeats = store.facts
        .of(speaker)
        .filter(({ id, text }) => versions.includes(id) && gists.has(gist(text)));
      return erase(
        store,
        speaker,
        repeats.map(({ id }) => id),
      );
    },
  };
}

function withEarlierVersions(store: Store, speaker: Person, ids: number[]): number[] {
  const all = new Set(ids);
  for (const { id, source, replacedBy } of store.facts.of(speaker).toReversed()) {
    if (source === "memory" && replacedBy && all.has(replacedBy)) all.add(id);
  }
  return [...all];
}

function erase(store: Store, speaker: Person, ids: number[]): [] {
  for (const id of ids) store.facts.forget(speaker, id);
  return [];
}
