import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { InputFile } from "../batch/inputs.ts";
import type { Job } from "../batch/job.ts";
import { writeWhole } from "../core/files.ts";
import type { KnownVoice } from "../core/speakers.ts";
import type { Transcript } from "../core/transcript.ts";
import {
  OUTPUT_FORMATS,
  type OutputFormat,
  renderTranscript,
} from "../formats/transcripts/render.ts";
import type { Models } from "../models/open-models.ts";
import { Admission } from "./admission.ts";
import { checkSpeakerCounts, languageCode, type TranscribeOptions } from "./options.ts";
import { statedSeconds } from "./recording.ts";
import { modelsFor, transcribe } from "./transcribe.ts";

/** Where their lengths are not known, this many files at a time keep Whisper's batches fairly full. */
export const FILES_AT_ONCE = 4;

export interface Output {
  /** An absolute path. */
  folder: string;
  formats: OutputFormat[];
  overwrite?: boolean;
}

export interface TranscriptionSetup {
  options: Omit<TranscribeOptions, "known">;
  /** The known voices, as plain JSON. */
  known: { name: string; voiceprints: { vector: number[]; seconds: number }[] }[];
  /** Without it, each transcript is the result. */
  output?: Output;
}

export function setupOf(
  { known = [], ...options }: TranscribeOptions,
  output?: Output,
): TranscriptionSetup {
  const plain = known.map(({ name, voiceprints }) => ({
    name,
    voiceprints: voiceprints.map((print) => ({ ...print, vector: [...print.vector] })),
  }));
  return { options, known: plain, output };
}

function knownVoicesOf({ known }: TranscriptionSetup): KnownVoice[] {
  return known.map(({ name, voiceprints }) => ({
    name,
    voiceprints: voiceprints.map((print) => ({
      ...print,
      vector: Float32Array.from(print.vector),
    })),
  }));
}

/** The files that a recording's transcript goes to. */
export function outputsOf(
  { name }: InputFile,
  { folder, formats }: Output,
): { path: string; format: OutputFormat }[] {
  return formats.map((format) => ({
    format,
    path: join(folder, `${name}.${OUTPUT_FORMATS[format].ending}`),
  }));
}

export const transcriptionJob: Job<Models, TranscriptionSetup, InputFile, Transcript | undefined> =
  {
    kind: "transcribe",

    isDone: (file, { output }) =>
      output !== undefined &&
      !output.overwrite &&
      outputsOf(file, output).every(({ path }) => existsSync(path)),

    async start(models, setup) {
      const { options, output } = setup;
      // A wrong option is one failure of the batch, not one for every file.
      checkSpeakerCounts(options);
      const [recognizer] = await modelsFor(models);
      languageCode(options.language, recognizer.languages);
      const known = knownVoicesOf(setup);
      const admission = new Admission();

      return async (file, call) => {
        const reading = { ...call, name: file.id };
        const heard = await admission.run(
          () => statedSeconds(file.path, reading),
          () => transcribe(models, file.path, { ...options, ...reading, known }),
        );
        const transcript = { ...heard, id: basename(file.name) };
        if (transcript.segments.length === 0) call.onNotice?.(`No speech was found in ${file.id}.`);
        if (!output) return transcript;
        for (const { path, format } of outputsOf(file, output)) {
          if (existsSync(path) && !output.overwrite) call.onNotice?.(keptNotice(path));
          else await writeWhole(path, await renderTranscript(transcript, format));
        }
      };
    },
  };

export function keptNotice(path: string): string {
  return `Kept ${path}, which exists already. Use --overwrite to replace it.`;
}
