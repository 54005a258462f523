import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { folded } from "../../batch/inputs.ts";
import { PachatError } from "../../core/errors.ts";
import { writeWhole } from "../../core/files.ts";
import { groupBy } from "../../core/lists.ts";
import { speakersOf, type Transcript } from "../../core/transcript.ts";
import { readTranscripts } from "../../formats/transcripts/read.ts";
import { findSpeaker, renameSpeakers } from "../../formats/transcripts/rename.ts";
import {
  formatOfName,
  OUTPUT_FORMAT_NAMES,
  OUTPUT_FORMATS,
  type OutputFormat,
  renderSessions,
} from "../../formats/transcripts/render.ts";
import { reportFailure } from "../output.ts";
import { listOf } from "../parsers.ts";
import { terminal } from "../terminal.ts";

type Renaming = [from: string, to: string];

interface Options {
  outputFormat?: OutputFormat[];
  output?: string;
  outputDir?: string;
  rename?: Renaming[];
  audio?: string;
  overwrite?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<inputs...>", "transcript files or folders; or one input and the new file to write")
    .option(
      "-f, --output-format <formats>",
      `any of ${OUTPUT_FORMAT_NAMES.join(",")}; txt by default`,
      listOf(OUTPUT_FORMAT_NAMES),
    )
    .addOption(
      new Option("-o, --output <file>", "write this file, in the format of its ending").conflicts(
        "outputDir",
      ),
    )
    .option("--output-dir <folder>", "write a file for each session and format")
    .option("--rename <old=new>", "name a speaker, as in 2=Anna; may be repeated", addRenaming)
    .option("--audio <file>", "the recording that html plays")
    .option("--overwrite", "replace files that exist")
    .action(convert);
}

async function convert(paths: string[], options: Options): Promise<void> {
  const toldWhere = options.output ?? options.outputDir ?? options.outputFormat;
  const endsInOutput = !toldWhere && paths.length === 2;
  const output = endsInOutput ? paths[1] : options.output;
  const inputs = endsInOutput ? paths.slice(0, 1) : paths;

  const read = await readTranscripts(inputs, terminal);
  if (read.length === 0) {
    throw new PachatError("not-found", `There is no transcript in ${inputs.join(", ")}.`);
  }
  const transcripts = await withAudio(renamed(read, options.rename ?? []), options.audio);
  if (options.outputDir !== undefined) return writeEach(transcripts, options.outputDir, options);
  const format = soleFormat(options, output);
  if (output === undefined) process.stdout.write(await renderSessions(transcripts, format));
  else await write(output, transcripts, format, options);
}

async function writeEach(
  transcripts: Transcript[],
  folder: string,
  options: Options,
): Promise<void> {
  for (const [first, second] of groupBy(transcripts, ({ id }) => folded(fileName(id))).values()) {
    if (!second) continue;
    const message = `The sessions "${first.id}" and "${second.id}" would be written to one file.`;
    throw new PachatError("conflict", message, { remedy: "Give one of them another name." });
  }
  for (const transcript of transcripts) {
    for (const format of options.outputFormat ?? ["txt"]) {
      const name = `${fileName(transcript.id)}.${OUTPUT_FORMATS[format].ending}`;
      await write(join(folder, name), [transcript], format, options).catch(reportFailure);
    }
  }
}

async function write(
  path: string,
  sessions: Transcript[],
  format: OutputFormat,
  { overwrite }: Options,
): Promise<void> {
  if (existsSync(path) && !overwrite) {
    throw new PachatError("conflict", `${path} exists already.`, {
      remedy: "Use --overwrite to replace it.",
    });
  }
  await writeWhole(path, await renderSessions(sessions, format));
}

function soleFormat({ outputFormat = [] }: Options, output?: string): OutputFormat {
  if (outputFormat.length > 1) throw new PachatError("usage", "Several formats need --output-dir.");
  const format = outputFormat[0] ?? (output === undefined ? "txt" : formatOfName(output));
  if (!format) {
    throw new PachatError("usage", `The ending of ${output} names no format.`, {
      remedy: "Name one with --output-format.",
    });
  }
  if (format === "docx" && output === undefined && process.stdout.isTTY) {
    throw new PachatError("usage", "A docx file cannot be shown here.", {
      remedy: "Name a file with --output.",
    });
  }
  return format;
}

function addRenaming(text: string, earlier: Renaming[] = []): Renaming[] {
  // "1=Anna,2=Ben" is two, but the comma of "1=Smith, Anna" is part of a name.
  const renamings = text.split(/,(?=[^,=]*=)/).map((pair): Renaming => {
    const [from, to, extra] = pair.split("=").map((name) => name.trim());
    if (!from || !to || extra !== undefined) throw new InvalidArgumentError("Write it as 2=Anna.");
    return [from, to];
  });
  return [...earlier, ...renamings];
}

function renamed(transcripts: Transcript[], renamings: Renaming[]): Transcript[] {
  const speakers = speakersOf(transcripts.flatMap(({ segments }) => segments));
  const names = new Map(
    renamings.map(([from, to]) => {
      const speaker = findSpeaker(from, speakers);
      if (speaker !== undefined) return [speaker, to];
      const remedy = `The speakers are: ${speakers.filter(Boolean).join(", ") || "not named"}.`;
      throw new PachatError("usage", `There is no speaker "${from}".`, { remedy });
    }),
  );
  return transcripts.map((transcript) => renameSpeakers(transcript, names));
}

async function withAudio(transcripts: Transcript[], audio?: string): Promise<Transcript[]> {
  if (audio === undefined) return transcripts;
  if (transcripts.length > 1) throw new PachatError("usage", "--audio goes with a single session.");
  const { sourceOf } = await import("../../transcribe/recording.ts");
  return [{ ...transcripts[0], source: await sourceOf(audio) }];
}

/** A session's name comes from inside a file, and must not lead out of the output folder. */
function fileName(id: string): string {
  return id.replace(/[\p{Cc}/\\:*?"<>|]|^\./gu, "_") || "_";
}
