import type { Call } from "../../core/call.ts";
import type { AttentionShape } from "../../nn/attention.ts";
import { integers } from "../../nn/integers.ts";
import { KeyValueCache } from "../../nn/key-value-cache.ts";
import { Resident } from "../../nn/resident.ts";
import type { Network, NetworkCall } from "../../nn/runtime.ts";
import { type Elements, rowOf, stackRows, type Tensor, type Tensors } from "../../nn/tensor.ts";
import type { Step } from "./decoder.ts";
import type { Decoding, Prediction } from "./decoding.ts";

interface Row {
  decoding: Decoding<unknown>;
  /** The token to feed next. */
  token: number;
  memory: Tensors;
  /** The keys and values of its prompt. */
  past: Tensor;
  signal?: AbortSignal;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/**
 * Windows of one length that are decoded together, a token each per step, so that the weights are
 * read once for all. They come and go between steps, and no row's numbers depend on the others.
 */
export class DecodingBatch {
  /** How many windows it has in hand. */
  size = 0;
  readonly #network: Network<Step>;
  readonly #shape: AttentionShape;
  readonly #call: NetworkCall;
  readonly #joining: Row[] = [];
  #rows: Row[] = [];
  #running = false;

  constructor(network: Network<Step>, shape: AttentionShape, call: NetworkCall) {
    this.#network = network;
    this.#shape = shape;
    this.#call = call;
  }

  decode<Result>(decoding: Decoding<Result>, memory: Tensors, { signal }: Call): Promise<Result> {
    this.size++;
    return this.#join(decoding, memory, signal).finally(() => this.size--);
  }

  /** The prompt is read alone, as the cache takes several tokens at once only for a single row. */
  async #join<Result>(
    decoding: Decoding<Result>,
    memory: Tensors,
    signal?: AbortSignal,
  ): Promise<Result> {
    const cache = new KeyValueCache(this.#shape, 1);
    let next = decoding.next();
    while (!next.done && typeof next.value !== "number") {
      const [prediction] = await this.#predict(cache, memory, [next.value]);
      next = decoding.next(prediction);
    }
    cache.release();
    if (next.done) return next.value;
    const row = { decoding, token: next.value as number, memory, past: cache.copyRow(0), signal };
    return new Promise((resolve, reject) => {
      this.#joining.push({ ...row, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    const cache = new KeyValueCache(this.#shape, 0);
    const memories = new Memories();
    try {
      while (this.#rows.length + this.#joining.length > 0) {
        for (const row of this.#joining.splice(0)) {
          cache.addRow(row.past);
          this.#rows.push(row);
        }
        for (const index of (await this.#step(cache, memories)).reverse()) {
          cache.remove(index);
          this.#rows.copyWithin(index, -1).pop();
        }
      }
    } catch (error) {
      for (const row of [...this.#rows, ...this.#joining.splice(0)]) row.reject(error);
      this.#rows = [];
    }
    cache.release();
    memories.release();
    this.#running = false;
  }

  /** Gives the rows that have ended. */
  async #step(cache: KeyValueCache, memories: Memories): Promise<number[]> {
    const rows = this.#rows;
    const memory = memories.stack(rows.map((row) => row.memory));
    const tokens = rows.map(({ token }) => [token]);
    const predictions = await this.#predict(cache, memory, tokens);
    return rows.flatMap((row, index) => {
      const { done, value } = row.decoding.next(predictions[index]);
      if (row.signal?.aborted) row.reject(row.signal.reason);
      else if (done) row.resolve(value);
      else row.token = value as number;
      return done || row.signal?.aborted ? [index] : [];
    });
  }

  async #predict(cache: KeyValueCache, memory: Tensors, rows: number[][]): Promise<Prediction[]> {
    const steps = rows[0].length;
    const inputs = {
      ...cache.inputs(steps),
      ...memory,
      tokens: integers(rows.flat(), [rows.length, steps]),
    };
    const { text, textScore, control, focus, fresh } = await this.#network.run(inputs, this.#call);
    cache.append(fresh);
    return rows.map((_, row) => ({
      text: Number(text.data[row]),
      textScore: textScore.data[row],
      control: rowOf(control, row),
      focus: rowOf(focus, row).slice(),
    }));
  }
}

/** The rows' memories as one tensor of each name. Only the rows that changed are copied. */
class Memories {
  readonly #stacked: Record<string, Resident<Elements>> = {};
  #held: Tensors[] = [];

  stack(memories: Tensors[]): Tensors {
    for (const [name, { data, shape }] of Object.entries(memories[0])) {
      const rows = memories.map((memory) => memory[name].data);
      if ((this.#stacked[name]?.data.length ?? 0) < rows.length * data.length) {
        this.#stacked[name]?.release();
        this.#stacked[name] = new Resident(stackRows(rows).data);
      }
      this.#stacked[name].shape = [rows.length, ...shape.slice(1)];
      for (const [index, row] of rows.entries()) {
        if (memories[index] !== this.#held[index])
          this.#stacked[name].write(row, index * row.length);
      }
    }
    this.#held = memories;
    return this.#stacked;
  }

  release(): void {
    for (const stacked of Object.values(this.#stacked)) stacked.release();
  }
}
