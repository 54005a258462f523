import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { parse, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { type DecodeOptions, openAudio } from "../audio/decode.ts";
import { atModelRate } from "../audio/model-rate.ts";
import { type Audio, durationOf } from "../core/audio.ts";
import type { Transcript } from "../core/transcript.ts";

/** What is being transcribed, be it a file or audio in memory. */
export interface Recording {
  id: string;
  /** At 16 kHz, with one array for each channel. */
  sound: AsyncIterable<Float32Array[]> | Iterable<Float32Array[]>;
  /** Tells the caller how many seconds are done. */
  report(seconds: number, state?: "finished"): void;
  close(): void;
}

export async function openRecording(
  input: string | Audio,
  options: DecodeOptions,
): Promise<Recording> {
  const name = options.name ?? (typeof input === "string" ? input : "audio");
  const reporter =
    (expected?: number): Recording["report"] =>
    (done, state) => {
      // A file may misstate its length, so only the end of its sound says that all is done.
      if (!state && done + 1 >= (expected ?? Infinity)) return;
      options.onProgress?.({ label: name, done, total: state ? done : expected, unit: "seconds" });
    };
  if (typeof input === "string") {
    const stream = await openAudio(input, options);
    const report = reporter(stream.duration);
    return { id: parse(name).name, sound: stream.blocks, report, close: () => stream.close() };
  }
  const { samples } = await atModelRate(input);
  return { id: name, sound: [[samples]], report: reporter(durationOf(input)), close: () => {} };
}

/** How long a file says that it is, in seconds. One that does not say counts as endless. */
export async function statedSeconds(path: string, options: DecodeOptions): Promise<number> {
  const stream = await openAudio(path, options);
  stream.close();
  return stream.duration ?? Infinity;
}

/** By this a transcript finds its recording again, and knows whether it is still the same. */
export async function sourceOf(path: string): Promise<Transcript["source"]> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return { path: resolve(path), sha256: hash.digest("hex") };
}
