import { Babble, degrade } from "../../audio/augment.ts";
import { resample } from "../../audio/resample.ts";
import { type Audio, durationOf, excerpt, joinAudio, SAMPLE_RATE } from "../../core/audio.ts";
import type { Call, Reporter } from "../../core/call.ts";
import { Random } from "../../core/random.ts";
import type { ManifestEntry } from "../../formats/manifests/read.ts";
import { framesOfInput } from "../../models/voiceprints/builtin/features.ts";
import { withoutSilence } from "../../models/voiceprints/embed-clips.ts";
import { samplesOf } from "../../models/voiceprints/filterbanks.ts";
import type { Runtime } from "../../nn/runtime.ts";
import type { Tensor } from "../../nn/tensor.ts";
import { decodeEntries } from "../utterances.ts";

/** Played slower or faster, a speaker sounds like somebody else, and counts as a voice of its own. */
const SPEEDS = [1, 0.9, 1.1];
/** Each voice is heard once as it is, and this many times degraded. */
const DEGRADED_TAKES = 2;
/** More voices teach more than more speech by one. */
const MAX_SPEAKER_SECONDS = 30;
/** Less speech than this does not fill a training example. */
const MIN_TAKE_SECONDS = 1.3;

/** Features are kept as bytes, in steps of this size. */
export const FEATURE_STEP = 1 / 32;

/** All that one voice says, through one room and line. */
export interface Take {
  /** Numbered from 0. */
  voice: number;
  /** [frames, FEATURES], in steps of `FEATURE_STEP`. */
  frames: Int8Array;
}

/** Turns each speaker's recordings into takes at several speeds, clean and degraded. */
export async function recordTakes(
  runtime: Runtime,
  speakers: ReadonlyMap<string, ManifestEntry[]>,
  options: Call & Reporter & { seed: number },
): Promise<Take[]> {
  const network = await runtime.load<{ steps: Tensor<Int8Array> }>(
    { name: "voice-features", precision: "float32", spread: true },
    (graph) => {
      const scale = [graph.scalar(FEATURE_STEP), graph.constant(Int8Array.of(0), [])];
      graph.output("steps", framesOfInput(graph).op("QuantizeLinear", scale), "int8");
    },
  );
  const takes: Take[] = [];
  const babble = new Babble();
  let voice = 0;
  let done = 0;
  for (const [name, entries] of new Random(options.seed).shuffled([...speakers])) {
    const random = new Random(options.seed, name);
    const speech = await speechOf(entries, options);
    for (const speed of SPEEDS) {
      const clean = resample({ ...speech, sampleRate: SAMPLE_RATE * speed }, SAMPLE_RATE);
      const versions = [withoutSilence(clean)];
      if (durationOf(versions[0]) < MIN_TAKE_SECONDS) continue;
      for (let n = 0; n < DEGRADED_TAKES; n++) {
        versions.push(withoutSilence(degrade(clean, random, babble.audio)));
      }
      const outputs = await Promise.all(
        versions.map((one) => network.run(samplesOf(one), options)),
      );
      takes.push(...outputs.map(({ steps }) => ({ voice, frames: steps.data })));
      voice++;
    }
    babble.add(withoutSilence(speech));
    options.onProgress?.({ label: "Listening", done: ++done, total: speakers.size, unit: "items" });
  }
  return takes;
}

async function speechOf(entries: ManifestEntry[], call: Call): Promise<Audio> {
  const clips: Audio[] = [];
  let left = MAX_SPEAKER_SECONDS;
  for await (const [, clip] of decodeEntries(entries, call)) {
    clips.push(excerpt(clip, { start: 0, end: left }));
    left -= durationOf(clip);
    if (left <= 0) break;
  }
  return joinAudio(clips);
}
