import { range } from "../../core/lists.ts";
import type { Graph } from "../../nn/graph.ts";
import { gelu, layerNorm } from "../../nn/layers.ts";
import type { Tensor, Tensors } from "../../nn/tensor.ts";
import type { Value } from "../../nn/value.ts";
import type { Weights } from "../../nn/weights.ts";
import { mlpBlock, selfAttentionBlock } from "./blocks.ts";
import type { WhisperCheckpoint } from "./config.ts";
import { logMel } from "./log-mel.ts";
import { outputMemory } from "./memory.ts";

/** A fifth of the frames at a time gives the same numbers in less memory, and stays in the cache. */
const MLP_PARTS = 5;

/** The first `kept` frames as `states`. All the rest is the decoder's memory of the speech. */
export type Encoded = Tensors & { states: Tensor };

/** From `samples` and `kept` to `Encoded`. */
export function defineEncoder(graph: Graph, whisper: WhisperCheckpoint): void {
  const samples = graph.input("samples", [1, 1, "length"]);
  const states = encode(logMel(samples, whisper.melBands), whisper);
  graph.output("states", states.slice(1, 0, graph.input("kept", [1], "int64")));
  outputMemory(states);
}

function encode(mels: Value, whisper: WhisperCheckpoint): Value {
  const { graph } = mels;
  const weights = whisper.weights.at("encoder");
  const attend = (...operands: Value[]): Value =>
    graph.op("ms.MultiHeadAttention", operands, { num_heads: whisper.encoder.heads });

  const convolved = convolve(convolve(mels, weights.at("conv1"), 1), weights.at("conv2"), 2);
  let x = convolved.transpose(0, 2, 1);
  x = x.add(graph.stored(weights.get("embed_positions.weight")).slice(0, 0, x.shape(1, 2)));
  for (const index of range(whisper.encoder.layers)) {
    const layer = weights.at("layers", index);
    x = inParts(selfAttentionBlock(x, layer, attend), (part) => mlpBlock(part, layer));
  }
  return layerNorm(x, weights.at("layer_norm"));
}

/** Applies a step that takes each frame by itself. */
function inParts(x: Value, step: (frames: Value) => Value): Value {
  const parts = x.graph.ops(MLP_PARTS, "Split", [x], { axis: 1, num_outputs: MLP_PARTS });
  return x.graph.op("Concat", parts.map(step), { axis: 1 });
}

function convolve(x: Value, module: Weights, stride: number): Value {
  const parameters = ["weight", "bias"].map((name) => x.graph.stored(module.get(name)));
  return gelu(x.op("Conv", parameters, { pads: [1, 1], strides: [stride] }));
}
