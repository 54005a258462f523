import type { Fact, Turn } from "../../core/people.ts";
import type { Store } from "../../people/store.ts";
import { uncapitalised } from "../../text/wording.ts";
import { constraintsIn } from "../constraints/find.ts";
import type { Note } from "../notes.ts";
import type { Meaning } from "../understand/meaning.ts";
import { outdatedBy } from "./outdated.ts";
import { type Plan, type Situation, trustedSpeaker, unrecognised } from "./plan.ts";

/** Acknowledges a statement. `memorise` stores it. */
export function acknowledge(situation: Situation): Plan {
  if (!trustedSpeaker(situation)) return unrecognised(situation, "I won't remember that for later");
  if (situation.request.surelyConfided) return { reply: "I'll keep that to myself." };
  return { reply: "I'll remember that." };
}

/** Stores what the turn states for its speaker alone, in place of anything that it makes out of date. */
export function memorise(situation: Situation, store: Store): Fact[] {
  const speaker = trustedSpeaker(situation);
  const { stated } = situation.request;
  if (!speaker || !stated || onlySetsTheScene(situation, stated)) return [];
  const outdated = outdatedBy(situation, stated);
  const amended = outdated ? undefined : amendedBy(situation, stated);
  const older = (outdated ?? amended)?.fact;

  const text = amended
    ? `${amended.meaning.text} Actually, ${uncapitalised(stated.text)}`
    : stated.text;
  const secret = situation.confided || older?.private === true;
  const embedding = amended ? undefined : stated.embedding;
  const memory = store.facts.add(speaker, { source: "memory", text, private: secret }, embedding);
  if (older) store.facts.replace(older, memory);
  return [memory];
}

/** "Don't tell anyone" on its own covers what the speaker has just said, and what they say next. */
export function hush(situation: Situation): Plan {
  const speaker = trustedSpeaker(situation);
  const last = lastOwnTurn(situation);
  return {
    reply: "I'll keep it to myself.",
    change(store, history) {
      if (last) history.removeTelling(last);
      if (!speaker || !last?.states || last.audience === "confided") return [];
      const said = store.facts.of(speaker).filter(({ id }) => last.subjectIds.includes(id));
      return said.map(({ id }) => store.facts.correct(speaker, id, { private: true }));
    },
  };
}

/** The speaker's last turn that was more than small talk. */
export function lastOwnTurn(situation: Situation): Turn | undefined {
  const isSmallTalk = (turn: Turn): boolean =>
    !turn.states &&
    situation.notes.some(
      (note) =>
        note.turn === turn &&
        ["chat", "yes"].includes(note.meaning.act) &&
        turn.subjectIds.length === 0,
    );
  return situation.turns.findLast(
    (turn) => turn.party === situation.listener.party && !isSmallTalk(turn),
  );
}

/** "I've got ten minutes. What can I cook?" tells nothing that is worth keeping. */
function onlySetsTheScene({ request }: Situation, stated: Meaning): boolean {
  const isQuestion = ["advice", "more", "recall", "recap", "who", "identity"].includes(request.act);
  const isMeant = request.surelyConfided || /\b(?:remember|note)\b/i.test(request.whole.text);
  const isPassing = stated.about("other", "schedule", "place", "food", "number") >= 0.5;
  return isQuestion && isPassing && !isMeant && constraintsIn(stated).length === 0;
}

/** "Actually, it's on Friday" has no subject of its own, and goes with the memory just before it. */
function amendedBy(situation: Situation, stated: Meaning): Note | undefined {
  const hasSubject = !/^(?:it|that|they|make|change|not?|i meant?)\b/i.test(stated.text);
  const last = lastOwnTurn(situation);
  if (hasSubject || !last?.states) return undefined;
  return situation.notes.find(
    ({ fact }) => fact?.source === "memory" && last.subjectIds.includes(fact.id),
  );
}
