import { dirname, join, parse, resolve } from "node:path";
import { MEDIA_ENDINGS } from "../../audio/endings.ts";
import { filesAt, filesBelow, isFolder } from "../../batch/inputs.ts";
import type { Reporter } from "../../core/call.ts";
import { explain, PachatError } from "../../core/errors.ts";
import { readPart } from "../../core/files.ts";
import { groupBy } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import type { Transcript } from "../../core/transcript.ts";
import { readTranscripts } from "../../formats/transcripts/read.ts";
import type { TestClip } from "./clip.ts";

/** Enough of a file to hold the keys of a manifest's first row. */
const HEAD_BYTES = 16_384;

/** Which of a set's clips to take. */
export interface Selection {
  /** A subfolder, the start of Parquet files' names, or the value of a manifest's `split` key. */
  split?: string;
  /** At most this many, drawn at random. A larger limit keeps those of a smaller one. */
  limit?: number;
  /** For that draw; 0 by default. */
  seed?: number;
}

/** The clips of a folder of recordings with references, of a manifest, or of SPGISpeech 2.0. */
export async function readTestSet(
  path: string,
  options: Selection & Reporter = {},
): Promise<TestClip[]> {
  const clips = await allClips(path, options);
  const twice = [...groupBy(clips, (clip) => clip.id)].find(([, same]) => same.length > 1);
  if (twice) {
    throw new PachatError("conflict", `${path} has more than one clip called "${twice[0]}".`);
  }
  if (clips.length === 0) throw new PachatError("not-found", `${path} has no clips.`);

  const ranked = clips.map(({ id }) => ({ id, rank: new Random(options.seed ?? 0, id).uniform() }));
  const drawn = ranked.sort((a, b) => a.rank - b.rank).slice(0, options.limit);
  const chosen = new Set(drawn.map(({ id }) => id));
  // In the set's own order, so that each row group or long recording is read once.
  return clips.filter(({ id }) => chosen.has(id));
}

export async function referencesOf(clips: readonly TestClip[]): Promise<Transcript[]> {
  const references: Transcript[] = [];
  for (const clip of clips) references.push(await clip.reference());
  return references;
}

/** Whether `path` is a manifest or Parquet, rather than transcripts. */
export async function isPackedSet(path: string): Promise<boolean> {
  if ((await parquetFiles(path)).length > 0) return true;
  if (await isFolder(path)) return false;
  if (/\.(jsonl|gz)$/i.test(path)) return true;
  // NeMo's manifests often end in ".json", like transcripts.
  const head = await readPart(path, 0, HEAD_BYTES).catch((error) => {
    throw explain(error, path);
  });
  return /^\s*\{[^\n]*"audio_filepath"/.test(head.toString());
}

async function allClips(path: string, options: Selection & Reporter): Promise<TestClip[]> {
  const parquet = await parquetFiles(path);
  if (parquet.length > 0) {
    const { spgispeechClips } = await import("./spgispeech.ts");
    return spgispeechClips((await isFolder(path)) ? path : dirname(path), parquet, options.split);
  }
  if (await isFolder(path)) return folderClips(join(path, options.split ?? ""), options);
  if (await isPackedSet(path)) {
    const { manifestClips } = await import("./manifest.ts");
    return manifestClips(path, options.split);
  }
  throw new PachatError("bad-input", `${path} is not a test set.`, {
    remedy: "Name a folder of recordings with references, a manifest or a Parquet file.",
  });
}

async function parquetFiles(path: string): Promise<string[]> {
  return (await filesAt(path)).filter((file) => /\.parquet$/i.test(file));
}

async function folderClips(folder: string, { onNotice }: Reporter): Promise<TestClip[]> {
  const references = new Map(
    (await readTranscripts(folder, { onNotice })).map((each) => [each.id, each]),
  );
  const recordings = (await filesBelow(folder)).filter((file) =>
    MEDIA_ENDINGS.includes(parse(file).ext.toLowerCase()),
  );
  const clips = recordings.flatMap((file) => {
    const reference = references.get(parse(file).name);
    return reference
      ? [{ id: reference.id, audio: { path: resolve(file) }, reference: async () => reference }]
      : [];
  });
  if (clips.length === 0) {
    throw new PachatError("not-found", `${folder} has no recording with a reference of its name.`, {
      remedy: "Put call.seglst.json beside call.wav, or name a manifest.",
    });
  }
  const paired = new Set(clips.map(({ id }) => id));
  for (const file of recordings) {
    if (!paired.has(parse(file).name)) onNotice?.(`Left out ${file}: it has no reference.`);
  }
  for (const id of references.keys()) {
    if (!paired.has(id)) onNotice?.(`Left out "${id}": it has no recording.`);
  }
  return clips;
}
