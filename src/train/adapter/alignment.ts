import { durationOf } from "../../core/audio.ts";
import type { Call, Reporter } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import { sum } from "../../core/numbers.ts";
import { MAX_CLIP_SECONDS } from "../../core/recognizer.ts";
import { readManifest } from "../../formats/manifests/read.ts";
import type { SoundConfig } from "../../models/adapter/adapter.ts";
import { soundInputs, soundVectors } from "../../models/adapter/sound-model.ts";
import type { Chat } from "../../models/llama/chat.ts";
import type { Llama } from "../../models/llama/model.ts";
import { numberOf } from "../../models/llama/network.ts";
import { integers } from "../../nn/integers.ts";
import { embedding } from "../../nn/layers.ts";
import type { Runtime } from "../../nn/runtime.ts";
import type { Tensors } from "../../nn/tensor.ts";
import { Parameters } from "../parameters.ts";
import { decodeEntries } from "../utterances.ts";
import type { FeatureCache } from "./feature-cache.ts";
import type { Example, Objective, Outcome } from "./objective.ts";
import type { TrainingData } from "./optimize.ts";

/** How far, in windows, a word is likely to be from where an even pace of speech would put it. */
const SPREAD_WINDOWS = 2;
/** Keeps the logarithm finite for a word that no window is near. */
const SMALLEST_SHARE = 1e-9;
/** One utterance in this many is held out. */
const VALIDATION_EVERY = 20;

/**
 * The first stage. Each word of a transcript should be the nearest, among the batch's words, to the
 * Q-Former's vector for some window near its place. Distances are between the language model's
 * embeddings, so the vectors come to look like words to it, at no pass through its layers.
 */
export async function alignmentLoss(
  runtime: Runtime,
  llama: Llama,
  sound: SoundConfig,
  seed: number,
): Promise<Objective> {
  const parameters = new Parameters(seed);
  const options = { name: "alignment", keepsScratch: true };
  const network = await runtime.load<Outcome>(options, (graph) => {
    const vectors = soundVectors(graph, sound, parameters.on(graph));
    const table = llama.weights.get("model.embed_tokens.weight");
    const words = embedding(graph.input("words", ["words"], "int32"), table);
    // Half the negated squared distance, but for a term that is the same for all words.
    const closeness = vectors
      .matmulTransposed(words)
      .add(words.mul(words).sum().reshape(1, -1).mul(-0.5));
    const heard = graph.input("nearness", ["tokens", "sounds"]).matmul(closeness.softmax());
    const own = heard.mul(graph.input("spelling", ["tokens", "words"])).sum();
    parameters.differentiate(own.add(SMALLEST_SHARE).op("Log").mul(-1), graph.scalar(1));
  });
  return {
    parameters,
    run: (batch, call) => network.run({ ...parameters.tensors, ...inputsOf(batch, sound) }, call),
    release: () => network.release(),
  };
}

function inputsOf(batch: readonly Example[], sound: SoundConfig): Tensors {
  const sounds = batch.flatMap(({ positions }) =>
    positions.filter((one) => typeof one !== "number"),
  );
  const tokens = batch.flatMap(({ positions, replyAt }) => positions.slice(replyAt).map(numberOf));
  const words = [...new Set(tokens)];
  const spelling = new Float32Array(tokens.length * words.length);
  for (const [row, token] of tokens.entries())
    spelling[row * words.length + words.indexOf(token)] = 1;

  const nearness = new Float32Array(tokens.length * sounds.length);
  let corner = 0;
  for (const { positions, replyAt: windows } of batch) {
    const count = positions.length - windows;
    for (let token = 0; token < count; token++, corner += sounds.length) {
      nearness.set(bell(((token + 0.5) * windows) / count - 0.5, windows), corner);
    }
    corner += windows;
  }
  return {
    ...soundInputs(sounds, sound),
    words: integers(words),
    spelling: { data: spelling, shape: [tokens.length, words.length] },
    nearness: { data: nearness, shape: [tokens.length, sounds.length] },
  };
}

/** Shares of `length` windows that add up to 1. */
function bell(centre: number, length: number): number[] {
  const heights = Array.from({ length }, (_, at) =>
    Math.exp(-(((at - centre) / SPREAD_WINDOWS) ** 2) / 2),
  );
  const total = sum(heights);
  return heights.map((height) => height / total);
}

/** The utterances that have text and fit Whisper's window. */
export async function dataOfManifests(
  paths: readonly string[],
  chat: Chat,
  features: FeatureCache,
  options: Call & Reporter,
): Promise<TrainingData> {
  const data: TrainingData = { train: [], validation: [] };
  const entries = (await Promise.all(paths.map((path) => readManifest(path)))).flat();
  let done = 0;
  for await (const [{ text = "" }, speech] of decodeEntries(entries, options)) {
    done++;
    options.onProgress?.({ label: "Encoding", done, total: entries.length, unit: "items" });
    const seconds = durationOf(speech);
    if (!text.trim() || seconds === 0 || seconds > MAX_CLIP_SECONDS) continue;
    const windows = await features({ speech });
    // Speech shows no capitals, and every word gets the same token wherever it stands.
    const words = chat.tokensOf(` ${text.trim().toLowerCase()}`);
    const split = done % VALIDATION_EVERY === 0 ? data.validation : data.train;
    split.push([{ positions: [...windows, ...words], replyAt: windows.length }]);
  }
  if (data.train.length > 0) return data;
  const wanted = `utterance with text of up to ${MAX_CLIP_SECONDS} s`;
  throw new PachatError("bad-input", `There is no ${wanted} in ${paths.join(" or ")}.`);
}
