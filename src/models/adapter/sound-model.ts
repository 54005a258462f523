import type { Graph } from "../../nn/graph.ts";
import { integers } from "../../nn/integers.ts";
import { normalised, type Parameter } from "../../nn/layers.ts";
import { sizeOf, stackRows, type Tensors } from "../../nn/tensor.ts";
import type { Value } from "../../nn/value.ts";
import type { SoundConfig } from "./adapter.ts";

/** What the frozen encoders give for one position of a prompt: a window of frames, or a voiceprint. */
export interface Features {
  kind: "speech" | "voice";
  read(): Float32Array;
}

/** About the size of one number in a language model's token embeddings. */
const OUTPUT_SCALE = 0.1;
const FEED_FORWARD_RATIO = 4;
/** QuickGelu at this slope is within 0.02 of GELU. */
const GELU_SLOPE = 1.702;

/** [sounds, the language model's width], for the inputs that `soundInputs` gives. */
export function soundVectors(graph: Graph, config: SoundConfig, parameter: Parameter): Value {
  const { window, frameWidth, voiceprintWidth, outputWidth } = config;
  const layers = new Layers(parameter);
  const frames = graph.input("frames", ["windows", window, frameWidth]);
  const voiceprints = graph.input("voiceprints", ["voices", voiceprintWidth]);
  const speech = qFormer(frames, config, layers);
  const voices = voiceprints.mul(Math.sqrt(voiceprintWidth));
  return layers
    .linear(speech, "speech_projection", config.width, outputWidth)
    .concat(0, layers.linear(voices, "speaker_projection", voiceprintWidth, outputWidth))
    .gather(0, graph.input("picks", ["sounds"], "int32"))
    .mul(OUTPUT_SCALE);
}

export function soundInputs(sounds: readonly Features[], config: SoundConfig): Tensors {
  const windows = sounds.filter(({ kind }) => kind === "speech");
  const voices = sounds.filter(({ kind }) => kind === "voice");
  // A row of zeros closes each kind, since not every operator takes an empty tensor.
  const stacked = (rows: Features[], ...shape: number[]): Tensors[string] =>
    stackRows([...rows.map((row) => row.read()), new Float32Array(sizeOf(shape))], shape);
  const rows = [...windows, undefined, ...voices];
  return {
    frames: stacked(windows, config.window, config.frameWidth),
    voiceprints: stacked(voices, config.voiceprintWidth),
    picks: integers(sounds.map((sound) => rows.indexOf(sound))),
  };
}

/** SALMONN's window-level Q-Former: BERT layers in which one query attends to each window. */
function qFormer(windows: Value, config: SoundConfig, layers: Layers): Value {
  const { width, frameWidth, heads } = config;
  const frames = normalised(windows, frameWidth);
  let query = layers
    .parameter("query", [1, width], { deviation: 1 })
    .op("Expand", [windows.shape(0, 1).concat(0, windows.graph.integers(width))]);

  for (let layer = 0; layer < config.layers; layer++) {
    const linear = (x: Value, name: string, from = width, to = width): Value =>
      layers.linear(x, `layers.${layer}.${name}`, from, to);
    const residual = (update: Value, name: string): Value =>
      layers.norm(query.add(update), `layers.${layer}.${name}`, width);

    // A lone query's attention to itself is a linear layer.
    query = residual(linear(query, "self"), "self_norm");
    const [keys, values] = ["key", "value"].map((name) =>
      layers.weight(`layers.${layer}.${name}`, frameWidth, width).reshape(heads, -1, frameWidth),
    );
    const heard = attend(linear(query, "query"), frames, keys, values, config);
    query = residual(linear(heard, "output"), "cross_norm");
    const hidden = linear(query, "up", width, FEED_FORWARD_RATIO * width);
    const active = hidden.op("ms.QuickGelu", [], { alpha: { float: GELU_SLOPE } });
    query = residual(linear(active, "down", FEED_FORWARD_RATIO * width), "feed_forward_norm");
  }
  return query;
}

/**
 * Attention by one query to the frames of its window. `keys` and `values` are each head's weights.
 * They are applied to the query and to the mix of frames, which gives what applying them to every
 * frame would, at a seventeenth of the work.
 */
function attend(
  queries: Value,
  frames: Value,
  keys: Value,
  values: Value,
  { width, heads }: SoundConfig,
): Value {
  const headSize = width / heads;
  // Between [windows, heads, …] and [heads, windows, …].
  const swapped = (x: Value): Value => x.transpose(1, 0, 2);
  const sought = swapped(swapped(queries.reshape(-1, heads, headSize)).matmul(keys));
  const mixed = sought
    .matmulTransposed(frames, headSize ** -0.5)
    .softmax()
    .matmul(frames);
  return swapped(swapped(mixed).matmulTransposed(values)).reshape(-1, width);
}

/** Layers that learn, on matrices with one row for each item. */
class Layers {
  readonly parameter: Parameter;

  constructor(parameter: Parameter) {
    this.parameter = parameter;
  }

  weight(name: string, from: number, to: number): Value {
    return this.parameter(`${name}.weight`, [to, from], { deviation: (3 * from) ** -0.5 });
  }

  linear(x: Value, name: string, from: number, to: number): Value {
    const y = x.matmulTransposed(this.weight(name, from, to));
    return y.add(this.#forEachRow(y, `${name}.bias`, to, 0));
  }

  norm(x: Value, name: string, width: number): Value {
    const y = normalised(x, width);
    const gain = this.#forEachRow(y, `${name}.weight`, width, 1);
    return y.mul(gain).add(this.#forEachRow(y, `${name}.bias`, width, 0));
  }

  #forEachRow(matrix: Value, name: string, width: number, mean: number): Value {
    return this.parameter(name, [width], { mean }).op("Expand", [matrix.shape()]);
  }
}
