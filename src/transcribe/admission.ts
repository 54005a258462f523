import PQueue from "p-queue";
import { clamp } from "../core/numbers.ts";

/** Three long recordings keep Whisper's batches full, and more would only take memory. */
const PLACES = 3;
/** A shorter recording fills only part of a place. */
const PLACE_SECONDS = 120;
/** Even the shortest clip fills a row of a batch, as half a minute does. */
const LEAST_SECONDS = 30;

/** The most recordings that are ever let in together. */
export const MAX_ADMITTED = (PLACES * PLACE_SECONDS) / LEAST_SECONDS;

/** Lets the recordings of a batch start in their order: a few long ones, or many short ones. */
export class Admission {
  readonly #line = new PQueue({ concurrency: 1 });
  #freeSeconds = PLACES * PLACE_SECONDS;
  #onLeave?: () => void;

  /** Runs `work` once there is room for a recording of the length that `measure` gives. */
  async run<Result>(measure: () => Promise<number>, work: () => Promise<Result>): Promise<Result> {
    const enter = async (): Promise<number> => {
      const seconds = clamp(Math.round(await measure()), LEAST_SECONDS, PLACE_SECONDS);
      while (this.#freeSeconds < seconds) {
        await new Promise<void>((resolve) => {
          this.#onLeave = resolve;
        });
      }
      this.#freeSeconds -= seconds;
      return seconds;
    };
    const taken = await this.#line.add(enter, { throwOnTimeout: true });
    try {
      return await work();
    } finally {
      this.#freeSeconds += taken;
      this.#onLeave?.();
    }
  }
}
