import { range } from "../../core/lists.ts";
import { CachedAttention } from "../../nn/attention.ts";
import type { Graph } from "../../nn/graph.ts";
import { embedding, layerNorm, linear, project } from "../../nn/layers.ts";
import type { Tensor } from "../../nn/tensor.ts";
import type { Value } from "../../nn/value.ts";
import { computed, reshaped, transposed, type Weights } from "../../nn/weights.ts";
import { mlpBlock, selfAttentionBlock } from "./blocks.ts";
import type { WhisperCheckpoint } from "./config.ts";
import { inputMemory, type Recall } from "./memory.ts";

/** The parts of a `Prediction` for each window, and the keys and values of its new tokens. */
export interface Step {
  text: Tensor<BigInt64Array>;
  textScore: Tensor;
  control: Tensor;
  focus: Tensor;
  fresh: Tensor;
}

/** One step for a batch of windows: from new tokens for each to what follows the last. */
export function defineDecoder(graph: Graph, whisper: WhisperCheckpoint): void {
  const { logits, focus } = decode(graph, whisper);
  const { end, noTimestamps } = whisper.tokens;
  const [vocabularySize] = whisper.weights.get("decoder.embed_tokens.weight").shape;
  const ban = computed(`ban of ${whisper.suppressed}`, [vocabularySize], () => {
    const penalties = new Float32Array(vocabularySize);
    for (const token of whisper.suppressed) if (token < end) penalties[token] = -1e9;
    return penalties;
  });
  // Choosing among the words here keeps 50,000 numbers a row from being copied out.
  const [text, control] = logits
    .add(graph.stored(ban))
    .op("LogSoftmax")
    .split(-1, end, noTimestamps - end, vocabularySize - noTimestamps);
  graph.output("text", text.op("ArgMax", [], { axis: -1 }), "int64");
  graph.output("textScore", text.max());
  graph.output("control", control);
  graph.output("focus", focus);
}

/** `focus` is [batch, 1, frames]: where in the speech the alignment heads look. */
export function decode(graph: Graph, whisper: WhisperCheckpoint): { logits: Value; focus: Value } {
  const weights = whisper.weights.at("decoder");
  const vocabulary = weights.get("embed_tokens.weight");
  const recall = inputMemory(graph, whisper.width);
  const past = new CachedAttention(graph, whisper.decoder);
  const followers: Value[] = [];

  const positions = graph.stored(weights.get("embed_positions.weight")).gather(0, past.positions);
  let x = embedding(graph.input("tokens", ["batch", "steps"], "int32"), vocabulary).add(positions);
  for (const index of range(whisper.decoder.layers)) {
    const layer = weights.at("layers", index);
    x = selfAttentionBlock(x, layer, (...operands) => past.attend(...operands));
    const heard = crossAttention(
      layerNorm(x, layer.at("encoder_attn_layer_norm")),
      layer.at("encoder_attn"),
      recall,
      whisper,
    );
    x = mlpBlock(x.add(heard.result), layer);

    // Counted from the end, these are the heads of the last token.
    const heads = whisper.alignmentHeads
      .filter(([at]) => at === index)
      .map(([, head]) => head - whisper.decoder.heads);
    if (heads.length > 0) followers.push(heard.weights.gather(1, graph.integers(...heads)));
  }
  return {
    logits: project(layerNorm(x.slice(1, -1), weights.at("layer_norm")), vocabulary),
    focus: graph.op("Concat", followers, { axis: 1 }).mean(1),
  };
}

/** (q Kᵀ) V for K = E Wkᵀ and V = E Wvᵀ, computed as ((q Wk) Eᵀ) E Wvᵀ. */
function crossAttention(
  x: Value,
  module: Weights,
  recall: Recall,
  { width, decoder: { heads, headSize } }: WhisperCheckpoint,
): { result: Value; weights: Value } {
  const { graph } = x;
  const [toKeys, toValues] = ["k_proj", "v_proj"].map((name) =>
    reshaped(module.at(name).get("weight"), heads, headSize, width),
  );
  const queries = linear(x, module.at("q_proj")).reshape(-1, heads, headSize);
  const byWindow = graph.once("queries by window", () =>
    x.shape(0, 1).concat(0, graph.integers(-1, width)),
  );
  const folded = perHead(queries, graph.stored(toKeys), headSize ** -0.5);
  const { weights, recalled } = recall(folded.op("Reshape", [byWindow]));
  const doubled = perHead(
    recalled.reshape(-1, heads, width),
    graph.stored(transposed(toValues)),
    2,
  );
  const values = doubled.div(2).op("Reshape", [byWindow]);
  const result = linear(values.add(graph.stored(module.get("v_proj.bias"))), module.at("out_proj"));
  return { result, weights };
}

/**
 * Multiplies each head of `x` by its own matrix, and by `scale`. With a scale of 1, a batch of one
 * would take another kernel, round differently, and could give other words than a larger batch.
 */
function perHead(x: Value, matrices: Value, scale: number): Value {
  const product = x
    .transpose(1, 0, 2)
    .op("ms.FusedMatMul", [matrices], { alpha: { float: scale } });
  return product.transpose(1, 0, 2);
}
