import { PachatError } from "../../core/errors.ts";
import { range } from "../../core/lists.ts";
import type { AttentionShape } from "../../nn/attention.ts";
import type { Weights } from "../../nn/weights.ts";
import { openWeights, readConfig, readJson } from "../checkpoint.ts";
import type { Hub } from "../hub/hub.ts";

/** The encoder gives a frame for every 20 ms. */
export const FRAMES_PER_SECOND = 50;

/** The tokens that steer the decoder. All of them, and only they, come from `end` on. */
export interface ControlTokens {
  end: number;
  start: number;
  /** Marks the text that comes before `start` as context. */
  previous: number;
  /** By ISO 639-1 code. Empty for a model that knows only English. */
  languages: Map<string, number>;
  transcribe: number;
  noSpeech: number;
  noTimestamps: number;
}

export interface WhisperCheckpoint {
  weights: Weights;
  width: number;
  melBands: number;
  encoder: { layers: number; heads: number };
  decoder: AttentionShape;
  /** How many tokens the decoder can hold, its prompt included. */
  positions: number;
  tokens: ControlTokens;
  /** Tokens that are never written, such as the brackets of "[music]". */
  suppressed: number[];
  /** The [layer, head] pairs whose attention to the speech follows the words. */
  alignmentHeads: [number, number][];
}

interface GenerationConfig {
  decoder_start_token_id: number;
  eos_token_id: number;
  lang_to_id?: Record<string, number>;
  suppress_tokens?: number[];
  alignment_heads?: [number, number][];
}

export async function openWhisper(hub: Hub, source: string): Promise<WhisperCheckpoint> {
  const config = await readConfig(hub, source);
  if (config.model_type !== "whisper") {
    throw new PachatError("bad-input", `${source} is not a Whisper checkpoint.`);
  }
  const sizes = config as Record<string, number>;
  const path = await hub.file(source, "generation_config.json");
  const generation = readJson(path) as unknown as GenerationConfig;
  const { decoder_layers: layers, decoder_attention_heads: heads, d_model: width } = sizes;
  return {
    weights: (await openWeights(hub, source)).at("model"),
    width,
    melBands: sizes.num_mel_bins,
    encoder: { layers: sizes.encoder_layers, heads: sizes.encoder_attention_heads },
    decoder: { layers, heads, keyHeads: heads, headSize: width / heads },
    positions: sizes.max_target_positions,
    tokens: controlTokens(generation, sizes.vocab_size),
    suppressed: generation.suppress_tokens ?? [],
    alignmentHeads: alignmentHeads(generation, layers, heads),
  };
}

/** Every Whisper's vocabulary ends with the same tokens: the tasks, four marks, 1,501 times. */
function controlTokens(generation: GenerationConfig, vocabularySize: number): ControlTokens {
  const timeZero = vocabularySize - 1501;
  const languages = Object.entries(generation.lang_to_id ?? {});
  return {
    end: generation.eos_token_id,
    start: generation.decoder_start_token_id,
    languages: new Map(languages.map(([tag, token]) => [tag.slice(2, -2), token])),
    transcribe: timeZero - 5,
    previous: timeZero - 3,
    noSpeech: timeZero - 2,
    noTimestamps: timeZero - 1,
  };
}

/** Fine-tuned checkpoints may name none, or those of a deeper model: then the upper half serves. */
function alignmentHeads(
  generation: GenerationConfig,
  layers: number,
  heads: number,
): [number, number][] {
  const named = generation.alignment_heads ?? [];
  if (named.length > 0 && named.every(([layer]) => layer < layers)) return named;
  return range(layers)
    .slice(Math.floor(layers / 2))
    .flatMap((layer) => range(heads).map((head): [number, number] => [layer, head]));
}
