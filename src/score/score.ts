import { checkChoice, PachatError } from "../core/errors.ts";
import { groupBy } from "../core/lists.ts";
import { sum } from "../core/numbers.ts";
import type { Transcript } from "../core/transcript.ts";
import { Lexicon, type NormalizerName } from "../text/normalizers.ts";
import { poolDiarization } from "./diarization.ts";
import { poolErrors } from "./error-rate.ts";
import { METRICS, type ScoreOptions } from "./options.ts";
import type { SpeakerErrorRate } from "./pairing.ts";
import {
  type Figures,
  type SessionScore,
  scoreSession,
  speakerCost,
  type WordScores,
} from "./session.ts";

/** The figures of several sessions together. */
export interface Pooled extends Figures {
  /** In how many of the sessions the hypothesis has the right number of speakers. */
  speaker_count: { accuracy: number | null; right: number; sessions: number };
}

export interface Score extends Pooled {
  normalizer: NormalizerName;
  /** Sessions of the reference alone. Their words count as deleted, unless `partial` is set. */
  missing_hypothesis: string[];
  /** Sessions of the hypothesis alone, which cannot be scored. */
  missing_reference: string[];
  sessions: SessionScore[];
}

/** Scores each reference against the hypothesis that has its `id`, and pools the results. */
export function scoreTranscripts(
  references: readonly Transcript[],
  hypotheses: readonly Transcript[],
  options: ScoreOptions = {},
): Score {
  const { normalizer = "english", metrics = [] } = options;
  for (const metric of metrics) checkChoice(metric, METRICS);

  const lexicon = new Lexicon(normalizer);
  const sessions = pairSessions(references, hypotheses, options).map(([reference, hypothesis]) =>
    scoreSession(reference, hypothesis, lexicon, options),
  );
  return {
    ...poolSessions(sessions),
    normalizer,
    missing_hypothesis: idsLacking(references, hypotheses),
    missing_reference: idsLacking(hypotheses, references),
    sessions,
  };
}

export function pairSessions(
  references: readonly Transcript[],
  hypotheses: readonly Transcript[],
  { partial }: ScoreOptions,
): [reference: Transcript, hypothesis: Transcript][] {
  const heard = byKey(hypotheses, "hypothesis");
  return [...byKey(references, "reference").values()]
    .filter((reference) => !partial || heard.has(keyOf(reference)))
    .map((reference) => [
      reference,
      { segments: [], ...heard.get(keyOf(reference)), id: reference.id },
    ]);
}

export function poolSessions(sessions: readonly SessionScore[]): Pooled {
  const right = sessions.filter((s) => s.reference_speakers === s.hypothesis_speakers).length;
  const accuracy = sessions.length > 0 ? right / sessions.length : null;
  return {
    without_pnc: poolWordScores(sessions.map((session) => session.without_pnc)),
    with_pnc: poolWordScores(sessions.map((session) => session.with_pnc)),
    der: poolPresent(sessions, "der", poolDiarization),
    speaker_count: { accuracy, right, sessions: sessions.length },
  };
}

function poolWordScores(sessions: WordScores[]): WordScores {
  const wer = poolPresent(sessions, "wer", poolErrors);
  const cpwer = poolPresent(sessions, "cpwer", poolSpeakerErrors);
  return {
    wer,
    cpwer,
    speaker_cost: speakerCost({ wer, cpwer }),
    joined_cpwer: poolPresent(sessions, "joined_cpwer", poolErrors),
    tcpwer: poolPresent(sessions, "tcpwer", poolSpeakerErrors),
  };
}

/** A metric is in all the sessions or in none. */
function poolPresent<Session, Key extends keyof Session, Result>(
  sessions: readonly Session[],
  key: Key,
  pool: (rates: NonNullable<Session[Key]>[]) => Result,
): Result | undefined {
  const rates = sessions.map((session) => session[key]).filter((rate) => rate != null);
  return rates.length > 0 ? pool(rates) : undefined;
}

function poolSpeakerErrors(rates: SpeakerErrorRate[]): SpeakerErrorRate {
  return {
    ...poolErrors(rates),
    missed_speaker: sum(rates.map((rate) => rate.missed_speaker)),
    falarm_speaker: sum(rates.map((rate) => rate.falarm_speaker)),
    scored_speaker: sum(rates.map((rate) => rate.scored_speaker)),
    assignment: rates.length === 1 ? rates[0].assignment : undefined,
  };
}

/** A name from a macOS file has its accents as characters of their own, and a typed one does not. */
function keyOf({ id }: Transcript): string {
  return id.normalize();
}

function byKey(transcripts: readonly Transcript[], side: string): Map<string, Transcript> {
  const found = new Map(transcripts.map((transcript) => [keyOf(transcript), transcript]));
  if (found.size === transcripts.length) return found;
  const [[id]] = [...groupBy(transcripts, keyOf)].filter(([, same]) => same.length > 1);
  throw new PachatError("conflict", `The ${side} has more than one session called "${id}".`);
}

function idsLacking(side: readonly Transcript[], other: readonly Transcript[]): string[] {
  const present = new Set(other.map(keyOf));
  return side.filter((transcript) => !present.has(keyOf(transcript))).map(({ id }) => id);
}
