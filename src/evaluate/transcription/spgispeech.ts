/** SPGISpeech 2.0 as it is distributed: Parquet files, and one alignment file for each row. */

import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { z } from "zod";
import { PachatError } from "../../core/errors.ts";
import type { Transcript } from "../../core/transcript.ts";
import { checked } from "../../formats/malformed.ts";
import { label, seconds } from "../../formats/manifests/entry.ts";
import { readText } from "../../formats/text-file.ts";
import { checkedDocument, parseJson } from "../../formats/transcripts/json-document.ts";
import { inSplit, type TestClip } from "./clip.ts";
import { openParquet } from "./parquet.ts";
import { attributedSegments } from "./spgispeech-reference.ts";

const BENCHMARK_SPLIT = "test";
/** Parquet files lie at most this far below the folder that holds `alignment_files`. */
const MAX_FOLDERS_UP = 3;

const name = z.union([label, z.bigint().transform(String)]);
const snippet = z.object({
  call_id: name,
  snippet_id: name,
  raw_transcript: z.string(),
  alignment: z.string(),
});
const alignedWord = z
  .object({ word: label, start_time: seconds, end_time: seconds, speaker: label })
  .transform((each) => ({
    text: each.word,
    start: each.start_time,
    end: each.end_time,
    speaker: each.speaker,
  }));
/** Keyed by each word's index, and JavaScript lists such keys in rising order. */
const alignment = z.record(z.string().regex(/^\d+$/), alignedWord).transform(Object.values);

/** The clips in `files`, which lie below `root`. Without `split`, the test split if there is one. */
export async function spgispeechClips(
  root: string,
  files: string[],
  split?: string,
): Promise<TestClip[]> {
  const splitsOf = (file: string): string[] => [
    ...dirname(relative(root, file))
      .split(/[\\/]/)
      .filter((folder) => /^\w/.test(folder)),
    basename(file).split(/[-_.]/)[0],
  ];
  const wanted = split ?? files.flatMap(splitsOf).find((each) => each === BENCHMARK_SPLIT);
  const clips: TestClip[] = [];
  for (const file of wanted ? inSplit(files, wanted, splitsOf) : files) {
    const parquet = await openParquet(file);
    for (const group of parquet.groups) {
      const rows = await parquet.read(group, Object.keys(snippet.shape));
      for (const [index, fields] of rows.entries()) {
        const row = group.start + index;
        const found = checked(fields, snippet, { file: `${file}, row ${row + 1}` });
        const id = `${found.call_id}_${found.snippet_id}`;
        clips.push({
          id,
          audio: { path: resolve(file), row },
          reference: () => referenceOf(id, found, file),
        });
      }
    }
  }
  return clips;
}

async function referenceOf(
  id: string,
  row: z.infer<typeof snippet>,
  parquet: string,
): Promise<Transcript> {
  const file = findAlignment(row.alignment, parquet);
  const source = { file, id, text: readText(file) };
  const words = await checkedDocument(await parseJson(source), alignment, source);
  return { id, segments: attributedSegments(row.raw_transcript, words, file) };
}

function findAlignment(path: string, parquet: string): string {
  for (let up = 0; up <= MAX_FOLDERS_UP; up++) {
    const candidate = join(dirname(parquet), "../".repeat(up), path);
    if (existsSync(candidate)) return candidate;
  }
  throw new PachatError("not-found", `${parquet} names ${path}, which was not found.`, {
    remedy: "Unpack the alignment files in the set's folder.",
  });
}
