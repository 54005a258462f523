import { PachatError } from "../../core/errors.ts";
import type { Transcript } from "../../core/transcript.ts";

/** Where a clip's sound is: a whole file, a stretch of one, or a row of a Parquet file. */
export interface ClipAudio {
  /** Absolute. */
  path: string;
  offset?: number;
  duration?: number;
  row?: number;
}

/** One recording of a test set. */
export interface TestClip {
  id: string;
  audio: ClipAudio;
  /** Read only for the clips that are chosen. */
  reference(): Promise<Transcript>;
}

/** The items that belong to `split`, where each may go by several names. */
export function inSplit<T>(items: T[], split: string, splitsOf: (item: T) => string[]): T[] {
  const wanted = split.toLowerCase();
  const chosen = items.filter((item) => splitsOf(item).some((n) => n.toLowerCase() === wanted));
  if (chosen.length > 0) return chosen;
  const known = [...new Set(items.flatMap(splitsOf))].slice(0, 10);
  throw new PachatError("not-found", `The set has no split called "${split}".`, {
    remedy: known.length > 0 ? `Choose from ${known.join(", ")}.` : "Leave out --split.",
  });
}
