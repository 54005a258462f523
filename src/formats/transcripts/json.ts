import type { Transcript } from "../../core/transcript.ts";
import { malformed } from "../malformed.ts";
import { checkedDocument, parseJson } from "./json-document.ts";
import { readSeglst } from "./seglst.ts";
import type { Source } from "./source.ts";

const FORMAT = "pachat-transcript";
const VERSION = 1;

/** SegLST, the project's JSON, or a Whisper's. JSON of any other kind holds no transcript. */
export async function readJsonTranscripts(source: Source): Promise<Transcript[]> {
  const value = source.text.trim() ? await parseJson(source) : [];
  if (Array.isArray(value)) return readSeglst(value, source);
  const document: Record<string, unknown> = Object(value);
  if (!("segments" in document)) return [];

  const { transcriptSchema, whisperSchema } = await import("./schemas.ts");
  if (document.format !== FORMAT) {
    return [{ id: source.id, ...(await checkedDocument(value, whisperSchema, source)) }];
  }
  if (typeof document.version === "number" && document.version > VERSION) {
    throw malformed(source, "a newer version of pachat wrote this", "Update pachat to read it.");
  }
  return [await checkedDocument(value, transcriptSchema, source)];
}

/** One segment to a line, so that the file can be searched and compared. */
export function writeJson({ segments, ...recording }: Transcript): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...recording }).slice(0, -1);
  const rows = segments.map((segment) => `\n${JSON.stringify(segment)}`);
  return `${head},"segments":[${rows.join(",")}\n]}\n`;
}
