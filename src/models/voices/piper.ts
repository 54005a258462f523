import { z } from "zod";
import { PachatError } from "../../core/errors.ts";
import type { Runtime } from "../../nn/runtime.ts";
import type { Tensor } from "../../nn/tensor.ts";
import { readCheckedJson } from "../checkpoint.ts";
import type { Voice } from "./reader.ts";

export const PIPER_REPOSITORY = "rhasspy/piper-voices";

const Config = z.object({
  audio: z.object({ sample_rate: z.int().positive() }),
  espeak: z.object({ voice: z.string() }),
  inference: z.object({ noise_scale: z.number(), length_scale: z.number(), noise_w: z.number() }),
  phoneme_id_map: z.record(z.string(), z.array(z.int())),
  num_speakers: z.int(),
});

const [START, BLANK, END] = ["^", "_", "$"];

/** A Piper voice. Its network is fetched only once its `.onnx.json` file shows it to be usable. */
export async function loadPiper(
  runtime: Runtime,
  configPath: string,
  fetchNetwork: () => Promise<string>,
): Promise<Voice> {
  const config = readCheckedJson(configPath, Config);
  const accent = config.espeak.voice.toLowerCase();
  if (!/^en\b/.test(accent)) {
    throw new PachatError("bad-input", `${configPath} is of a voice that speaks "${accent}".`, {
      remedy: "Choose an English voice, or a speech server with --voice-url.",
    });
  }
  const network = runtime.loadFile<{ output: Tensor }>(await fetchNetwork());
  const { phoneme_id_map: idsOf, inference } = config;
  const count = (value: number): Tensor<BigInt64Array> => ({
    data: BigInt64Array.of(BigInt(value)),
    shape: [1],
  });

  return {
    sampleRate: config.audio.sample_rate,
    accent,
    async utter(phonemes, { pace, repeatable, ...call }): Promise<Float32Array> {
      const known = [...phonemes.replace(/[—…]/g, ",").normalize("NFD")].filter((p) => idsOf[p]);
      const symbols = [...[START, ...known].flatMap((symbol) => [symbol, BLANK]), END];
      const ids = symbols.flatMap((symbol) => idsOf[symbol]);
      const [noise, rhythmNoise] = repeatable ? [0, 0] : [inference.noise_scale, inference.noise_w];
      const scales = [noise, inference.length_scale / pace, rhythmNoise];
      const inputs = {
        input: { data: BigInt64Array.from(ids, BigInt), shape: [1, ids.length] },
        input_lengths: count(ids.length),
        scales: { data: Float32Array.from(scales), shape: [3] },
        // A network with several speakers is heard as its first.
        ...(config.num_speakers > 1 && { sid: count(0) }),
      };
      return (await network.run(inputs, call)).output.data;
    },
  };
}
