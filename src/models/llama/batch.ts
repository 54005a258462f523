import { setImmediate } from "node:timers/promises";
import type { KeyValueCache } from "../../nn/key-value-cache.ts";
import type { Tensor } from "../../nn/tensor.ts";
import type { LlamaNetwork } from "./network.ts";

/** One reply's place in the batch. */
export interface Seat {
  /** The logits after one more token. */
  next(token: number): Promise<Float32Array>;
  leave(): void;
}

interface Member {
  /** Its prompt's keys and values, until it has a row. */
  past?: Tensor;
  request?: { token: number; resolve(logits: Float32Array): void; reject(error: unknown): void };
  left: boolean;
}

/** Replies that are written together, a token each per step. They come and go between steps. */
export class Batch {
  readonly #network: LlamaNetwork;
  #cache: KeyValueCache;
  /** In the order of the cache's rows. */
  readonly #members: Member[] = [];
  readonly #joining: Member[] = [];
  #running = false;

  constructor(network: LlamaNetwork) {
    this.#network = network;
    this.#cache = network.cache(0);
  }

  join(past: Tensor): Seat {
    const member: Member = { past, left: false };
    this.#joining.push(member);
    return {
      next: (token) =>
        new Promise((resolve, reject) => {
          member.request = { token, resolve, reject };
          void this.#run();
        }),
      leave: () => {
        member.left = true;
        void this.#run();
      },
    };
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    for (;;) {
      // All who got logits from the last step now have the time to ask for the next.
      await setImmediate();
      this.#reseat();
      if (!this.#members.some(({ request }) => request)) break;
      await this.#step();
    }
    this.#running = false;
  }

  #reseat(): void {
    for (let row = this.#members.length - 1; row >= 0; row--) {
      if (!this.#members[row].left) continue;
      this.#cache.remove(row);
      this.#members.copyWithin(row, -1).pop();
      if (this.#members.length > 0) continue;
      this.#cache.release();
      this.#cache = this.#network.cache(0);
    }
    for (const member of this.#joining.splice(0)) {
      if (member.left || !member.past) continue;
      this.#cache.addRow(member.past);
      member.past = undefined;
      this.#members.push(member);
    }
  }

  /** A member that has not asked rides along, and forgets the token afterwards. */
  async #step(): Promise<void> {
    const requests = this.#members.map(({ request }) => request);
    for (const member of this.#members) member.request = undefined;
    try {
      const rows = requests.map((request) => [request?.token ?? 0]);
      const logits = await this.#network.step(this.#cache, rows, rows.length);
      for (const [row, request] of requests.entries()) {
        if (request) request.resolve(logits[row]);
        else this.#cache.lengths[row]--;
      }
    } catch (error) {
      for (const request of requests) request?.reject(error);
    }
  }
}
