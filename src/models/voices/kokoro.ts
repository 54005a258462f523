import { readFile, realpath, stat } from "node:fs/promises";
import { z } from "zod";
import { explain, PachatError } from "../../core/errors.ts";
import type { Recipe } from "../../nn/graph-cache.ts";
import type { Network } from "../../nn/runtime.ts";
import type { Tensor } from "../../nn/tensor.ts";
import { readCheckedJson } from "../checkpoint.ts";
import type { ModelContext } from "../context.ts";
import type { Voice } from "./reader.ts";

export const KOKORO_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX";
/** Faster than the float32 network, and with weights of 7 bits, which are right on every CPU. */
export const KOKORO_FILES = ["onnx/model_quantized.onnx", "tokenizer.json"];

/** A voice is a table with one style vector for each length of utterance. */
const STYLE_WIDTH = 256;
const STYLE_ROWS = 510;
const PADDING_ID = 0;
/** eSpeak's phonemes that Kokoro was not trained on in English, and the nearest that it was. */
const SUBSTITUTES: Record<string, string> = { r: "ɹ", x: "k", ɬ: "l", ʲ: "j" };

const Vocabulary = z.object({ model: z.object({ vocab: z.record(z.string(), z.int()) }) });

/** A voice's file, and its share in a blend. */
export interface Style {
  path: string;
  share: number;
}

interface Kokoro {
  network: Network<{ waveform: Tensor }>;
  ids: Record<string, number>;
}

/** Kokoro speaking in a blend of styles. `source` is a hub name or a copy of that repository. */
export async function loadKokoro(
  context: ModelContext,
  source: string,
  styles: readonly Style[],
  accent: string,
): Promise<Voice> {
  const table = await blend(styles);
  const { network, ids: idOf } = await openKokoro(context, source);
  return {
    sampleRate: 24_000,
    accent,
    async utter(phonemes, { pace, ...call }): Promise<Float32Array> {
      const known = [...phonemes].flatMap((symbol) => idOf[SUBSTITUTES[symbol] ?? symbol] ?? []);
      const ids = [PADDING_ID, ...known, PADDING_ID];
      const row = known.length * STYLE_WIDTH;
      const inputs = {
        input_ids: { data: BigInt64Array.from(ids, BigInt), shape: [1, ids.length] },
        style: { data: table.slice(row, row + STYLE_WIDTH), shape: [1, STYLE_WIDTH] },
        speed: { data: Float32Array.of(pace), shape: [1] },
      };
      return (await network.run(inputs, call)).waveform.data;
    },
  };
}

async function blend(styles: readonly Style[]): Promise<Float32Array> {
  const table = new Float32Array(STYLE_ROWS * STYLE_WIDTH);
  for (const { path, share } of styles) {
    const bytes = await readFile(path).catch((error) => Promise.reject(explain(error, path)));
    if (bytes.length < table.byteLength || bytes.length % (4 * STYLE_WIDTH) !== 0) {
      throw new PachatError("bad-input", `${path} is not a Kokoro voice.`);
    }
    const style = new Float32Array(bytes.buffer, bytes.byteOffset, table.length);
    for (let i = 0; i < table.length; i++) table[i] += share * style[i];
  }
  return table;
}

/** All voices share one session, because a thread opens each file once. */
async function openKokoro({ hub, runtime }: ModelContext, source: string): Promise<Kokoro> {
  const [published, tokenizer] = await Promise.all(
    KOKORO_FILES.map((file) => hub.file(source, file)),
  );
  const { size, mtimeMs } = await stat(published);
  const recipe: Recipe = {
    name: "kokoro",
    identity: [await realpath(published), size, mtimeMs].join(),
    async write(path) {
      const { unfoldConvolutions } = await import("../../nn/unfold-convolutions.ts");
      await unfoldConvolutions(published, path);
    },
  };
  const { model } = readCheckedJson(tokenizer, Vocabulary);
  return { network: await runtime.loadRewritten(recipe, { spread: true }), ids: model.vocab };
}
