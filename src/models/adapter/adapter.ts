import { join } from "node:path";
import { z } from "zod";
import { packageFile, writeWhole } from "../../core/files.ts";
import { MODEL_INPUTS, type ModelInput } from "../../core/language-model.ts";
import { readSafetensors, writeSafetensors } from "../../nn/safetensors.ts";
import type { Tensor } from "../../nn/tensor.ts";
import { type Weight, Weights } from "../../nn/weights.ts";
import { readCheckedJson } from "../checkpoint.ts";
import type { Hub } from "../hub/hub.ts";
import { DEFAULT_LLM } from "../settings.ts";
import { layerOf, PEFT_PREFIX } from "./lora.ts";

/** The first two are PEFT's. */
const FILES = {
  loraConfig: "adapter_config.json",
  lora: "adapter_model.safetensors",
  config: "pachat_config.json",
  sound: "sound_model.safetensors",
};
const SHIPPED = ["text", "speech"];

const unused = z.object({}).strict().nullish();
const loraSchema = z.looseObject({
  peft_type: z.literal("LORA"),
  base_model_name_or_path: z.string().nullish(),
  r: z.number().positive(),
  lora_alpha: z.number(),
  use_rslora: z.boolean().default(false),
  alpha_pattern: unused,
  rank_pattern: unused,
});

const count = z.number().int().positive();
const soundSchema = z.object({
  /** The frozen encoders that it was trained on. */
  whisper: z.string(),
  speakerModel: z.string(),
  speakerModelId: z.string(),
  /** The widths of Whisper's frames, of a voiceprint, of the Q-Former and of the language model. */
  frameWidth: count,
  voiceprintWidth: count,
  width: count,
  outputWidth: count,
  layers: count,
  heads: count,
  /** Whisper's frames for each query. */
  window: count,
});
export type SoundConfig = z.infer<typeof soundSchema>;

const configSchema = z.object({
  version: z.literal(1),
  takes: z.array(z.enum(MODEL_INPUTS)).optional(),
  sound: soundSchema.optional(),
});

export interface Adapter {
  name: string;
  /** The language model that it was trained on. */
  base?: string;
  /** LoRA's matrices under PEFT's names. Their product is multiplied by `scale`. */
  lora: ReadonlyMap<string, Weight>;
  scale: number;
  /** Absent if it works on the assistant's own prompt. */
  takes?: ModelInput[];
  sound?: { config: SoundConfig; weights: Weights };
}

/** Without a name, the default model gets the shipped `text` adapter, and any other model none. */
export async function findAdapter(
  hub: Hub,
  name: string | undefined,
  llm: string,
): Promise<Adapter | undefined> {
  const chosen = name ?? (llm === DEFAULT_LLM ? "text" : "none");
  return chosen === "none" ? undefined : readAdapter(hub, chosen);
}

/** `name` is a shipped adapter, a folder or a hub name. */
export async function readAdapter(hub: Hub, name: string): Promise<Adapter> {
  const source = SHIPPED.includes(name) ? packageFile(`assets/adapters/${name}`) : name;
  const lora = readCheckedJson(await hub.file(source, FILES.loraConfig), loraSchema);
  const file = await hub.optionalFile(source, FILES.config);
  const config = file ? readCheckedJson(file, configSchema) : undefined;
  const tensorsOf = async (path: string): Promise<Map<string, Weight>> =>
    readSafetensors(await hub.file(source, path)).tensors;
  return {
    name,
    base: lora.base_model_name_or_path ?? undefined,
    lora: await tensorsOf(FILES.lora),
    scale: lora.lora_alpha / (lora.use_rslora ? Math.sqrt(lora.r) : lora.r),
    takes: config?.takes,
    sound: config?.sound && {
      config: config.sound,
      weights: new Weights(await tensorsOf(FILES.sound)),
    },
  };
}

export interface AdapterDesign {
  base: string;
  rank: number;
  alpha: number;
  takes?: readonly ModelInput[];
  sound?: SoundConfig;
}

/** `tensors` are LoRA's, under PEFT's names, and those of the sound model. */
export async function writeAdapter(
  folder: string,
  { base, rank, alpha, takes, sound }: AdapterDesign,
  tensors: Record<string, Tensor>,
): Promise<void> {
  const writeJson = (name: string, value: object): Promise<void> =>
    writeWhole(join(folder, name), `${JSON.stringify(value, undefined, 2)}\n`);
  const writeTensors = (name: string, entries: [string, Tensor][]): Promise<void> =>
    writeSafetensors(join(folder, name), Object.fromEntries(entries), { dtype: "BF16" });
  const all = Object.entries(tensors);
  const lora = all.filter(([name]) => name.startsWith(PEFT_PREFIX));
  const modules = lora.map(([name]) => name.slice(PEFT_PREFIX.length).split(".lora_")[0]);

  await writeTensors(FILES.lora, lora);
  if (sound)
    await writeTensors(
      FILES.sound,
      all.filter((entry) => !lora.includes(entry)),
    );
  await writeJson(FILES.config, { version: 1, takes, sound });
  await writeJson(FILES.loraConfig, {
    peft_type: "LORA",
    task_type: "CAUSAL_LM",
    base_model_name_or_path: base,
    r: rank,
    lora_alpha: alpha,
    target_modules: [...new Set(modules.map((module) => module.split(".").at(-1)))],
    layers_to_transform: [...new Set(modules.map(layerOf))],
  });
}
