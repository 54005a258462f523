import type { ModelInput } from "../../core/language-model.ts";
import type { Precision } from "../../nn/graph.ts";
import type { Schedule } from "./optimize.ts";

export interface TrainingSettings extends Schedule {
  /** What the adapter is given of each turn of a corpus. */
  takes: readonly ModelInput[];
  /** Steps of the first stage, if there is one. */
  alignSteps: number;
  /** Steps of the second stage, for an adapter that gets no name or no transcript. */
  drillSteps: number;
  rank: number;
  alpha: number;
  /** Of the frozen weights. */
  precision: Precision;
}

/** The paper's model, with SALMONN's sizes for LoRA. */
export const TRAINING_DEFAULTS: TrainingSettings = {
  takes: ["speech", "voice"],
  steps: 500,
  alignSteps: 1000,
  drillSteps: 1000,
  learningRate: 5e-4,
  batchTokens: 384,
  accumulate: 2,
  validateEvery: 100,
  rank: 8,
  alpha: 32,
  precision: "int8",
  seed: 0,
};
