import { existsSync } from "node:fs";
import { basename } from "node:path";
import { PachatError } from "../../core/errors.ts";
import type { ModelContext } from "../context.ts";
import { isHubName } from "../hub/hub.ts";
import { loadTokenizer } from "../tokenizer.ts";
import { openWhisper } from "./config.ts";
import { defineDecoder, type Step } from "./decoder.ts";
import { defineEncoder, type Encoded } from "./encoder.ts";
import { Whisper } from "./whisper.ts";

const SIZE =
  /^(?:whisper-)?((?:tiny|base|small|medium)(?:\.en)?|large(?:-v[23])?|(?:large-v3-)?turbo)$/i;

/** `name` is a size such as `base`, a hub name or a folder. */
export async function loadWhisper({ hub, runtime }: ModelContext, name: string): Promise<Whisper> {
  const source = sourceOf(name);
  const checkpoint = await openWhisper(hub, source);
  const label = basename(source);
  const [encoder, decoder, { tokenizer }] = await Promise.all([
    runtime.load<Encoded>({ name: `${label}-encoder`, spread: true, keepsScratch: true }, (graph) =>
      defineEncoder(graph, checkpoint),
    ),
    runtime.load<Step>({ name: `${label}-decoder`, spread: true }, (graph) =>
      defineDecoder(graph, checkpoint),
    ),
    loadTokenizer(hub, source),
  ]);
  return new Whisper({ checkpoint, encoder, decoder, tokenizer, shares: runtime.shares });
}

function sourceOf(name: string): string {
  const size = SIZE.exec(name)?.[1].toLowerCase();
  if (!size && !isHubName(name) && !existsSync(name)) {
    throw new PachatError("not-found", `There is no Whisper model called ${name}.`, {
      remedy: "Use tiny, base, small, medium, large or turbo, a hub name or a folder.",
    });
  }
  if (!size || existsSync(`${name}/config.json`)) return name;
  const current = { large: "large-v3", turbo: "large-v3-turbo" }[size] ?? size;
  return `openai/whisper-${current}`;
}
