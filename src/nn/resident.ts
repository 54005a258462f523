import { bytesOf, type Elements, type Tensor } from "./tensor.ts";

/** What a thread needs to bring its copy of a resident tensor up to date. */
export interface Patch {
  id: number;
  /** The start and end in bytes of each range that `data` holds. Absent if it holds everything. */
  ranges?: Uint32Array;
}

/** One thread's copies. It is told which of them to drop with its next request. */
export interface Holder {
  dropped: number[];
}

const forgotten = new FinalizationRegistry<{ id: number; holder: Holder }>(({ id, holder }) => {
  holder.dropped.push(id);
});
let residents = 0;

/**
 * A large input that changes little from call to call, such as a key-value cache. The thread keeps
 * a copy, and is sent only what was written since. Moving the buffer there and back instead would
 * make V8 collect garbage at every few steps, and ONNX Runtime cannot read shared memory.
 */
export class Resident<Data extends Elements = Float32Array> implements Tensor<Data> {
  /** For reading. Changes must go through `write`. */
  readonly data: Data;
  shape: readonly number[];
  readonly #id = residents++;
  #holder?: Holder;
  #changed: number[] = [];

  constructor(data: Data, shape: readonly number[] = [data.length]) {
    this.data = data;
    this.shape = shape;
  }

  write(values: Data, offset: number): void {
    const start = offset * values.BYTES_PER_ELEMENT;
    bytesOf(this.data).set(bytesOf(values), start);
    if (this.#holder) this.#changed.push(start, start + values.byteLength);
  }

  /** Has the thread drop its copy now, and not when the garbage is next collected. */
  release(): void {
    forgotten.unregister(this);
    this.#holder?.dropped.push(this.#id);
    this.#holder = undefined;
  }

  /** The numbers that `holder` lacks. */
  updateFor(holder: Holder): Tensor<Elements> & { patch: Patch } {
    const { shape } = this;
    const ranges = Uint32Array.from(this.#changed.splice(0));
    if (holder !== this.#holder) {
      this.release();
      this.#holder = holder;
      forgotten.register(this, { id: this.#id, holder }, this);
      return { data: this.data, shape, patch: { id: this.#id } };
    }
    const bytes = bytesOf(this.data);
    const parts = Array.from({ length: ranges.length / 2 }, (_, n) =>
      bytes.subarray(ranges[2 * n], ranges[2 * n + 1]),
    );
    return { data: joinBytes(parts), shape, patch: { id: this.#id, ranges } };
  }
}

/** `Buffer.concat` would put a small result in a pool, and posting that copies the whole pool. */
function joinBytes(parts: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** The thread's side: its copy, after the patch. */
export function applyPatch(
  copies: Map<number, Elements>,
  { id, ranges }: Patch,
  data: Elements,
): Elements {
  const copy = ranges ? (copies.get(id) as Elements) : data;
  copies.set(id, copy);
  if (!ranges) return copy;
  const [source, target] = [bytesOf(data), bytesOf(copy)];
  for (let n = 0, offset = 0; n < ranges.length; n += 2) {
    const length = ranges[n + 1] - ranges[n];
    target.set(source.subarray(offset, offset + length), ranges[n]);
    offset += length;
  }
  return copy;
}
