import { randomUUID } from "node:crypto";
import { type Audio, joinAudio } from "../core/audio.ts";
import type { Call } from "../core/call.ts";
import { PachatError } from "../core/errors.ts";
import type { Party } from "../core/people.ts";
import type { Voiceprint } from "../core/speakers.ts";
import { sameVoice } from "../speakers/match.ts";
import { type Draft, draftReply } from "./draft.ts";
import { hearTurns } from "./hearing.ts";
import { History } from "./history.ts";
import { perform } from "./perform.ts";
import type { Briefing } from "./prompt.ts";
import { turnOf } from "./record.ts";
import { assess, isRecent, membersOf, type Setting } from "./situation.ts";
import type { Answer, AnswerEvent, AnswerOptions, Heard, TurnInput } from "./turn.ts";
import { isForAssistant } from "./understand/addressee.ts";

/** More names than this slow Whisper down by more than they help it. */
const MAX_HINTED_NAMES = 8;
const TYPING_GUEST = "typing guest";

/** The turns of the people who are within earshot of each other. Take them one at a time. */
export class Conversation {
  readonly #setting: Setting;
  readonly #history: History;
  readonly #seed: Briefing["exchanges"];
  #lastGuest?: { party: string; voiceprint: Voiceprint };

  constructor(setting: Setting, id: string | undefined, seed: Briefing["exchanges"]) {
    this.#setting = setting;
    this.#history = new History(setting.store, id);
    this.#seed = seed;
  }

  get assistantName(): string {
    return this.#setting.name;
  }

  /** A typed turn: a stranger's, unless `as` names a member. */
  typed(text: string, as?: string): Heard {
    const person = as === undefined ? undefined : this.#setting.store.people.get(as);
    return { text, speaker: person?.kind === "member" ? person : undefined, by: "typing" };
  }

  /** The turns in a recording: none if nobody speaks. It changes nothing, so it may be dropped. */
  hear(audio: Audio, call: Call = {}): Promise<Heard[]> {
    const { models, store } = this.#setting;
    const members = membersOf(store);
    const last = this.#history.turns().findLast((turn) => turn.reply);
    const lastSpeaker = members.find(({ id }) => isRecent(last) && id === last.party);
    const names = members.length <= MAX_HINTED_NAMES ? members.map(({ name }) => name) : [];
    return hearTurns(
      { models, store, vocabulary: [this.assistantName, ...names], lastSpeaker },
      audio,
      live(call),
    );
  }

  /** Takes in talk that was not addressed to the assistant. It is context, and is never stored. */
  async overhear(heard: Heard, call: Call = {}): Promise<void> {
    const party = await this.#partyOf(heard);
    const { request, confided } = await assess(
      this.#setting,
      this.#history,
      heard,
      party,
      live(call),
    );
    const turn = { ...turnOf(party, request, confided), overheard: true };
    // "Don't tell anyone" covers what its speaker has just said.
    const before = this.#history.turns().findLast((earlier) => earlier.party === party);
    if (request.act === "hush" && before) this.#history.removeTelling(before);
    this.#history.add(turn);
    this.#setting.notebook.keep(turn, request);
  }

  /** Whether a turn that does not name the assistant still reads as meant for it. */
  async expectsAnswer(heard: Heard, call: Call = {}): Promise<boolean> {
    const party = await this.#partyOf(heard);
    const { request, turns } = await assess(this.#setting, this.#history, heard, party, live(call));
    return isForAssistant(request, turns.at(-1), party);
  }

  /** Plans the reply to a turn. Nothing changes until the draft is committed. */
  async draft(heard: Heard, call: Call = {}): Promise<Draft> {
    const [setting, history] = [this.#setting, this.#history];
    const situation = await assess(setting, history, heard, await this.#partyOf(heard), live(call));
    return draftReply({ setting, history, situation, heard, seed: this.#seed }, live(call));
  }

  /** Answers a turn; of several in one recording, the last. Leaving the loop interrupts the reply. */
  async *answer(input: TurnInput, options: AnswerOptions = {}): AsyncGenerator<AnswerEvent> {
    const { signal, since = performance.now() } = options;
    const turns = await this.#turnsIn(input, { signal });
    const heard = turns.at(-1);
    if (!heard) throw new PachatError("bad-input", "No speech was heard in the recording.");
    for (const earlier of turns.slice(0, -1)) await this.overhear(earlier, { signal });
    const draft = (): Promise<Draft> => this.draft(heard, { signal });
    yield* perform(this.#setting.models, heard, draft, { ...options, since });
  }

  /** The whole answer at once. */
  async ask(input: TurnInput, options: AnswerOptions = {}): Promise<Answer & { audio?: Audio }> {
    const clauses: Audio[] = [];
    for await (const event of this.answer(input, options)) {
      if (event.type === "audio") clauses.push(event.audio);
      if (event.type === "done")
        return { ...event.answer, audio: options.speak ? joinAudio(clauses) : undefined };
    }
    throw new Error("The answer ended before it was done.");
  }

  async #turnsIn(input: TurnInput, call: Call): Promise<Heard[]> {
    if (Array.isArray(input)) return input;
    if ("samples" in input) return this.hear(input, call);
    return [this.typed(input.text, input.as)];
  }

  /** A stranger keeps a label only while their voice stays the same, so two never share turns. */
  async #partyOf({ speaker, speech }: Heard): Promise<Party> {
    if (speaker && membersOf(this.#setting.store).some(({ id }) => id === speaker.id))
      return speaker.id;
    if (!speech) return TYPING_GUEST;
    const encoder = await this.#setting.models.speakerEncoder();
    const { voiceprint } = speech;
    if (!this.#lastGuest || !sameVoice(encoder, [voiceprint], [this.#lastGuest.voiceprint])) {
      this.#lastGuest = { party: randomUUID(), voiceprint };
    }
    return this.#lastGuest.party;
  }
}

/** Someone is waiting for everything that a conversation does. */
function live(call: Call): Call {
  return { priority: "live", ...call };
}
