import type { ZodType } from "zod";
import { PachatError } from "../core/errors.ts";
import { checked } from "../formats/malformed.ts";
import { readText } from "../formats/text-file.ts";
import { readSafetensors } from "../nn/safetensors.ts";
import { Weights } from "../nn/weights.ts";
import type { Hub } from "./hub/hub.ts";

/** A model as `transformers` saves it. */
export interface Checkpoint {
  config: Record<string, unknown>;
  weights: Weights;
}

export async function openCheckpoint(hub: Hub, source: string): Promise<Checkpoint> {
  return { config: await readConfig(hub, source), weights: await openWeights(hub, source) };
}

export async function readConfig(hub: Hub, source: string): Promise<Checkpoint["config"]> {
  return readJson(await hub.file(source, "config.json"));
}

export async function openWeights(hub: Hub, source: string): Promise<Weights> {
  const shards = await weightFiles(hub, source);
  return new Weights(new Map(shards.flatMap((path) => [...readSafetensors(path).tensors])));
}

async function weightFiles(hub: Hub, source: string): Promise<string[]> {
  const whole = await hub.optionalFile(source, "model.safetensors");
  if (whole) return [whole];
  const index = await hub.optionalFile(source, "model.safetensors.index.json");
  // With neither, asking for the usual file again says why it cannot be had.
  if (!index) return [await hub.file(source, "model.safetensors")];
  const shards = new Set(Object.values(readJson(index).weight_map ?? {}));
  const paths: string[] = [];
  for (const shard of shards) paths.push(await hub.file(source, String(shard)));
  return paths;
}

/** One of a model's JSON files. */
export function readJson(path: string): Record<string, unknown> {
  const text = readText(path);
  try {
    return { ...JSON.parse(text) };
  } catch (cause) {
    throw new PachatError("bad-input", `${path} is not valid JSON.`, { cause });
  }
}

/** The same as `schema` gives it, or an error that names the file and the key at fault. */
export function readCheckedJson<T>(file: string, schema: ZodType<T>): T {
  return checked(readJson(file), schema, { file });
}
