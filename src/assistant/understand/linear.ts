import { range } from "../../core/lists.ts";
import { softmax } from "../../core/numbers.ts";
import type { Random } from "../../core/random.ts";

/** A vector whose first values are `dense`. The others are 1 at the places in `sparse`, else 0. */
export interface Features {
  dense: Float32Array;
  sparse: readonly number[];
}

/** Multinomial logistic regression: one row of weights for each class. */
export type Linear = Float32Array[];

export interface FitSettings {
  classes: number;
  /** The length of a whole feature vector. */
  width: number;
  random: Random;
  /** How much faster dense weights learn: a unit vector weighs little beside a dozen ones. */
  denseGain?: number;
}

const EPOCHS = 10;
const LEARNING_RATE = 0.08;
/** The share of every weight that is lost in an epoch at the full rate. */
const DECAY = 0.25;
/** The share of sparse features that is hidden at each step, so that no class rests on one word. */
const SPARSE_DROPOUT = 0.2;
const NEGLIGIBLE_ERROR = 1e-3;

export function probabilities(model: Linear, { dense, sparse }: Features): number[] {
  return softmax(
    model.map((weights) => {
      let logit = 0;
      for (let i = 0; i < dense.length; i++) logit += weights[i] * dense[i];
      for (const place of sparse) logit += weights[place];
      return logit;
    }),
  );
}

/** Stochastic gradient descent on the cross-entropy, in which rare classes count for more. */
export function fitLinear(
  examples: readonly { features: Features; label: number }[],
  { classes, width, random, denseGain = 20 }: FitSettings,
): Linear {
  const counts = range(classes).map((row) => examples.filter(({ label }) => label === row).length);
  const emphasis = counts.map((count) => Math.sqrt(examples.length / classes / count));
  let model: Linear = range(classes).map(() => new Float32Array(width));
  for (const epoch of range(EPOCHS)) {
    const pace = 1 - epoch / EPOCHS;
    model = model.map((weights) => weights.map((weight) => weight * (1 - DECAY * pace)));
    for (const { features, label } of random.shuffled(examples)) {
      const sparse = features.sparse.filter(() => random.uniform() >= SPARSE_DROPOUT);
      const rate = LEARNING_RATE * pace * emphasis[label];
      descend(model, { ...features, sparse }, label, { sparse: rate, dense: rate * denseGain });
    }
  }
  return model;
}

function descend(
  model: Linear,
  { dense, sparse }: Features,
  label: number,
  rates: Record<keyof Features, number>,
): void {
  for (const [row, probability] of probabilities(model, { dense, sparse }).entries()) {
    const error = probability - Number(row === label);
    if (Math.abs(error) < NEGLIGIBLE_ERROR) continue;
    const weights = model[row];
    for (let i = 0; i < dense.length; i++) weights[i] -= rates.dense * error * dense[i];
    for (const place of sparse) weights[place] -= rates.sparse * error;
  }
}
