import { PachatError } from "../../../core/errors.ts";
import type { Calibration, SpeakerEncoder } from "../../../core/speakers.ts";
import type { Graph } from "../../../nn/graph.ts";
import type { Runtime } from "../../../nn/runtime.ts";
import { readSafetensors } from "../../../nn/safetensors.ts";
import type { Tensor } from "../../../nn/tensor.ts";
import type { Value } from "../../../nn/value.ts";
import { Weights } from "../../../nn/weights.ts";
import { embedClips } from "../embed-clips.ts";
import { samplesOf } from "../filterbanks.ts";
import { framesOfInput } from "./features.ts";
import { VIEWS, voiceStatistics } from "./network.ts";
import { againstCohort } from "./similarity.ts";

/** Marks a file of these weights. A change to the features or the network needs a new one. */
export const FORMAT = "pachat-speakers-2";

/** Measured for the shipped weights, as docs/speakers.md says. */
const CALIBRATION: Calibration = {
  halfSeconds: 1.8,
  oneSpeaker: 0.625,
  inNoise: 0.15,
  name: 0.345,
  margin: 0.15,
  background: -0.05,
  plausible: 0.16,
};

/** The speaker model that `pachat train speakers` makes. */
export async function loadBuiltin(
  runtime: Runtime,
  path: string,
): Promise<Omit<SpeakerEncoder, "id">> {
  const { tensors, metadata } = readSafetensors(path);
  if (metadata.format !== FORMAT) {
    throw new PachatError("bad-input", `${path} was not made by "pachat train speakers".`);
  }
  const weights = new Weights(tensors);
  const embed = await loadEmbedding(runtime, weights);
  return { calibration: CALIBRATION, embed, similarity: againstCohort(weights) };
}

export async function loadEmbedding(
  runtime: Runtime,
  weights: Weights,
): Promise<SpeakerEncoder["embed"]> {
  const network = await runtime.load<{ embedding: Tensor }>(
    { name: "voiceprints", precision: "float32", spread: true },
    (graph) => defineEncoder(graph, weights),
  );
  return (clips, call) =>
    embedClips(clips, async (part) => (await network.run(samplesOf(part), call)).embedding.data);
}

function defineEncoder(graph: Graph, weights: Weights): void {
  const frames = framesOfInput(graph);
  const [voice, setting] = VIEWS.map((view) => {
    const stored = (name: string): Value => graph.stored(weights.at(view).get(name));
    const { all } = voiceStatistics(view, frames, 1, stored);
    return all.sub(stored("centre")).matmul(stored("directions")).op("LpNormalization");
  });
  graph.output("embedding", voice.concat(-1, setting));
}
