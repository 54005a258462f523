import { decodeAudio } from "../../audio/decode.ts";
import type { Dialogue } from "../../core/dialogue.ts";
import type { ModelInput } from "../../core/language-model.ts";
import { range } from "../../core/lists.ts";
import { dialoguePrompt } from "../../models/adapter/dialogue-prompt.ts";
import { type Encoders, exampleOf } from "./data.ts";
import type { TrainingData } from "./optimize.ts";
import { dataOfRollCalls, type RollCallOptions } from "./roll-calls.ts";

/** A small corpus's turns are dictated again, until there are about as many as this. */
const DICTATIONS = 5000;

/** What an adapter has to learn from sound alone, because it is not also given it in writing. */
export function drillsFor(takes: readonly ModelInput[]): { voices: boolean; words: boolean } {
  return {
    voices: takes.includes("voice") && !takes.includes("name"),
    words: takes.includes("speech") && !takes.includes("transcript"),
  };
}

/**
 * The second stage's examples, which teach who speaks and what is said in a few tokens each.
 * Dialogues would teach the same, at a hundred times the tokens.
 */
export async function dataOfDrills(
  dialogues: readonly Dialogue[],
  encoders: Required<Encoders>,
  options: RollCallOptions & { takes: readonly ModelInput[] },
): Promise<TrainingData> {
  const { voices, words } = drillsFor(options.takes);
  const parts = [
    voices ? await dataOfRollCalls(dialogues, encoders.chat, encoders.features, options) : [],
    words ? await dataOfDictations(dialogues, encoders) : [],
  ].flat();
  return {
    train: parts.flatMap(({ train }) => train),
    validation: parts.flatMap(({ validation }) => validation),
  };
}

/** Each turn by itself, with its own words as the reply. */
async function dataOfDictations(
  dialogues: readonly Dialogue[],
  encoders: Encoders,
): Promise<TrainingData> {
  const data: TrainingData = { train: [], validation: [] };
  for (const { split, turns } of dialogues) {
    for (const { text, audio } of turns) {
      if (split === "test" || !audio) continue;
      const turn = { text, audio: await decodeAudio(audio.path) };
      const { messages } = dialoguePrompt({ people: [], history: [], turn }, ["speech"]);
      data[split].push([await exampleOf(messages, text, encoders)]);
    }
  }
  const repeats = Math.ceil(DICTATIONS / (data.train.length || DICTATIONS));
  return { ...data, train: range(repeats).flatMap(() => data.train) };
}
