import type { Call } from "../../core/call.ts";
import { explain } from "../../core/errors.ts";
import type { Person } from "../../core/people.ts";
import type { Models } from "../../models/open-models.ts";
import type { Draft } from "../draft.ts";
import { speakTo } from "../speech/delivery.ts";
import type { SpokenClause } from "../speech/speak.ts";
import type { LiveEvent } from "./events.ts";
import { Playback } from "./playback.ts";

/** Where a reply goes. */
export interface Stage {
  models: Models;
  /** The time on the microphone's clock. */
  now(): number;
  emit(event: LiveEvent): void;
}

export type ReplyDraft = Pick<Draft, "facts" | "text" | "commit">;

interface Begun {
  draft: ReplyDraft;
  first: IteratorResult<SpokenClause>;
  rest: AsyncGenerator<SpokenClause>;
}

/**
 * A reply that is begun before the turn is known to be over. Its first clause is made ready, and
 * nothing is heard or stored unless it is confirmed.
 */
export class Reply {
  readonly playback = new Playback();
  readonly #stage: Stage;
  readonly #listener: Person | undefined;
  readonly #cancelling = new AbortController();
  readonly #begun: Promise<Begun>;
  #draft?: ReplyDraft;
  #progress: "writing" | "written" | "failed" = "writing";

  constructor(
    stage: Stage,
    listener: Person | undefined,
    draft: (call: Call) => Promise<ReplyDraft>,
  ) {
    this.#stage = stage;
    this.#listener = listener;
    this.#begun = this.#begin(draft, { priority: "live", signal: this.#cancelling.signal });
    // A failure matters only if the reply is confirmed.
    this.#begun.catch(() => {});
  }

  /** Speaks it. Resolves once all of it has been sent, which is long before it has been played. */
  async confirm(): Promise<void> {
    const { emit, now } = this.#stage;
    const { signal } = this.#cancelling;
    try {
      const { draft, first, rest } = await this.#begun;
      signal.throwIfAborted();
      this.#draft = draft;
      emit({ type: "reply", to: this.#listener?.name ?? null, facts: draft.facts });
      for (let next = first; !next.done && !signal.aborted; next = await rest.next()) {
        emit({ type: "speech", ...next.value, at: this.playback.add(next.value, now()) });
      }
      this.#progress = "written";
    } catch (error) {
      this.#progress = "failed";
      if (!signal.aborted) emit({ type: "error", error: explain(error) });
    }
  }

  isOver(time: number): boolean {
    return this.#progress !== "writing" && time >= this.playback.end;
  }

  /** Stops it, and leaves in the conversation just what was said. */
  end(): void {
    const time = this.#stage.now();
    const interrupted = this.#progress !== "written" || time < this.playback.end;
    this.#cancelling.abort();
    this.playback.stop(time);
    // Leaving the loop is what makes a language model stop writing.
    this.#begun.then(({ rest }) => rest.return(undefined)).catch(() => {});
    if (!this.#draft) return;
    this.#stage.emit(interrupted ? { type: "interrupted", at: time } : { type: "done" });
    this.#draft.commit(this.playback.said, interrupted);
  }

  async #begin(write: (call: Call) => Promise<ReplyDraft>, call: Call): Promise<Begun> {
    const draft = await write(call);
    const rest = speakTo(this.#stage.models, this.#listener, draft.text, call);
    return { draft, first: await rest.next(), rest };
  }
}
