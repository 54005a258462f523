import { Random } from "../core/random.ts";
import { gradients } from "../nn/gradients.ts";
import type { Graph } from "../nn/graph.ts";
import type { Parameter } from "../nn/layers.ts";
import { sizeOf, type Tensor } from "../nn/tensor.ts";
import type { Value } from "../nn/value.ts";

/** The tensors that learn. A graph takes them as inputs, and gives one gradient for them all. */
export class Parameters {
  /** In the order in which they stand in the gradient. */
  readonly tensors: Record<string, Tensor> = {};
  readonly #inputs: Value[] = [];
  readonly #seed: number;

  constructor(seed: number) {
    this.#seed = seed;
  }

  get count(): number {
    return Object.values(this.tensors).reduce((count, { data }) => count + data.length, 0);
  }

  /** What a model's definition calls to get a tensor that learns. */
  on(graph: Graph): Parameter {
    return (name, shape, { mean = 0, deviation = 0 }) => {
      const random = new Random(this.#seed, name);
      const data = new Float32Array(sizeOf(shape)).fill(mean);
      if (deviation > 0) data.set(data.map((value) => value + deviation * random.normal()));
      this.tensors[name] = { data, shape };
      const input = graph.input(name, shape);
      this.#inputs.push(input);
      return input;
    };
  }

  /** Ends the graph with its outputs `losses`, and `gradient`: that of their sum times `seed`. */
  differentiate(losses: Value, seed: Value): void {
    const { graph } = losses;
    const parts = gradients(losses, seed, this.#inputs).map((part) => part.reshape(-1));
    graph.output("losses", losses);
    graph.output("gradient", graph.op("Concat", parts, { axis: 0 }));
  }

  /** Takes over those of its tensors that `source` has. */
  assign(source: (name: string) => Float32Array | undefined): void {
    for (const [name, { data }] of Object.entries(this.tensors)) data.set(source(name) ?? data);
  }
}
