import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { collect, groupBy } from "../../core/lists.ts";
import { readJsonLines } from "../json-lines.ts";
import { checked, malformed, type Place, quoted } from "../malformed.ts";
import { label, listedPath, type ManifestEntry, seconds } from "./entry.ts";

const custom = z.record(z.string(), z.unknown()).nullish();
const source = z.object({
  type: z.literal("file", "only recordings in files can be read"),
  source: z.string(),
});
const recording = z.object({
  id: label,
  sources: z.array(source).length(1, "only recordings in a single file can be read"),
});
const supervision = z.object({
  recording_id: label,
  // Negative if it began before its cut.
  start: z.number(),
  duration: seconds,
  text: z.string().nullish(),
  speaker: label.nullish(),
  language: z.string().nullish(),
  custom,
});
const cut = z.object({
  id: label,
  start: seconds,
  duration: seconds,
  recording,
  supervisions: z.array(supervision).default([]),
  custom,
});

type Supervision = z.infer<typeof supervision>;

export function cutEntry(row: unknown, place: Place): ManifestEntry {
  const { id, start, duration, recording, supervisions, custom } = checked(row, cut, place);
  const audioPath = listedPath(recording.sources[0].source, place.file);
  const said = whatIsSaid(supervisions);
  return { id, audioPath, offset: start, duration, ...said, extra: { ...said.extra, ...custom } };
}

/** One entry for each recording, from either file of a `recordings` and `supervisions` pair. */
export async function readManifestPair(path: string): Promise<ManifestEntry[]> {
  const [recordingsPath, supervisionsPath] = ["recordings", "supervisions"].map((kind) =>
    join(dirname(path), basename(path).replace(/recordings|supervisions/, kind)),
  );
  if (
    recordingsPath === supervisionsPath ||
    ![recordingsPath, supervisionsPath].every(existsSync)
  ) {
    const remedy = 'Keep both in one folder, named alike but for "recordings" and "supervisions".';
    throw malformed({ file: path }, "this is half of a pair of Lhotse manifests", remedy);
  }
  const recordings = await collect(readJsonLines(recordingsPath, recording));
  const supervisions = await collect(readJsonLines(supervisionsPath, supervision));
  const byRecording = groupBy(supervisions, (each) => each.recording_id);
  const known = new Set(recordings.map(({ id }) => id));
  const stray = [...byRecording.keys()].find((id) => !known.has(id));
  if (stray !== undefined) {
    throw malformed({ file: recordingsPath }, `the recording ${quoted(stray)} is missing`);
  }
  return recordings.map(({ id, sources }) => ({
    id,
    audioPath: listedPath(sources[0].source, recordingsPath),
    offset: 0,
    ...whatIsSaid(byRecording.get(id) ?? []),
  }));
}

function whatIsSaid(
  supervisions: Supervision[],
): Pick<ManifestEntry, "text" | "speaker" | "segments" | "extra"> {
  if (supervisions.length === 0) return { extra: {} };
  const segments = supervisions
    .toSorted((a, b) => a.start - b.start)
    .map(({ speaker, text, start, duration }) => ({
      speaker: speaker ?? "",
      text: text ?? "",
      start: Math.max(0, start),
      end: Math.max(0, start + duration),
    }));
  const [{ speaker, language, custom }] = supervisions;
  const alone = supervisions.every((each) => each.speaker === speaker);
  const texts = segments.map(({ text }) => text).filter(Boolean);
  return {
    text: texts.join(" ") || undefined,
    speaker: (alone && speaker) || undefined,
    segments,
    extra: { ...(language && { language }), ...(alone && custom) },
  };
}
