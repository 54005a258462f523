import { Tokenizer } from "@huggingface/tokenizers";
import { readJson } from "./checkpoint.ts";
import type { Hub } from "./hub/hub.ts";

export interface LoadedTokenizer {
  tokenizer: Tokenizer;
  /** `tokenizer_config.json`, with the chat template and the names of the special tokens. */
  config: Record<string, unknown>;
}

export async function loadTokenizer(hub: Hub, source: string): Promise<LoadedTokenizer> {
  const definition = readJson(await hub.file(source, "tokenizer.json"));
  const config = readJson(await hub.file(source, "tokenizer_config.json"));
  return { tokenizer: new Tokenizer(definition, config), config };
}
