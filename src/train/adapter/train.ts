import { join } from "node:path";
import type { Call, Reporter } from "../../core/call.ts";
import type { Dialogue } from "../../core/dialogue.ts";
import { PachatError } from "../../core/errors.ts";
import { readCorpus } from "../../formats/dialogues.ts";
import { readAdapter, writeAdapter } from "../../models/adapter/adapter.ts";
import { hearsSound } from "../../models/adapter/dialogue-prompt.ts";
import { Chat } from "../../models/llama/chat.ts";
import { openLlama } from "../../models/llama/load.ts";
import type { Models } from "../../models/open-models.ts";
import { DEFAULT_LLM } from "../../models/settings.ts";
import { alignmentLoss, dataOfManifests } from "./alignment.ts";
import { dataOfChats, dataOfDialogues } from "./data.ts";
import { dataOfDrills, drillsFor } from "./drills.ts";
import { loadHearing } from "./hearing.ts";
import { optimize } from "./optimize.ts";
import { replyLoss, takeOver } from "./reply-loss.ts";
import type { LogRow } from "./run-state.ts";
import { TRAINING_DEFAULTS, type TrainingSettings } from "./settings.ts";
import { checkSize } from "./size.ts";

/** The first stage has no language model to run, so its batches can be large. */
const ALIGNING = { label: "Aligning", learningRate: 1.5e-3, batchTokens: 1024, accumulate: 1 };
const DRILLING = { label: "Drilling", learningRate: 1e-3, batchTokens: 256, accumulate: 1 };

export interface TrainAdapterOptions extends Partial<TrainingSettings>, Call, Reporter {
  outputDir: string;
  /** A folder that `pachat corpus` wrote. */
  corpus?: string;
  /** Instead of a corpus: a JSON Lines file of `{messages}`, each ending in the reply to learn. */
  examples?: string;
  /** Train on only the first so many of the corpus's training dialogues. */
  dialogues?: number;
  /** Manifests of transcribed speech for the first stage. */
  align?: string[];
  /** A manifest of more speakers for the second stage. */
  voices?: string;
  /** An adapter to go on from, instead of random weights. Its sizes must be those of this run. */
  start?: string;
  /** LoRA goes on this many layers from the top. Defaults to all. */
  layers?: number;
}

/** Trains an adapter for the language model of `models`, or resumes its run, and gives the log. */
export async function trainAdapter(models: Models, given: TrainAdapterOptions): Promise<LogRow[]> {
  const options = { ...TRAINING_DEFAULTS, ...given };
  const { outputDir, corpus, examples, align, start, rank, alpha, precision, seed } = options;
  const takes = corpus ? options.takes : undefined;
  const drills = drillsFor(options.drillSteps > 0 && takes ? takes : []);
  const isDrilled = drills.voices || drills.words;
  if (!corpus === !examples) throw new PachatError("usage", "Give either --corpus or --examples.");
  if (align && !takes?.includes("speech")) {
    throw new PachatError("usage", "--align needs a corpus, and an adapter that takes speech.");
  }
  if (options.voices && !drills.voices) {
    throw new PachatError("usage", "--voices needs an adapter that takes a voice and no name.");
  }
  const dialogues = corpus ? await readCorpus(corpus) : [];

  const context = await models.context();
  const { hub, runtime } = context;
  const base = context.settings.llm ?? DEFAULT_LLM;
  const llama = await openLlama(hub, base);
  const chat = await Chat.load(hub, base);
  const hearing =
    takes && hearsSound(takes) ? await loadHearing(context, llama, options) : undefined;
  const encoders = { chat, features: hearing?.features };
  const data = examples
    ? await dataOfChats(examples, encoders)
    : await dataOfDialogues(
        firstOf(dialogues, options.dialogues),
        options.takes,
        encoders,
        options,
      );
  if (data.train.length === 0) {
    throw new PachatError("bad-input", `${corpus ?? examples} has nothing to train on.`);
  }
  const needs = checkSize([...data.train, ...data.validation].flat(), llama, options);
  options.onNotice?.(`${needs}, for ${data.train.flat().length} examples.`);

  const design = { base, rank, alpha, sound: hearing?.config };
  const layers = Math.min(options.layers ?? Infinity, llama.config.layers);
  const settings = { ...design, layers, precision, seed };
  const objective = await replyLoss(runtime, llama, settings);
  const { parameters } = objective;
  try {
    if (hearing && align) {
      const speech = await dataOfManifests(align, chat, hearing.features, options);
      const alignment = await alignmentLoss(runtime, llama, hearing.config, seed);
      await optimize(alignment, speech, {
        ...options,
        ...ALIGNING,
        steps: options.alignSteps,
        folder: join(outputDir, "alignment"),
        identity: hearing.config,
      }).finally(alignment.release);
      parameters.assign((name) => alignment.parameters.tensors[name]?.data);
    }
    if (start) takeOver(parameters, await readAdapter(hub, start), alpha / rank);
    if (hearing && isDrilled) {
      const drilled = await dataOfDrills(dialogues, { ...hearing, chat }, options);
      await optimize(objective, drilled, {
        ...options,
        ...DRILLING,
        steps: options.drillSteps,
        folder: join(outputDir, "drills"),
        identity: [settings, start, align && options.alignSteps],
      });
    }
    return await optimize(objective, data, {
      ...options,
      label: "Training",
      folder: outputDir,
      identity: [settings, start, align && options.alignSteps, isDrilled && options.drillSteps],
      keep: () => writeAdapter(outputDir, { ...design, takes }, parameters.tensors),
    });
  } finally {
    await objective.release();
  }
}

function firstOf(dialogues: Dialogue[], count = Infinity): Dialogue[] {
  const ofSplit = (name: string): Dialogue[] => dialogues.filter(({ split }) => split === name);
  return [...ofSplit("train").slice(0, count), ...ofSplit("validation")];
}
