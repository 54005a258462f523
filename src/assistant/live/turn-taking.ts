import { Readable } from "node:stream";
import type { Span } from "../../core/audio.ts";
import type { Conversation } from "../conversation.ts";
import type { Heard } from "../turn.ts";
import { type AddressedTurn, Attention } from "./attention.ts";
import type { Ear } from "./ear.ts";
import { patienceAfter } from "./end-of-turn.ts";
import { Overlap } from "./overlap.ts";
import { asksForSilence, withoutEchoOf } from "./own-words.ts";
import { Playback } from "./playback.ts";
import { Reply, type ReplyDraft, type Stage } from "./reply.ts";

/** With its margins, the longest turn fits the recogniser's 30 s. */
const MAX_UTTERANCE_SECONDS = 27;
/** Speech that has not called the assistant for this long is people talking among themselves. */
const CHATTER_SECONDS = 5;
/** Speech that begins within this long of a reply's end may still be its echo. */
const ECHO_SECONDS = 0.3;

/** What the speech so far comes to, if no more follows. */
interface Utterance {
  end: number;
  patience: number;
  heard: Heard[];
  request?: AddressedTurn;
  reply?: Reply;
}

/** Decides, hop by hop, when to listen, when to speak and when to stop. */
export class TurnTaking {
  /** Resolves once the latest reply has been sent whole. */
  sent = Promise.resolve();

  readonly #stage: Stage;
  readonly #conversation: Conversation;
  readonly #ear: Ear;
  readonly #attention: Attention;
  readonly #overlap: Overlap;
  #utterance?: Utterance;
  #reply?: Reply;
  /** Outlives its reply, as its echo does. */
  #playback = new Playback();

  constructor(stage: Stage, conversation: Conversation, ear: Ear, always: boolean) {
    this.#stage = stage;
    this.#conversation = conversation;
    this.#ear = ear;
    this.#attention = new Attention(conversation, always);
    this.#overlap = new Overlap(stage.models, ear);
  }

  async listen(hop: Float32Array): Promise<void> {
    const ear = this.#ear;
    const wasQuiet = !ear.speech;
    await ear.listen(hop, this.#playback);
    if (this.#reply?.isOver(ear.now)) this.endReply();
    if (!ear.speech) return;
    if (wasQuiet && !this.#reply) this.#stage.emit({ type: "listening" });
    try {
      if (!this.#reply) await this.#follow(ear.speech);
      else if (await this.#overlap.interrupts(ear.speech, this.#playback.text)) {
        this.endReply();
        this.#stage.emit({ type: "listening" });
      }
    } catch (error) {
      ear.forget();
      throw error;
    }
  }

  answerTyped(text: string, as?: string): Promise<void> {
    const heard = this.#conversation.typed(text, as);
    this.close();
    return this.#take({
      end: this.#ear.now,
      patience: 0,
      heard: [heard],
      request: { heard, text },
    });
  }

  endReply(): void {
    const reply = this.#reply;
    this.#reply = undefined;
    reply?.end();
  }

  get isIdle(): boolean {
    return !this.#reply && !this.#ear.speech;
  }

  close(): void {
    this.#dropUtterance();
    this.endReply();
  }

  /** Works on the turn at each pause, and takes it once the pause has lasted long enough. */
  async #follow(speech: Span): Promise<void> {
    if (this.#utterance?.end !== speech.end) this.#dropUtterance();
    const isFull = speech.end - speech.start > MAX_UTTERANCE_SECONDS;
    if (!isFull && !this.#ear.isInPause) return;
    this.#utterance ??= await this.#weigh(speech);
    if (!isFull && this.#ear.now - speech.end < this.#utterance.patience) return;
    const utterance = this.#utterance;
    this.#utterance = undefined;
    this.#ear.forget();
    await this.#take(utterance);
  }

  async #weigh(speech: Span): Promise<Utterance> {
    const heard = this.#attention.separate(await this.#hear(speech));
    const request = await this.#attention.requestAmong(heard, speech.start);
    const isChatter = !request && (heard.length > 1 || speech.end - speech.start > CHATTER_SECONDS);
    const patience = patienceAfter(request?.text ?? heard.at(-1)?.text ?? "", isChatter);
    // What was overheard changes what may be said, so then the reply waits until it is noted.
    const reply = request && heard.length === 1 ? this.#begin(request) : undefined;
    return { end: speech.end, patience, heard, request, reply };
  }

  async #take({ end, heard: turns, request, reply: begun }: Utterance): Promise<void> {
    for (const heard of turns) {
      const addressed = heard === request?.heard;
      const speaker = heard.speaker?.name ?? null;
      this.#stage.emit({ type: "heard", speaker, text: heard.text, addressed, at: end });
      if (addressed) continue;
      this.#attention.lapse();
      await this.#conversation.overhear(heard);
    }
    const reply = begun ?? (request && this.#begin(request));
    if (!request || !reply) return;
    this.#attention.answering(request, reply.playback);
    this.#reply = reply;
    this.#playback = reply.playback;
    this.sent = reply.confirm();
  }

  #begin({ heard, text }: AddressedTurn): Reply | undefined {
    if (asksForSilence(text)) return undefined;
    return new Reply(this.#stage, heard.speaker, async (call) =>
      text ? this.#conversation.draft({ ...heard, text }, call) : acknowledgement(),
    );
  }

  #dropUtterance(): void {
    this.#utterance?.reply?.end();
    this.#utterance = undefined;
  }

  /** What people said. Words that are the assistant's own, come back, are left out. */
  async #hear(speech: Span): Promise<Heard[]> {
    if (!this.#ear.hasWord) return [];
    const turns = await this.#conversation.hear(this.#ear.audioOf(speech));
    if (speech.start > this.#playback.end + ECHO_SECONDS) return turns;
    const said = this.#playback.text;
    return turns
      .map((heard) => ({ ...heard, text: withoutEchoOf(said, heard.text) }))
      .filter(({ text }) => text);
  }
}

/** The answer to its name alone, which is no turn of the conversation. */
function acknowledgement(): ReplyDraft {
  return { facts: [], text: Readable.from(["Yes?"]), commit: () => {} };
}
