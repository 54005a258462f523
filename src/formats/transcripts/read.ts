import { dirname, join } from "node:path";
import { filesBelow, isFolder } from "../../batch/inputs.ts";
import type { Reporter } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import { groupBy } from "../../core/lists.ts";
import { inOrder, type Transcript } from "../../core/transcript.ts";
import { malformed } from "../malformed.ts";
import { readText } from "../text-file.ts";
import { parseTranscripts, splitEnding, TRANSCRIPT_ENDINGS } from "./parse.ts";

/** Text files that lie beside transcripts without being any. */
const NOT_TRANSCRIPTS = /^(readme|licen[cs]e|copying|notice)$/i;

export interface ReadOptions extends Reporter {
  /** The name of a single file's session, if its format holds none. The file's name by default. */
  id?: string;
}

/** A session, and the file that it was read from. */
interface FiledTranscript {
  file: string;
  transcript: Transcript;
}

/** The sessions in transcript files, and in folders of them with their subfolders. */
export async function readTranscripts(
  paths: string | readonly string[],
  options: ReadOptions = {},
): Promise<Transcript[]> {
  const found: FiledTranscript[][] = [];
  for (const path of new Set([paths].flat())) {
    const reading = (await isFolder(path)) ? readFolder(path, options) : readFile(path, options.id);
    found.push(await reading);
  }
  return Array.from(groupBy(found.flat(), ({ transcript }) => transcript.id).values(), oneSession);
}

/** The ending of a file that counts as a transcript when it is found in a folder. */
export function transcriptEnding(file: string): string | undefined {
  const { name, ending } = splitEnding(file);
  return NOT_TRANSCRIPTS.test(name) ? undefined : ending;
}

async function readFile(file: string, id?: string): Promise<FiledTranscript[]> {
  const transcripts = await parseTranscripts(readText(file), file, id);
  if (transcripts.length > 0) return transcripts.map((transcript) => ({ file, transcript }));
  throw malformed({ file }, 'expected a list of SegLST segments, or an object with "segments"');
}

/** Of files that differ only in their ending, the one in the richest format is read. */
async function readFolder(folder: string, { onNotice }: Reporter): Promise<FiledTranscript[]> {
  const files = (await filesBelow(folder)).filter(transcriptEnding);
  const withoutEnding = (file: string): string => join(dirname(file), splitEnding(file).name);
  const found: FiledTranscript[] = [];
  for (const namesakes of groupBy(files, withoutEnding).values()) {
    for (const file of namesakes.sort((a, b) => rank(a) - rank(b))) {
      const transcripts = await parseTranscripts(readText(file), file);
      for (const transcript of transcripts) found.push({ file, transcript });
      if (transcripts.length > 0) break;
      onNotice?.(`Passed over ${file}, which holds no transcript.`);
    }
  }
  return found;
}

function rank(file: string): number {
  return TRANSCRIPT_ENDINGS.indexOf(splitEnding(file).ending ?? "");
}

/** A session may lie in several files only as CTM, where each file is a speaker's. */
function oneSession(parts: FiledTranscript[]): Transcript {
  const [{ file, transcript }, second] = parts;
  if (!second) return transcript;
  if (parts.some((part) => splitEnding(part.file).ending !== ".ctm")) {
    const message = `The session "${transcript.id}" is in both ${file} and ${second.file}.`;
    throw new PachatError("conflict", message, { remedy: "Keep one of them." });
  }
  const segments = parts.flatMap((part) => {
    const speaker = splitEnding(part.file).name;
    return part.transcript.segments.map((segment) => ({ ...segment, speaker }));
  });
  return { id: transcript.id, segments: inOrder(segments) };
}
