import { basename } from "node:path";
import type { Transcript } from "../../core/transcript.ts";
import { malformed } from "../malformed.ts";
import { withPlainLineEnds } from "../text-file.ts";
import { readJsonTranscripts } from "./json.ts";
import type { Source } from "./source.ts";

type Reader = (source: Source) => Promise<Transcript[]>;

const nist = (): Promise<typeof import("./nist.ts")> => import("./nist.ts");
const readSubtitles: Reader = async (s) => (await import("./read-subtitles.ts")).readSubtitles(s);
const readTsv: Reader = async (source) => (await import("./tsv.ts")).readTsv(source);

/** Kaldi's transcripts have no ending: they are called "text", or "text_ref" and the like. */
const KALDI_TEXT = ".text";

/** By file ending, with the formats that keep the most of a transcript first. */
const READERS: Record<string, Reader> = {
  ".seglst.json": readJsonTranscripts,
  ".seglst": readJsonTranscripts,
  ".json": readJsonTranscripts,
  ".stm": async (source) => (await nist()).readStm(source),
  ".nlp": async (source) => (await import("./nlp.ts")).readNlp(source),
  ".tsv": readTsv,
  ".csv": readTsv,
  ".ctm": async (source) => (await nist()).readCtm(source),
  ".vtt": readSubtitles,
  ".srt": readSubtitles,
  ".txt": async (source) => (await import("./plain.ts")).readPlain(source),
  [KALDI_TEXT]: async (source) => (await import("./kaldi.ts")).readKaldiText(source),
  ".rttm": async (source) => (await nist()).readRttm(source),
};

export const TRANSCRIPT_ENDINGS = Object.keys(READERS);

/** A transcript file's name without its ending, and that ending. Other files have none. */
export function splitEnding(path: string): { name: string; ending?: string } {
  const name = basename(path);
  if (/^text([_-]\w+)?$/.test(name)) return { name, ending: KALDI_TEXT };
  const ending = TRANSCRIPT_ENDINGS.find((each) => name.toLowerCase().endsWith(each));
  return ending ? { name: name.slice(0, -ending.length), ending } : { name };
}

/**
 * The sessions in a file's text, whose format its ending tells: none if it is JSON of another kind.
 * `id` names the session if the format does not, and defaults to the file's name.
 */
export async function parseTranscripts(
  text: string,
  file: string,
  id?: string,
): Promise<Transcript[]> {
  const { name, ending } = splitEnding(file);
  if (!ending) {
    const remedy = `Transcripts end in ${TRANSCRIPT_ENDINGS.join(", ")}.`;
    throw malformed({ file }, "its ending names no format that can be read", remedy);
  }
  if (text.includes("\0")) {
    throw malformed({ file }, "it holds NUL bytes", "Save it again as UTF-8 text.");
  }
  return READERS[ending]({ file, id: id ?? name, text: withPlainLineEnds(text) });
}
