import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { MEDIA_ENDINGS } from "../../audio/endings.ts";
import { findInputs, type InputFile } from "../../batch/inputs.ts";
import { runBatch } from "../../batch/run.ts";
import { storeFile } from "../../core/folders.ts";
import { collect } from "../../core/lists.ts";
import type { KnownVoice } from "../../core/speakers.ts";
import type { Transcript } from "../../core/transcript.ts";
import {
  OUTPUT_FORMAT_NAMES,
  type OutputFormat,
  renderSessions,
  renderTranscript,
} from "../../formats/transcripts/render.ts";
import type { Models } from "../../models/open-models.ts";
import type { ModelSettings } from "../../models/settings.ts";
import type { Output } from "../../transcribe/job.ts";
import { CHANNEL_MODES, type TranscribeOptions } from "../../transcribe/options.ts";
import { addModelOptions, withModels } from "../model-options.ts";
import { print, printJson, reportFailure } from "../output.ts";
import { listOf, wholeNumber } from "../parsers.ts";
import { queueOption } from "../queue-option.ts";
import { withStore } from "../store.ts";
import { terminal } from "../terminal.ts";

interface Options extends TranscribeOptions, ModelSettings {
  outputFormat: OutputFormat[];
  outputDir?: string;
  overwrite?: boolean;
  json?: boolean;
  queue?: string;
}

export function define(command: Command): void {
  command
    .argument("<inputs...>", "audio or video files, or folders of them")
    .addOption(
      new Option("-f, --output-format <formats>", `any of ${OUTPUT_FORMAT_NAMES.join(",")}`)
        .argParser(listOf(OUTPUT_FORMAT_NAMES))
        .default(["txt"], "txt"),
    )
    .option("-o, --output-dir <folder>", "write <name>.<ending> there instead of printing")
    .option("--overwrite", "replace outputs that exist already")
    .addOption(
      new Option("--json", "print each transcript as one line of JSON").conflicts([
        "outputDir",
        "outputFormat",
      ]),
    )
    .option("--language <language>", "such as en or German; detected by default")
    .option("--speakers <count>", "how many people speak; found by default", wholeNumber(1))
    .option("--min-speakers <count>", "at least this many", wholeNumber(1))
    .option("--max-speakers <count>", "at most this many", wholeNumber(1))
    .addOption(
      new Option("--channels <mode>", "whether each channel has its own speakers")
        .choices(CHANNEL_MODES)
        .default("auto"),
    )
    .option("--vocabulary <terms>", 'names and terms to expect, such as "Nvidia, EBITDA"', addTerms)
    .option("--clean", "leave out fillers and stutters")
    .addOption(queueOption());
  addModelOptions(command, "model", "speakerModel").action(run);
}

function addTerms(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[,;\n]/).map((term) => term.trim())].filter(Boolean);
}

async function run(paths: string[], options: Options): Promise<void> {
  const files = await findInputs(paths, MEDIA_ENDINGS);
  const [format] = options.outputFormat;
  await withModels(options, async (models, signal) => {
    const transcripts = transcribeAll(models, files, options, signal);
    if (format === "seglst") {
      // SegLST is one JSON array, however many recordings it covers.
      const all = await collect(transcripts);
      if (all.length > 0) print(String(await renderSessions(all, format)));
      return;
    }
    for await (const transcript of transcripts) {
      const text = String(await renderTranscript(transcript, options.json ? "json" : format));
      if (options.json) printJson(JSON.parse(text));
      else if (format === "txt" && files.length > 1) print(`# ${transcript.id}\n\n${text}\n`);
      else if (text) print(text);
    }
  });
}

/** The transcripts that are to be printed, in the order of the files. */
async function* transcribeAll(
  models: Models,
  files: InputFile[],
  options: Options,
  signal: AbortSignal,
): AsyncGenerator<Transcript> {
  const { MAX_ADMITTED } = await import("../../transcribe/admission.ts");
  const { keptNotice, outputsOf, setupOf, transcriptionJob } = await import(
    "../../transcribe/job.ts"
  );
  const { language, speakers, minSpeakers, maxSpeakers, channels, vocabulary, clean, queue } =
    options;
  const choices = { language, speakers, minSpeakers, maxSpeakers, channels, vocabulary, clean };
  const output = outputOf(options);
  const setup = setupOf({ ...choices, known: await enrolledVoices(models, signal) }, output);
  const batch = { tools: models, setup, items: files, concurrency: MAX_ADMITTED, queue, signal };
  const failed: string[] = [];
  for await (const outcome of runBatch(transcriptionJob, { ...batch, ...terminal })) {
    if (outcome.status === "failed") {
      reportFailure(outcome.error);
      failed.push(outcome.item.id);
    }
    if (outcome.status === "kept" && output) {
      for (const { path } of outputsOf(outcome.item, output)) terminal.onNotice(keptNotice(path));
    }
    if (outcome.status === "done" && outcome.result) yield outcome.result;
  }
  if (failed.length > 0 && files.length > 1) {
    terminal.onNotice(`${failed.length} of ${files.length} files failed: ${failed.join(", ")}`);
  }
}

/** Opening a store would make one, for a user who may never enrol anyone. */
async function enrolledVoices(models: Models, signal: AbortSignal): Promise<KnownVoice[]> {
  if (!existsSync(storeFile())) return [];
  const { knownVoices } = await import("../../people/voices.ts");
  return withStore((store) => knownVoices(models, store, { signal }));
}

/** Several formats, or a binary one, cannot be printed, and go to the current folder. */
function outputOf({ outputDir, outputFormat: formats, overwrite }: Options): Output | undefined {
  const printable = formats.length === 1 && formats[0] !== "docx";
  if (outputDir === undefined && printable) return undefined;
  return { folder: resolve(outputDir ?? "."), formats, overwrite };
}
