import { dot } from "../core/numbers.ts";
import {
  type Calibration,
  type KnownVoice,
  poolVoiceprints,
  type SpeakerEncoder,
  type Voiceprint,
} from "../core/speakers.ts";

/** Less speech than this, in seconds, earns no name however well it matches. */
const MIN_NAMED_SECONDS = 0.6;

/** Only so many known voices, the nearest by cosine, get the model's slower score. */
const SHORTLIST = 6;

export interface Match {
  /** Null for a stranger. */
  name: string | null;
  /** The similarity to the nearest known voice, or 0 if there is none. */
  score: number;
}

/** How alike a voiceprint is to the samples of one voice, on the scale of the model's calibration. */
export function similarityTo(
  encoder: SpeakerEncoder,
  voiceprint: Voiceprint,
  samples: readonly Voiceprint[],
): number {
  return encoder.similarity(voiceprint, poolVoiceprints(samples));
}

/** Whose voice it is. Unless it matches one known voice clearly, it is a stranger's. */
export function matchVoice(
  encoder: SpeakerEncoder,
  voiceprint: Voiceprint,
  known: readonly KnownVoice[],
): Match {
  const candidates = known
    .filter(({ voiceprints }) => voiceprints.length > 0)
    .map(({ name, voiceprints }) => ({ name, voice: poolVoiceprints(voiceprints) }))
    .map((candidate) => ({ ...candidate, cosine: dot(voiceprint.vector, candidate.voice.vector) }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, SHORTLIST)
    .map(({ name, voice }) => ({ name, score: encoder.similarity(voiceprint, voice) }));
  return decide(candidates, voiceprint.seconds, encoder.calibration);
}

/** Picks among the scores that `seconds` of speech got against known voices. */
export function decide(candidates: readonly Match[], seconds: number, needs: Calibration): Match {
  const [best, ...others] = candidates.toSorted((a, b) => b.score - a.score);
  if (!best) return { name: null, score: 0 };
  const lead = best.score - (others[0]?.score ?? -Infinity);
  // A line or a room that all were heard through makes every voice more alike, a stranger's too.
  // A relative may be alike for better reasons, so the runner-up is no measure of that.
  const typical = others[Math.max(1, Math.floor(others.length / 2))]?.score ?? -Infinity;
  const shared = Math.max(0, typical - needs.background);
  const clear =
    best.score >= needs.name + shared && lead >= needs.margin && seconds >= MIN_NAMED_SECONDS;
  return clear ? best : { ...best, name: null };
}

/** Whether two sets of samples are alike enough for one to be given the other's name. */
export function sameVoice(
  encoder: SpeakerEncoder,
  a: readonly Voiceprint[],
  b: readonly Voiceprint[],
): boolean {
  return similarityTo(encoder, poolVoiceprints(a), b) >= encoder.calibration.name;
}

/** Whether nothing speaks against one speaker. It is lenient, and no ground for a name. */
export function couldBeSameVoice(
  encoder: SpeakerEncoder,
  a: readonly Voiceprint[],
  b: readonly Voiceprint[],
): boolean {
  return similarityTo(encoder, poolVoiceprints(a), b) >= encoder.calibration.plausible;
}
