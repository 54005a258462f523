import { existsSync } from "node:fs";
import { PachatError } from "../../core/errors.ts";
import { mean } from "../../core/numbers.ts";
import type { Models } from "../../models/open-models.ts";
import { FORMAT } from "../../models/voiceprints/builtin/encoder.ts";
import { VIEWS } from "../../models/voiceprints/builtin/network.ts";
import { readSafetensors, writeSafetensors } from "../../nn/safetensors.ts";
import type { Tensor } from "../../nn/tensor.ts";
import { Weights } from "../../nn/weights.ts";
import { readSpeakers } from "../utterances.ts";
import { fitChannels } from "./channels.ts";
import { type FitOptions, fitNetwork } from "./fit-network.ts";
import { clipsOf, fitView } from "./fit-view.ts";
import { recordTakes } from "./takes.ts";

/** More take over 10 GB as features. */
const MAX_SPEAKERS = 10_000;
/** The reported loss is the mean of this many last steps. */
const LAST_STEPS = 50;

export interface TrainSpeakersOptions extends FitOptions {
  /** NeMo's or Lhotse's, with a speaker for each utterance. */
  manifest: string;
  /** The safetensors file to write. */
  output: string;
  overwrite?: boolean;
}

export interface TrainedSpeakers {
  speakers: number;
  loss: number;
}

/** Fits a speaker model of the kind of `builtin`. */
export async function trainSpeakers(
  models: Models,
  options: TrainSpeakersOptions,
): Promise<TrainedSpeakers> {
  const { manifest, output } = options;
  if (existsSync(output) && !options.overwrite) {
    throw new PachatError("conflict", `${output} exists already.`, {
      remedy: "Choose another file, or pass --overwrite.",
    });
  }
  const speakers = await readSpeakers(manifest);
  if (speakers.size > MAX_SPEAKERS) {
    throw new PachatError("too-large", `${manifest} has more than ${MAX_SPEAKERS} speakers.`);
  }
  const { runtime } = await models.context();
  const takes = await recordTakes(runtime, speakers, options);
  const clips = clipsOf(takes, options.seed);
  if (speakers.size < 2 || clips.length === 0) {
    throw new PachatError("bad-input", `${manifest} has too little speech to train on.`, {
      remedy: "List several speakers, with at least 5 s each.",
    });
  }

  const tensors: Record<string, Tensor> = {};
  const lastLosses: number[] = [];
  for (const view of VIEWS) {
    const { weights, losses } = await fitNetwork(runtime, view, takes, options);
    Object.assign(tensors, await fitView(runtime, view, weights, clips, options));
    lastLosses.push(...losses.slice(-LAST_STEPS));
  }
  const save = (): Promise<void> =>
    writeSafetensors(output, tensors, { dtype: "BF16", metadata: { format: FORMAT } });
  // The networks are on disk, and rounded as they will be in use, before the last step.
  await save();
  const weights = new Weights(readSafetensors(output).tensors);
  tensors.channels = await fitChannels(models, weights, speakers, options);
  await save();
  return { speakers: speakers.size, loss: mean(lastLosses) };
}
