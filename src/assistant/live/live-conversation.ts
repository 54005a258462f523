import { HOP } from "../../audio/echo/frames.ts";
import { SAMPLE_RATE } from "../../core/audio.ts";
import { explain, PachatError } from "../../core/errors.ts";
import type { Models } from "../../models/open-models.ts";
import type { Conversation } from "../conversation.ts";
import { Ear } from "./ear.ts";
import type { LiveEvent } from "./events.ts";
import { TurnTaking } from "./turn-taking.ts";

export interface LiveOptions {
  /** Answers every turn, whether or not it calls the assistant by name. */
  always?: boolean;
  onEvent: (event: LiveEvent) => void;
}

/** More sound than this waiting to be listened to means that the machine cannot keep up. */
const MAX_BACKLOG_SECONDS = 120;

/** A conversation by voice, on any microphone and loudspeaker. */
export async function openLiveConversation(
  models: Models,
  conversation: Conversation,
  options: LiveOptions,
): Promise<LiveConversation> {
  return new LiveConversation(models, conversation, new Ear(await models.segmenter()), options);
}

/** Its only clock is the sound that it is given, so it runs as fast as that comes. */
export class LiveConversation {
  readonly #turns: TurnTaking;
  readonly #onEvent: LiveOptions["onEvent"];
  #hop = new Float32Array(HOP);
  #samples = 0;
  #steps = 0;
  #work = Promise.resolve();
  #closed = false;

  constructor(models: Models, conversation: Conversation, ear: Ear, options: LiveOptions) {
    this.#onEvent = options.onEvent;
    const stage = { models, emit: options.onEvent, now: () => this.#samples / SAMPLE_RATE };
    this.#turns = new TurnTaking(stage, conversation, ear, options.always ?? false);
  }

  /** Takes the microphone's next samples, at 16 kHz. Silence must be sent too. */
  hear(samples: Float32Array): void {
    if (this.#steps * HOP + samples.length > MAX_BACKLOG_SECONDS * SAMPLE_RATE) {
      throw new PachatError("busy", "Sound arrives faster than it can be listened to.");
    }
    for (const sample of samples) {
      // One NaN would stay in the echo canceller's and the noise meter's sums.
      this.#hop[this.#samples++ % HOP] = Number.isFinite(sample) ? sample : 0;
      if (this.#samples % HOP !== 0) continue;
      const hop = this.#hop;
      this.#hop = new Float32Array(HOP);
      this.#inTurn(() => this.#turns.listen(hop));
    }
  }

  /** A typed turn, which is always answered. It is a stranger's unless `as` names a member. */
  type(text: string, as?: string): void {
    this.#inTurn(() => this.#turns.answerTyped(text, as));
  }

  /** Stops the reply, as talking over it would. */
  interrupt(): void {
    this.#inTurn(() => this.#turns.endReply());
  }

  /** Whether nobody is talking or being answered. */
  get isIdle(): boolean {
    return this.#steps === 0 && this.#turns.isIdle;
  }

  /** Resolves once all sound has been dealt with, and any reply sent. Await it to run fast. */
  async settle(): Promise<void> {
    await this.#work;
    await this.#turns.sent;
  }

  /** Ends the conversation. A reply that is being spoken is kept as far as it came. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#work.then(() => this.#turns.close()).catch((error) => this.#report(error));
  }

  #report(error: unknown): void {
    this.#onEvent({ type: "error", error: explain(error) });
  }

  /** Steps run one at a time, in the order of what caused them. */
  #inTurn(step: () => Promise<void> | void): void {
    this.#steps++;
    this.#work = this.#work
      .then(() => (this.#closed ? undefined : step()))
      .catch((error) => this.#report(error))
      .then(() => void this.#steps--);
  }
}
