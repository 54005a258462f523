import { z } from "zod";
import { PachatError } from "../../core/errors.ts";
import { clamp } from "../../core/numbers.ts";
import { checked } from "../../formats/malformed.ts";
import type { AttentionShape } from "../../nn/attention.ts";

/** Tokens of prompt and reply together. Each costs 82 kB of cache in the 360M model. */
const MAX_CONTEXT = 8192;
const FAMILIES = ["llama", "qwen2", "mistral"];

const count = z.number().int().positive();
const ropeSchema = z.looseObject({
  rope_type: z.string().optional(),
  type: z.string().optional(),
  rope_theta: z.number().optional(),
  factor: z.number().default(1),
  low_freq_factor: z.number().default(1),
  high_freq_factor: z.number().default(4),
  original_max_position_embeddings: count.default(8192),
});
const configSchema = z.looseObject({
  hidden_size: count,
  num_hidden_layers: count,
  num_attention_heads: count,
  num_key_value_heads: count.nullish(),
  head_dim: count.nullish(),
  max_position_embeddings: count,
  sliding_window: count.nullish(),
  use_sliding_window: z.boolean().default(true),
  rms_norm_eps: z.number(),
  tie_word_embeddings: z.boolean().default(false),
  rope_theta: z.number().default(10_000),
  // transformers 5 writes `rope_parameters`, and earlier versions wrote `rope_scaling`.
  rope_parameters: ropeSchema.nullish(),
  rope_scaling: ropeSchema.nullish(),
  eos_token_id: z.union([z.number(), z.array(z.number())]).nullish(),
});

export interface LlamaConfig extends AttentionShape {
  width: number;
  /** The most tokens that a prompt and its reply may have. */
  context: number;
  epsilon: number;
  /** Whether the output layer is the table of embeddings. */
  tiedHead: boolean;
  /** Radians per position, for each pair of a head's dimensions. */
  frequencies: number[];
  endTokens: number[];
}

/** From the `config.json` of the checkpoint called `name`. */
export function parseConfig(json: Record<string, unknown>, name: string): LlamaConfig {
  if (!FAMILIES.includes(String(json.model_type))) {
    throw new PachatError("bad-input", `${name} is a ${json.model_type} model.`, {
      remedy: `Use one of the types ${FAMILIES.join(", ")}, or run it behind --llm-url.`,
    });
  }
  const config = checked(json, configSchema, { file: `${name}/config.json` });
  const heads = config.num_attention_heads;
  const headSize = config.head_dim ?? config.hidden_size / heads;
  const rope = config.rope_parameters ?? config.rope_scaling ?? ropeSchema.parse({});
  const theta = rope.rope_theta ?? config.rope_theta;
  // Within its window, sliding attention is plain attention.
  const window = (config.use_sliding_window && config.sliding_window) || Infinity;
  return {
    width: config.hidden_size,
    layers: config.num_hidden_layers,
    heads,
    keyHeads: config.num_key_value_heads ?? heads,
    headSize,
    context: Math.min(config.max_position_embeddings, window, MAX_CONTEXT),
    epsilon: config.rms_norm_eps,
    tiedHead: config.tie_word_embeddings,
    frequencies: Array.from({ length: headSize / 2 }, (_, pair) =>
      scaled(theta ** ((-2 * pair) / headSize), rope, name),
    ),
    endTokens: [config.eos_token_id ?? []].flat(),
  };
}

/** Llama 3 slows the long waves by `factor`, keeps the short ones, and blends those between. */
function scaled(frequency: number, rope: z.infer<typeof ropeSchema>, name: string): number {
  const type = rope.rope_type ?? rope.type ?? "default";
  if (type === "default") return frequency;
  if (type !== "llama3") {
    throw new PachatError(
      "bad-input",
      `${name} uses ${type} rope scaling, which is not supported.`,
    );
  }
  const { factor, low_freq_factor: low, high_freq_factor: high } = rope;
  const turns = (rope.original_max_position_embeddings * frequency) / (2 * Math.PI);
  const kept = clamp((turns - low) / (high - low), 0, 1);
  return frequency * (kept + (1 - kept) / factor);
}
