import type { Call, Reporter } from "../../core/call.ts";
import { groupBy, range } from "../../core/lists.ts";
import { mean, sum } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { POOLED, type View, voiceStatistics } from "../../models/voiceprints/builtin/network.ts";
import type { Graph } from "../../nn/graph.ts";
import { normalised, type Parameter } from "../../nn/layers.ts";
import type { Runtime } from "../../nn/runtime.ts";
import type { Tensor } from "../../nn/tensor.ts";
import type { Value } from "../../nn/value.ts";
import { AdamW, learningRate } from "../adamw.ts";
import { Parameters } from "../parameters.ts";
import { type Example, frameCount, framesOfExamples, inputsOf, randomColour } from "./examples.ts";
import { Muon } from "./muon.ts";
import type { Take } from "./takes.ts";

const BATCH = 128;
/** 1.2 s. Short examples are hard ones, and they are cheap. */
const EXAMPLE_FRAMES = 80;
const PEAK_RATE = 5e-3;
/** The width of the classifier's input. The classifier is thrown away after training. */
const EMBEDDING = 128;
/** Additive-margin softmax (Wang et al. 2018): the right voice must win by `margin` in cosine. */
const SOFTMAX = { scale: 24, margin: 0.15 };
/** A voice gets one more turn in each round for every so many frames, 3 s, that it has. */
const FRAMES_PER_TURN = 200;
const MAX_TURNS = 5;

export interface FitOptions extends Call, Reporter {
  steps: number;
  seed: number;
}

/** Teaches the network to tell the takes' voices apart. Gives its weights and each step's loss. */
export async function fitNetwork(
  runtime: Runtime,
  view: View,
  takes: readonly Take[],
  options: FitOptions,
): Promise<{ weights: Record<string, Tensor>; losses: number[] }> {
  const { steps, seed } = options;
  const voices = [...groupBy(takes, ({ voice }) => voice).values()];
  const parameters = new Parameters(seed);
  const network = await runtime.load<{ losses: Tensor; gradient: Tensor }>(
    { name: "voice-training", precision: "float32" },
    (graph) => {
      const losses = classifierLosses(graph, view, voices.length, parameters.on(graph));
      parameters.differentiate(losses, graph.constant(new Float32Array(BATCH).fill(1 / BATCH)));
    },
  );
  const update = await optimiser(runtime, Object.values(parameters.tensors), options);
  const examples = endlessExamples(voices, new Random(seed));
  const losses: number[] = [];
  for (let step = 1; step <= steps; step++) {
    const batch = range(BATCH).map(() => examples.next().value);
    const voice = { data: Int32Array.from(batch, ({ take }) => take.voice), shape: [BATCH] };
    const inputs = { ...parameters.tensors, ...inputsOf(batch, EXAMPLE_FRAMES), voice };
    const outputs = await network.run(inputs, options);
    await update(outputs.gradient.data, step);
    losses.push(mean(outputs.losses.data));
    options.onProgress?.({
      label: `Training the ${view} view`,
      done: step,
      total: steps,
      unit: "items",
    });
  }
  const kept = Object.entries(parameters.tensors).filter(
    ([name]) => !name.startsWith("classifier"),
  );
  return { weights: Object.fromEntries(kept), losses };
}

function classifierLosses(graph: Graph, view: View, voices: number, parameter: Parameter): Value {
  const acrossBatch = (x: Value): Value => normalised(x.transpose(1, 0), BATCH).transpose(1, 0);
  const { pooled } = voiceStatistics(view, framesOfExamples(graph), BATCH, parameter);
  const narrowing = parameter("classifier.input", [POOLED, EMBEDDING], { deviation: 0.02 });
  const embeddings = normalised(acrossBatch(acrossBatch(pooled).matmul(narrowing)), EMBEDDING);
  const centres = parameter("classifier.voices", [voices, EMBEDDING], { deviation: 0.05 });

  const { scale, margin } = SOFTMAX;
  const logits = embeddings.matmulTransposed(normalised(centres, EMBEDDING), scale / EMBEDDING);
  const voice = graph.input("voice", [BATCH], "int32");
  const handicap = graph.constant(Float32Array.of(0, -scale * margin));
  const margins = voice.cast("int64").op("OneHot", [graph.integers(voices), handicap]);
  return graph.ops(2, "SoftmaxCrossEntropyLoss", [logits.add(margins), voice], {
    reduction: "none",
  })[0];
}

/** Muon for every matrix but the last, the voices' centres, whose rows learn apart by Adam. */
async function optimiser(
  runtime: Runtime,
  tensors: Tensor[],
  options: FitOptions,
): Promise<(gradient: Float32Array, step: number) => Promise<void>> {
  const [matrices, centres] = [tensors.slice(0, -1), tensors[tensors.length - 1]];
  const muons = await Promise.all(matrices.map((matrix) => Muon.of(runtime, matrix)));
  const adam = new AdamW(centres.data.length);
  const startOf = (n: number): number => sum(tensors.slice(0, n).map(({ data }) => data.length));
  return async (gradient, step) => {
    const rate = learningRate(PEAK_RATE, step, options.steps);
    adam.update([centres], gradient.subarray(startOf(matrices.length)), rate, step);
    await Promise.all(
      muons.map((muon, n) =>
        muon.update(gradient.slice(startOf(n), startOf(n + 1)), rate, options),
      ),
    );
  };
}

function* endlessExamples(voices: Take[][], random: Random): Generator<Example, never> {
  const round = voices.flatMap((takes) => {
    const turns = Math.min(MAX_TURNS, Math.ceil(frameCount(takes[0]) / FRAMES_PER_TURN));
    return range(turns).map(() => takes);
  });
  for (;;) {
    for (const takes of random.shuffled(round)) {
      const take = random.pick(takes);
      const start = random.below(Math.max(0, frameCount(take) - EXAMPLE_FRAMES));
      yield { take, start, colour: randomColour(random) };
    }
  }
}
