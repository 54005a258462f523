import { range } from "../core/lists.ts";
import type { AttentionShape } from "./attention.ts";
import { integers } from "./integers.ts";
import { Resident } from "./resident.ts";
import type { Tensor, Tensors } from "./tensor.ts";

/** Room grows by this many positions at a time. Unused room costs a little time at every step. */
const ROOM_STEP = 64;

/** The past of a batch of sequences, in the form that `CachedAttention` reads. */
export class KeyValueCache {
  /** How many positions each row holds. Lowering one forgets the row's last tokens. */
  readonly lengths: number[] = [];
  readonly #shape: AttentionShape;
  /** Keys, then values, for each layer: [rows, heads, room, size]. */
  #planes: Resident[];
  /** How many rows, and how many positions in each, the planes have memory for. */
  #rows = 0;
  #room = 0;

  constructor(shape: AttentionShape, rows: number) {
    this.#shape = shape;
    this.#planes = range(2 * shape.layers).map(() => new Resident(new Float32Array()));
    for (let row = 0; row < rows; row++) this.addRow();
  }

  /** The graph's inputs for `steps` new tokens in every row. */
  inputs(steps: number): Tensors {
    const rows = this.lengths.length;
    const longest = Math.max(...this.lengths) + steps;
    this.#reserve(rows, longest);
    const positions = this.lengths.flatMap((length) => range(steps).map((step) => length + step));
    const inputs: Tensors = {
      positions: integers(positions, [rows, steps]),
      lasts: integers(this.lengths.map((length) => length + steps - 1)),
      longest: integers([longest], []),
    };
    for (const [index, plane] of this.#planes.entries()) {
      plane.shape = [rows, this.#shape.keyHeads, this.#room, this.#shape.headSize];
      inputs[`past${index}`] = plane;
    }
    return inputs;
  }

  /** Takes in the graph's `fresh` output: [rows, planes × heads, steps, size]. */
  append(fresh: Tensor): void {
    for (const row of this.lengths.keys()) this.#extend(row, fresh, row, fresh.shape[2]);
  }

  /** Adds a row: empty, or with the first `length` positions of one that `copyRow` gave. */
  addRow(past?: Tensor, length: number = past?.shape[2] ?? 0): void {
    this.#reserve(this.lengths.length + 1, length + 1);
    const row = this.lengths.push(0) - 1;
    if (past) this.#extend(row, past, 0, length);
  }

  /** All that a row holds, in the form of `fresh`. */
  copyRow(row: number): Tensor {
    const runs = this.#runsOf(row);
    const size = this.lengths[row] * this.#shape.headSize;
    const data = new Float32Array(runs.length * size);
    for (const [index, { plane, at }] of runs.entries()) {
      data.set(plane.data.subarray(at, at + size), index * size);
    }
    return { data, shape: [1, runs.length, this.lengths[row], this.#shape.headSize] };
  }

  /** Drops a row. The last row takes its place. */
  remove(row: number): void {
    const last = this.lengths.length - 1;
    const moved = row < last ? this.copyRow(last) : undefined;
    this.lengths[row] = 0;
    if (moved) this.#extend(row, moved, 0, moved.shape[2]);
    this.lengths.pop();
  }

  /** Frees the thread's copy. */
  release(): void {
    for (const plane of this.#planes) plane.release();
  }

  /** Where a row's room starts in every head of every plane. */
  #runsOf(row: number): { plane: Resident; at: number }[] {
    const { keyHeads, headSize } = this.#shape;
    const size = this.#room * headSize;
    const starts = range(keyHeads).map((head) => (row * keyHeads + head) * size);
    return this.#planes.flatMap((plane) => starts.map((at) => ({ plane, at })));
  }

  #extend(row: number, source: Tensor, sourceRow: number, steps: number): void {
    const [, runs, sourceSteps, size] = source.shape;
    for (const [index, { plane, at }] of this.#runsOf(row).entries()) {
      const start = (sourceRow * runs + index) * sourceSteps * size;
      plane.write(source.data.subarray(start, start + steps * size), at + this.lengths[row] * size);
    }
    this.lengths[row] += steps;
  }

  #reserve(rows: number, positions: number): void {
    if (rows <= this.#rows && positions <= this.#room) return;
    const { keyHeads, headSize } = this.#shape;
    const before = this.#room * headSize;
    this.#rows = Math.max(this.#rows, 2 ** Math.ceil(Math.log2(rows)));
    this.#room = Math.max(this.#room, Math.ceil(positions / ROOM_STEP) * ROOM_STEP);
    const after = this.#room * headSize;
    this.release();
    this.#planes = this.#planes.map((plane) => {
      const data = new Float32Array(this.#rows * keyHeads * after);
      for (let run = 0; run < this.lengths.length * keyHeads; run++) {
        data.set(plane.data.subarray(run * before, (run + 1) * before), run * after);
      }
      return new Resident(data);
    });
  }
}
