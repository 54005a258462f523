import { PachatError } from "../core/errors.ts";
import type { KnownVoice } from "../core/speakers.ts";
import { unknownLanguage } from "../models/whisper/languages.ts";

export const CHANNEL_MODES = ["auto", "mix", "separate"] as const;

export interface TranscribeOptions {
  /** A code such as `de`, or an English name such as `German`. Without it, it is detected. */
  language?: string;
  /** How many people speak. Without it, or bounds, the number is found. */
  speakers?: number;
  minSpeakers?: number;
  maxSpeakers?: number;
  /** `separate` gives each channel its own speakers. `auto` does if a call has a party on each. */
  channels?: (typeof CHANNEL_MODES)[number];
  /** Names and terms that should be spelt this way. */
  vocabulary?: readonly string[];
  /** Leaves out fillers and stutters. */
  clean?: boolean;
  /** Speakers who match one of these get its name. */
  known?: readonly KnownVoice[];
}

/** Refuses numbers of speakers that cannot be met. */
export function checkSpeakerCounts({
  speakers,
  minSpeakers,
  maxSpeakers,
}: TranscribeOptions): void {
  const counts = [minSpeakers, speakers, maxSpeakers].filter((count) => count !== undefined);
  if (!counts.every((count) => Number.isInteger(count) && count >= 1)) {
    throw new PachatError("usage", "A number of speakers must be a whole number of at least 1.");
  }
  if (counts.some((count, n) => count > counts[n + 1])) {
    throw new PachatError(
      "usage",
      "The least, the exact and the greatest number of speakers contradict each other.",
    );
  }
}

/** The code among `known` that the user means by `de`, `de-AT` or `German`. */
export function languageCode(
  language: string | undefined,
  known: readonly string[],
): string | undefined {
  const wanted = language?.trim().toLowerCase();
  if (!language || !wanted || wanted === "auto") return undefined;
  const code =
    known.find((each) => each === wanted.split(/[-_]/)[0]) ??
    known.find((each) => englishNameOf(each)?.toLowerCase() === wanted);
  if (code) return code;
  throw unknownLanguage(language, known);
}

function englishNameOf(code: string): string | undefined {
  return new Intl.DisplayNames("en", { type: "language" }).of(code);
}
