import { statSync } from "node:fs";
import { join } from "node:path";
import { decodeAudio } from "../audio/decode.ts";
import { type Audio, excerpt } from "../core/audio.ts";
import type { Call } from "../core/call.ts";
import { groupBy } from "../core/lists.ts";
import { malformed } from "../formats/malformed.ts";
import { type ManifestEntry, readManifest } from "../formats/manifests/read.ts";

/** The entries of a manifest, or of a folder's `manifest.jsonl`, by the speaker that each must name. */
export async function readSpeakers(source: string): Promise<Map<string, ManifestEntry[]>> {
  const isFolder = statSync(source, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(source, "manifest.jsonl") : source;
  return groupBy(await readManifest(path), ({ id, speaker }) => {
    if (speaker) return speaker;
    throw malformed({ file: path }, `the entry ${id} names no "speaker"`);
  });
}

/** The audio of each entry. Entries in a row that share a file share its decoding. */
export async function* decodeEntries(
  entries: readonly ManifestEntry[],
  call?: Call,
): AsyncGenerator<[ManifestEntry, Audio]> {
  let file: { path: string; audio: Audio } | undefined;
  for (const entry of entries) {
    const { audioPath: path, offset, duration = Infinity } = entry;
    if (file?.path !== path) file = { path, audio: await decodeAudio(path, call) };
    yield [entry, excerpt(file.audio, { start: offset, end: offset + duration })];
  }
}
