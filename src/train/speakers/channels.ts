import { byTelephone } from "../../audio/augment.ts";
import { resample } from "../../audio/resample.ts";
import { type Audio, excerpt, SAMPLE_RATE } from "../../core/audio.ts";
import type { Call } from "../../core/call.ts";
import { unitLength } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import type { ManifestEntry } from "../../formats/manifests/read.ts";
import type { Models } from "../../models/open-models.ts";
import { loadEmbedding } from "../../models/voiceprints/builtin/encoder.ts";
import { weighed, without } from "../../models/voiceprints/builtin/similarity.ts";
import { KOKORO_NAMES } from "../../models/voices/names.ts";
import { stackRows, type Tensor } from "../../nn/tensor.ts";
import type { Weights } from "../../nn/weights.ts";
import { decodeEntries } from "../utterances.ts";
import { meanRow } from "./discriminant.ts";

/** A mean over so many people, and so much speech by each, is steady. */
const SPEAKERS = 300;
const CLIP_SECONDS = 4;
/** Kokoro's voices for other languages, so that the English ones remain a fair test. */
const SYNTHETIC_VOICES = KOKORO_NAMES.filter((name) => !/^[ab]/.test(name));
const SENTENCES = [
  "The ferry leaves when the tide is high.",
  "Would you pass me that blue umbrella?",
  "Our neighbours are painting their garage.",
];

/**
 * The directions in which a telephone line and a synthesiser move every voice alike, as orthogonal
 * rows of unit length.
 */
export async function fitChannels(
  models: Models,
  weights: Weights,
  speakers: ReadonlyMap<string, ManifestEntry[]>,
  call: Call,
): Promise<Tensor> {
  const embed = await loadEmbedding((await models.context()).runtime, weights);
  const clips: Audio[] = [];
  const chosen = new Random("channels").shuffled([...speakers.values()]).slice(0, SPEAKERS);
  for await (const [, clip] of decodeEntries(
    chosen.map(([first]) => first),
    call,
  )) {
    clips.push(excerpt(clip, { start: 0, end: CLIP_SECONDS }));
  }
  const centreOf = async (heard: readonly Audio[]): Promise<Float32Array> =>
    meanRow((await embed(heard, call)).map(({ vector }) => weighed(vector)));
  const synthesised = await Promise.all(
    SYNTHETIC_VOICES.map(async (name, n) => {
      const synthesizer = await models.synthesizer(name);
      return resample(await synthesizer.speak(SENTENCES[n % SENTENCES.length], call), SAMPLE_RATE);
    }),
  );
  const clean = await centreOf(clips);
  const directions: Float32Array[] = [];
  for (const heard of [clips.map((clip) => byTelephone(clip)), synthesised]) {
    const shift = (await centreOf(heard)).map((value, i) => value - clean[i]);
    directions.push(unitLength(without(directions, shift)));
  }
  return stackRows(directions);
}
