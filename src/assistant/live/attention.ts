import type { Span } from "../../core/audio.ts";
import type { Conversation } from "../conversation.ts";
import type { Heard } from "../turn.ts";
import { asksForSilence } from "./own-words.ts";
import { afterCalling, splitAtCall } from "./wake-name.ts";

/** For how long after a reply the next turn needs no name. */
const FOLLOW_UP_SECONDS = 8;
/** Someone who speaks this soon after a reply begins is not reacting to it: they had only paused. */
const REACTION_SECONDS = 0.5;

/** A turn that is meant for the assistant. */
export interface AddressedTurn {
  heard: Heard;
  /** Its words without the assistant's name. Empty if the name was all. */
  text: string;
}

/** Knows which turns are meant for the assistant. */
export class Attention {
  readonly #conversation: Conversation;
  readonly #always: boolean;
  #last?: { request: AddressedTurn; reply: Span };

  constructor(conversation: Conversation, always: boolean) {
    this.#conversation = conversation;
    this.#always = always;
  }

  /** Makes what someone said before turning to the assistant a turn of its own, to be overheard. */
  separate(turns: Heard[]): Heard[] {
    if (this.#always) return turns;
    const name = this.#conversation.assistantName;
    return turns.flatMap((heard) =>
      splitAtCall(name, heard.text).map((text) => ({ ...heard, text })),
    );
  }

  /** The last of `turns`, which began at `start`, that is meant for the assistant. */
  async requestAmong(turns: readonly Heard[], start: number): Promise<AddressedTurn | undefined> {
    for (const heard of turns.toReversed()) {
      const text = afterCalling(this.#conversation.assistantName, heard.text);
      if (text !== undefined) return { heard, text };
    }
    const heard = turns.at(-1);
    if (!heard) return undefined;
    // Once people have answered each other, they are no longer talking to the assistant.
    const text = turns.length === 1 ? await this.#followUp(heard, start) : undefined;
    return text === undefined && !this.#always ? undefined : { heard, text: text ?? heard.text };
  }

  /** `reply` is read later, when it is known how long the reply has lasted. */
  answering(request: AddressedTurn, reply: Span): void {
    this.#last = { request, reply };
  }

  /** People have turned to each other, so the next request needs the name. */
  lapse(): void {
    this.#last = undefined;
  }

  async #followUp(heard: Heard, start: number): Promise<string | undefined> {
    if (!this.#last || start > this.#last.reply.end + FOLLOW_UP_SECONDS) return undefined;
    const { request, reply } = this.#last;
    if (asksForSilence(heard.text)) return heard.text;
    // A name alone is too short to tell whose voice it was.
    if (!request.text) return heard.text;
    const goesOn = start < reply.start + REACTION_SECONDS;
    if (goesOn && heard.speaker?.id === request.heard.speaker?.id)
      return `${request.text} ${heard.text}`;
    return this.#always || (await this.#conversation.expectsAnswer(heard)) ? heard.text : undefined;
  }
}
