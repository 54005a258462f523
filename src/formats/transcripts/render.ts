import { checkChoice, PachatError } from "../../core/errors.ts";
import type { Transcript } from "../../core/transcript.ts";
import { writeJson } from "./json.ts";
import { writeCtm, writeRttm, writeStm } from "./nist.ts";
import { writePlain } from "./plain.ts";
import { writeSeglst } from "./seglst.ts";
import { writeSrt, writeVtt } from "./write-subtitles.ts";

/** Text, except for `docx`. */
export type Rendered = string | Uint8Array;

/** Each format's file ending, without the dot, and its media type. */
export const OUTPUT_FORMATS = {
  txt: { ending: "txt", mediaType: "text/plain" },
  json: { ending: "json", mediaType: "application/json" },
  seglst: { ending: "seglst.json", mediaType: "application/json" },
  srt: { ending: "srt", mediaType: "application/x-subrip" },
  vtt: { ending: "vtt", mediaType: "text/vtt" },
  rttm: { ending: "rttm", mediaType: "text/plain" },
  stm: { ending: "stm", mediaType: "text/plain" },
  ctm: { ending: "ctm", mediaType: "text/plain" },
  tsv: { ending: "tsv", mediaType: "text/tab-separated-values" },
  html: { ending: "html", mediaType: "text/html" },
  docx: {
    ending: "docx",
    mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  },
};

export type OutputFormat = keyof typeof OUTPUT_FORMATS;

export const OUTPUT_FORMAT_NAMES = Object.keys(OUTPUT_FORMATS) as OutputFormat[];

const WRITERS: Record<OutputFormat, (transcript: Transcript) => Rendered | Promise<Rendered>> = {
  txt: writePlain,
  json: writeJson,
  seglst: (transcript) => writeSeglst([transcript]),
  srt: writeSrt,
  vtt: writeVtt,
  rttm: writeRttm,
  stm: writeStm,
  ctm: writeCtm,
  tsv: async (transcript) => (await import("./tsv.ts")).writeTsv(transcript),
  html: async (transcript) => (await import("./player-page.ts")).writePlayerPage(transcript),
  docx: async (transcript) => (await import("./docx.ts")).writeDocx(transcript),
};

export async function renderTranscript(
  transcript: Transcript,
  format: OutputFormat,
): Promise<Rendered> {
  checkChoice(format, OUTPUT_FORMAT_NAMES);
  return WRITERS[format](transcript);
}

/** Several sessions as one file, which only the formats that name their sessions can hold. */
export async function renderSessions(
  transcripts: readonly Transcript[],
  format: OutputFormat,
): Promise<Rendered> {
  if (transcripts.length === 1) return renderTranscript(transcripts[0], format);
  if (format === "seglst") return writeSeglst(transcripts);
  if (format === "stm" || format === "ctm" || format === "rttm") {
    return transcripts.map((transcript) => WRITERS[format](transcript)).join("");
  }
  throw new PachatError("usage", `A ${format} file holds one session, not ${transcripts.length}.`, {
    remedy: "Write them to a folder with --output-dir.",
  });
}

/** The format that a file's name asks for. */
export function formatOfName(path: string): OutputFormat | undefined {
  const name = path.toLowerCase();
  return OUTPUT_FORMAT_NAMES.findLast((each) => name.endsWith(`.${OUTPUT_FORMATS[each].ending}`));
}
