import type { Call } from "../core/call.ts";
import type { Turn } from "../core/people.ts";
import { choosePlan } from "./acts/choose.ts";
import { exchangesFor } from "./acts/converse.ts";
import { waitingMessages } from "./acts/messages.ts";
import {
  guardOfReply,
  mayUse,
  nameOf,
  type Plan,
  type Situation,
  unrecognised,
} from "./acts/plan.ts";
import { memorise } from "./acts/remember.ts";
import { addressed } from "./address.ts";
import { compose, exchangesOf } from "./compose.ts";
import type { History } from "./history.ts";
import type { Note } from "./notes.ts";
import { type Briefing, promptPrefix } from "./prompt.ts";
import { answeredTurn, type Ingredients } from "./record.ts";
import { isRecent, pendingRequest, type Setting } from "./situation.ts";
import type { Heard, UsedFact } from "./turn.ts";

/** A reply that has changed nothing yet, and may be dropped. */
export interface Draft {
  facts: UsedFact[];
  text: AsyncIterable<string>;
  /** Makes the turn count, with as much of the reply as was really said. */
  commit(said: string, interrupted: boolean): void;
  /** Settles when the language model has read ahead for the next turn, which `commit` starts. */
  readAhead: Promise<void>;
}

export interface Occasion {
  setting: Setting;
  history: History;
  situation: Situation;
  heard: Heard;
  seed: Briefing["exchanges"];
}

export function draftReply(occasion: Occasion, call: Call): Draft {
  const { situation } = occasion;
  const pending =
    situation.request.act === "yes"
      ? pendingRequest(situation.turns, situation.listener.party)
      : undefined;
  // Consent that was given by a recognised voice has become the request itself by now.
  const plan: Plan = pending
    ? unrecognised(situation, "I can't go ahead yet")
    : choosePlan(situation);
  const { notes, exchanges } = ingredientsOf(situation, plan);
  const isOpen = plan.asksConsent || plan.leavesNoTrace;
  const messages = isOpen ? { text: "", used: [] } : waitingMessages(situation, notes);
  const ingredients = { notes: [...notes, ...messages.used], exchanges };
  const awaitsConsent = plan.asksConsent ? situation.request.whole.text : pending;

  const draft: Draft = {
    facts: ingredients.notes.map((note) => usedFact(situation, note)),
    text: replyText(occasion, plan, messages.text, call),
    readAhead: Promise.resolve(),
    commit(said, interrupted) {
      commit(occasion, plan, ingredients, { said, interrupted, awaitsConsent });
      // A failure here will show again, and be reported, when the model is next needed.
      draft.readAhead = readAhead(occasion).catch(() => {});
    },
  };
  return draft;
}

/** Every plan passes this check, whatever its planner has checked. */
function ingredientsOf(
  situation: Situation,
  { reply, used = [], repeats = [] }: Plan,
): Ingredients {
  const isTold = typeof reply === "string";
  const { notes, exchanges } = isTold ? { notes: used, exchanges: repeats } : reply;
  const items = [...notes, ...exchanges.map(guardOfReply)];
  if (items.every((item) => mayUse(situation, item, isTold ? "voice" : "model")))
    return { notes, exchanges };
  throw new Error("A reply was planned from something that its listener may not hear.");
}

async function* replyText(
  occasion: Occasion,
  plan: Plan,
  addition: string,
  call: Call,
): AsyncGenerator<string> {
  const { setting, situation, heard, seed } = occasion;
  const { reply } = plan;
  const { models, store } = setting;
  const body = async function* (): AsyncGenerator<string> {
    if (typeof reply === "string") yield reply;
    else
      yield* compose(
        { situation, writing: reply, heard, seed, store, responder: () => models.responder() },
        call,
      );
  };
  // People use a name when they turn to someone, not in every sentence. A server words its own replies.
  const last = situation.turns.findLast((turn) => turn.reply);
  const isTurningTo = !isRecent(last) || last.party !== situation.listener.party;
  const wantsName =
    isTurningTo &&
    !plan.repeats &&
    situation.request.act !== "who" &&
    (typeof reply === "string" || !situation.trustsModel);
  const { speaker, request, members } = situation;
  const context = { request: request.whole.text, names: members.map(({ name }) => name) };
  yield* speaker && wantsName ? addressed(body(), speaker.name, context) : body();
  if (addition) yield addition;
}

function commit(
  { setting, history, situation }: Occasion,
  plan: Plan,
  ingredients: Ingredients,
  outcome: { said: string; interrupted: boolean; awaitsConsent?: string },
): void {
  const { store, notebook } = setting;
  const { listener, request, consented } = situation;
  store.transaction(() => {
    history.notice(listener.party);
    // The owner may have removed the speaker, or a fact, while the reply was being spoken.
    if (situation.speaker && !store.people.list().some(({ id }) => id === listener.party)) return;
    const added = plan.change?.(store, history) ?? [];
    if (plan.leavesNoTrace) return;
    if (!consented && (added.length === 0 || request.confided))
      added.push(...memorise(situation, store));
    for (const { fact } of outcome.interrupted ? [] : ingredients.notes) {
      if (fact?.recipientId === listener.party) store.facts.markDelivered(fact);
    }
    const confided = situation.confided || plan.confides === true;
    const answered = answeredTurn({ ...situation, confided }, ingredients, outcome.said, added);
    const turn: Turn = { ...answered, awaitsConsent: outcome.awaitsConsent };
    if (!store.facts.allExist(turn.sources.factIds)) return;
    history.add(turn);
    notebook.keep(turn, request);
  });
}

/** The likeliest next prompt begins with this speaker's exchanges so far. */
async function readAhead({ setting, history, situation, seed }: Occasion): Promise<void> {
  if (!setting.keepsWarm || situation.trustsModel) return;
  const turns = exchangesFor({ ...situation, turns: history.turns() }, false);
  const responder = await setting.models.responder();
  await responder.prepare(promptPrefix([...seed, ...exchangesOf(situation, turns)]));
}

function usedFact(situation: Situation, { meaning, party, fact }: Note): UsedFact {
  const text = fact?.text ?? meaning.text;
  return { text, person: nameOf(situation, party) ?? null, source: fact?.source ?? "conversation" };
}
