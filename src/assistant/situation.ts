import type { Call } from "../core/call.ts";
import { PachatError } from "../core/errors.ts";
import type { Party, Person, Turn } from "../core/people.ts";
import type { Models } from "../models/open-models.ts";
import type { Destination } from "../people/access.ts";
import type { Store } from "../people/store.ts";
import { tidyText } from "../people/tidy-text.ts";
import { guardOfReply, type Situation } from "./acts/plan.ts";
import { type History, SECRET_TURNS } from "./history.ts";
import { afterCalling } from "./live/wake-name.ts";
import type { Note, Notebook } from "./notes.ts";
import { rank, sharedStems } from "./relevance.ts";
import { withoutUnasked } from "./reticence.ts";
import { shortlist } from "./shortlist.ts";
import type { Heard } from "./turn.ts";
import { Reader } from "./understand/reader.ts";
import { type Request, understand } from "./understand/understand.ts";

/** In characters: more than five minutes of fast talk. */
const MAX_TURN_LENGTH = 8_000;
/** A turn follows on from one that was at most this long ago. */
const FOLLOWS_ON_SECONDS = 300;
/** A shorter "yes" proves too little about who said it to unlock anything. */
const CONSENT_SECONDS = 1.1;
/** From this relevance a turn is about a secret that its speaker told before. */
const SAME_SECRET = 0.6;

/** What all of an assistant's conversations share. */
export interface Setting {
  models: Models;
  store: Store;
  notebook: Notebook;
  name: string;
  /** Whether private facts may go to a language-model server that is not on this machine. */
  sharePrivate: boolean;
  /** Whether time between turns is spent on making the next one quick. */
  keepsWarm?: boolean;
}

export function membersOf(store: Store): Person[] {
  return store.people.list().filter(({ kind }) => kind === "member");
}

export function isRecent(turn: Turn | undefined): turn is Turn {
  return turn !== undefined && Date.now() - Date.parse(turn.at) <= FOLLOWS_ON_SECONDS * 1000;
}

/** Understands a turn, and gathers what may be used to answer it. */
export async function assess(
  setting: Setting,
  history: History,
  heard: Heard,
  party: Party,
  call: Call,
): Promise<Situation> {
  const members = membersOf(setting.store);
  const speaker = members.find(({ id }) => id === party);
  const reader = new Reader(await setting.models.sentenceEncoder(), members);
  const others = members.filter((member) => member !== speaker);
  const recent = history.turns();

  const said = await understand(reader, requestText(heard.text, setting.name), others, call);
  const isBareYes =
    said.act === "yes" && (heard.speech?.voiceprint.seconds ?? Infinity) < CONSENT_SECONDS;
  const recognised = speaker !== undefined && heard.by !== "follow-up" && !isBareYes;
  const pending = said.act === "yes" && recognised ? pendingRequest(recent, party) : undefined;
  const request = pending ? await understand(reader, pending, others, call) : said;
  const consented = pending !== undefined;

  const listener = { party, recognised, inCompany: history.hasOthersThan(party) && !consented };
  const audible = await setting.notebook.notesFor(listener, members, recent, reader, call);
  const shortlisted = { notes: shortlist(audible, request, recent), turns: recent };
  const { notes, turns } = withoutUnasked(shortlisted, request, party);
  return {
    request,
    speaker,
    listener,
    members,
    notes,
    turns,
    confided: request.confided || continuesSecret(request, party, turns, notes),
    consented,
    ...(await modelOf(setting)),
    assistantName: setting.name,
    now: new Date(),
  };
}

/** The request that the last reply asked this party's consent for. */
export function pendingRequest(turns: readonly Turn[], party: Party): string | undefined {
  const last = turns.findLast((turn) => turn.reply);
  return isRecent(last) && last.party === party ? last.awaitsConsent : undefined;
}

function requestText(text: string, assistantName: string): string {
  if (text.length > MAX_TURN_LENGTH) {
    throw new PachatError(
      "too-large",
      `A question may be ${MAX_TURN_LENGTH} characters long at most.`,
    );
  }
  const tidy = tidyText(text);
  if (!tidy) throw new PachatError("bad-input", "The question is empty.");
  return afterCalling(assistantName, tidy) || tidy;
}

/** "It's on Saturday" is harmless by itself, but not after "I'm planning a surprise". */
function continuesSecret(
  request: Request,
  party: Party,
  turns: readonly Turn[],
  notes: readonly Note[],
): boolean {
  const own = turns.filter((turn) => turn.party === party && isRecent(turn)).slice(-SECRET_TURNS);
  if (own.some(({ opensSecret }) => opensSecret)) return true;
  const last = own.at(-1);
  if (last && guardOfReply(last).audience === "confided" && request.whole.refersBack) return true;
  const secrets = notes.filter(({ audience, fact }) => audience === "confided" && fact);
  const [nearest] = rank(request.whole, secrets);
  if (!nearest) return false;
  return (
    nearest.score >= SAME_SECRET && sharedStems(request.whole, nearest.note.meaning).length > 0
  );
}

/** The default model is loaded only when a reply needs it. */
async function modelOf({
  models,
  sharePrivate,
}: Setting): Promise<{ destination: Destination; trustsModel: boolean }> {
  const { llmUrl, adapter } = models.settings;
  if (!llmUrl && (adapter ?? "none") === "none") return { destination: "here", trustsModel: false };
  const { local, takes } = await models.responder();
  return {
    destination: local || sharePrivate ? "here" : "elsewhere",
    trustsModel: !!llmUrl || !!takes,
  };
}
