import { int8Product, roundRows } from "./int8.ts";
import type { Value } from "./value.ts";
import { joined, reshaped, transposed, type Weight, type Weights, zeros } from "./weights.ts";

/** A tensor that learns. It starts at `mean`, plus normal noise of this `deviation`. */
export type Parameter = (
  name: string,
  shape: readonly number[],
  start: { mean?: number; deviation?: number },
) => Value;

/** `x` times the transpose of a frozen matrix, at the graph's precision. */
export function project(x: Value, weight: Weight): Value {
  const { graph } = x;
  const y =
    graph.settings.precision === "int8"
      ? int8Product(x, weight)
      : x.matmul(graph.stored(transposed(weight)));
  y.derivative = { input: x, backward: (gradient) => project(gradient, transposed(weight)) };
  return y;
}

/** PyTorch's `Linear`, with its bias if the checkpoint has one. */
export function linear(x: Value, module: Weights): Value {
  return linears(x, module)[0];
}

/** Several linear layers on one input, computed as one product. */
export function linears(x: Value, ...modules: Weights[]): Value[] {
  return linearsBy(project, x, modules);
}

export function linearsBy(product: typeof project, x: Value, modules: Weights[]): Value[] {
  const weights = modules.map((module) => module.get("weight"));
  const widths = weights.map(({ shape }) => shape[0]);
  let y = product(x, joined(...weights));
  if (modules.some((module) => module.find("bias"))) {
    const biases = modules.map((module, i) => module.find("bias") ?? zeros(widths[i]));
    y = y.add(x.graph.stored(joined(...biases)));
  }
  return modules.length === 1 ? [y] : y.split(-1, ...widths);
}

/** The rows of a table. */
export function embedding(ids: Value, table: Weight): Value {
  const { graph } = ids;
  if (graph.settings.precision === "float32") return graph.stored(table).gather(0, ids);
  const { bytes, steps } = roundRows(table);
  const rows = graph.stored(bytes).gather(0, ids).cast("float32");
  return rows.mul(graph.stored(reshaped(steps, table.shape[0], 1)).gather(0, ids));
}

export function layerNorm(x: Value, module: Weights): Value {
  const parameters = [module.get("weight"), module.get("bias")];
  return x.op(
    "LayerNormalization",
    parameters.map((weight) => x.graph.stored(weight)),
  );
}

/** Layer normalisation with no gain. */
export function normalised(x: Value, width: number): Value {
  const ones = x.graph.constant(new Float32Array(width).fill(1));
  return x.op("LayerNormalization", [ones], { epsilon: { float: 1e-5 } });
}

export function rmsNorm(x: Value, module: Weights, epsilon: number): Value {
  const gain = x.graph.stored(module.get("weight"));
  return x.op("SimplifiedLayerNormalization", [gain], { epsilon: { float: epsilon } });
}

export function gelu(x: Value): Value {
  return x.op("Gelu");
}
