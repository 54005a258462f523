import { totalmem } from "node:os";
import { PachatError } from "../../core/errors.ts";
import type { Llama } from "../../models/llama/model.ts";
import type { Precision } from "../../nn/graph.ts";
import type { Example } from "./objective.ts";
import type { TrainingSettings } from "./settings.ts";

/** Node, ONNX Runtime, the tokenizer and the optimiser's state. */
const FIXED_BYTES = 600e6;

/** Refuses examples that fit neither the model nor this machine, and says what the others need. */
export function checkSize(
  examples: readonly Example[],
  llama: Llama,
  { batchTokens, precision }: TrainingSettings,
): string {
  const longest = examples.reduce((most, { positions }) => Math.max(most, positions.length), 0);
  const { context } = llama.config;
  if (longest > context) {
    const message = `An example has ${longest} tokens, and the model takes ${context}.`;
    throw new PachatError("too-large", message);
  }
  const bytes = memoryNeeded(llama, Math.max(longest, batchTokens), precision);
  const needs = `Training needs about ${(bytes / 1e9).toFixed(1)} GB of memory`;
  if (bytes <= totalmem()) return needs;
  throw new PachatError("too-large", `${needs}, more than this machine has.`, {
    remedy: "Use a smaller model, shorter examples or fewer --batch-tokens.",
  });
}

/** About how many bytes training takes, on batches of so many tokens. */
function memoryNeeded({ config, weights }: Llama, tokens: number, precision: Precision): number {
  const { layers, width, heads } = config;
  const [hidden] = weights.get("model.layers.0.mlp.up_proj.weight").shape;
  const [vocabulary] = weights.get("model.embed_tokens.weight").shape;
  const frozen = layers * width * (3 * width + 3 * hidden) + vocabulary * width;
  // Each matrix is held twice, once transposed for the backward pass.
  const weightBytes = 2 * frozen * (precision === "int8" ? 1 : 4);
  const keptPerToken = layers * (8 * width + 4 * hidden + heads * tokens);
  return FIXED_BYTES + weightBytes + 4 * tokens * keptPerToken;
}
