import { parse } from "node:path";
import { isTimed, type Segment } from "../../core/transcript.ts";
import { malformed, quoted } from "../../formats/malformed.ts";
import { listedPath, type ManifestEntry } from "../../formats/manifests/entry.ts";
import { readManifest } from "../../formats/manifests/read.ts";
import { readTranscripts } from "../../formats/transcripts/read.ts";
import { inSplit, type TestClip } from "./clip.ts";

type Sessions = Map<string, Segment[]>;

/** The clips of a NeMo or Lhotse manifest. */
export async function manifestClips(file: string, split?: string): Promise<TestClip[]> {
  // Many clips may share one file of references.
  const sessionsByFile = new Map<string, Sessions>();

  async function segmentsOf(entry: ManifestEntry): Promise<Segment[]> {
    const { seglst_filepath } = entry.extra;
    if (typeof seglst_filepath !== "string") {
      if (entry.segments) return entry.segments;
      throw malformed({ file }, `the clip ${quoted(entry.id)} has no text to be scored against`);
    }
    const path = listedPath(seglst_filepath, file);
    const sessions = sessionsByFile.get(path) ?? (await readSessions(path));
    sessionsByFile.set(path, sessions);
    return within(sessionOf(entry, sessions, path), entry);
  }

  const entries = await readManifest(file);
  const splitsOf = ({ extra }: ManifestEntry): string[] =>
    extra.split ? [String(extra.split)] : [];
  return (split ? inSplit(entries, split, splitsOf) : entries).map((entry) => ({
    id: entry.id,
    audio: { path: entry.audioPath, offset: entry.offset, duration: entry.duration },
    reference: async () => ({ id: entry.id, segments: await segmentsOf(entry) }),
  }));
}

async function readSessions(file: string): Promise<Sessions> {
  return new Map((await readTranscripts(file)).map(({ id, segments }) => [id, segments]));
}

/** Of several sessions, the one that has the name of the clip's recording, or else the clip's. */
function sessionOf(entry: ManifestEntry, sessions: Sessions, file: string): Segment[] {
  if (sessions.size === 1) return [...sessions.values()][0];
  const { name } = parse(entry.audioPath);
  const session = sessions.get(name) ?? sessions.get(entry.id);
  if (session) return session;
  throw malformed({ file }, `none of its sessions is called ${quoted(name)}, like the recording`);
}

/** The segments whose middle lies in the clip, with times from its start. */
function within(segments: Segment[], { offset, duration = Infinity }: ManifestEntry): Segment[] {
  return segments.flatMap((segment) => {
    const { speaker, text } = segment;
    if (!isTimed(segment)) return [{ speaker, text }];
    const [start, end] = [segment.start - offset, segment.end - offset];
    const middle = (start + end) / 2;
    return middle >= 0 && middle < duration
      ? [{ speaker, text, start: Math.max(0, start), end }]
      : [];
  });
}
