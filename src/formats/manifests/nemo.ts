import { parse } from "node:path";
import { z } from "zod";
import type { Place } from "../malformed.ts";
import { checked } from "../malformed.ts";
import { label, listedPath, type ManifestEntry, seconds } from "./entry.ts";

const nemoRow = z.looseObject({
  audio_filepath: z.string("expected the path of a recording").min(1),
  offset: seconds.nullish(),
  duration: seconds.nullish(),
  text: z.string().nullish(),
  speaker: label.nullish(),
  label: label.nullish(),
  uniq_id: label.nullish(),
});

/** What NeMo's diarization manifests put where they have no text or no speaker. */
const PLACEHOLDERS = new Set(["-", "infer"]);

export function nemoEntry(row: unknown, place: Place): ManifestEntry {
  const { audio_filepath, offset, duration, uniq_id, ...rest } = checked(row, nemoRow, place);
  const { text: givenText, speaker: givenSpeaker, label, ...extra } = rest;
  const text = meant(givenText);
  const speaker = meant(givenSpeaker ?? label);
  const { name } = parse(audio_filepath);
  return {
    id: uniq_id ?? (offset ? `${name}-${offset}` : name),
    audioPath: listedPath(audio_filepath, place.file),
    offset: offset ?? 0,
    duration: duration || undefined,
    text,
    speaker,
    segments: text === undefined ? undefined : [{ speaker: speaker ?? "", text }],
    extra,
  };
}

function meant(value: string | null | undefined): string | undefined {
  return typeof value === "string" && !PLACEHOLDERS.has(value) ? value : undefined;
}
