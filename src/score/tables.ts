/** Scores as rows of text, for the terminal and the HTML page alike. */

import type { Interval } from "./bootstrap.ts";
import type { DiarizationError } from "./diarization.ts";
import type { ErrorRate } from "./error-rate.ts";
import type { SpeakerPair } from "./pairing.ts";
import { percent, ratesOf, STYLE_TITLES } from "./rates.ts";
import type { Pooled, Score } from "./score.ts";
import type { Figures } from "./session.ts";
import { STYLES } from "./speech.ts";
import type { Difference } from "./uncertainty.ts";

export type Table = string[][];

/** The pooled word rates, with their kinds of error. */
export function wordTable(figures: Figures, intervals?: Record<string, Interval>): Table {
  const rows = ratesOf(figures)
    .filter(({ key }) => key !== "der")
    .map(({ key, title, rate }) => {
      const { errors, length, insertions, deletions, substitutions } = rate as ErrorRate;
      const interval = intervals ? [intervalText(intervals[key])] : [];
      const counts = [errors, length, insertions, deletions, substitutions].map(String);
      return [title, percent(rate.error_rate), ...interval, ...counts];
    });
  const counts = ["errors", "words", "inserted", "deleted", "substituted"];
  return rows.length > 0
    ? [["", "rate", ...(intervals ? ["95% interval"] : []), ...counts], ...rows]
    : [];
}

/** What is left to say of the speakers, one sentence a line. */
export function speakerLines(pooled: Pooled, intervals?: Record<string, Interval>): string[] {
  const costs = STYLES.flatMap((style) => {
    const cost = pooled[style].speaker_cost;
    return cost === undefined ? [] : [`${points(cost)} points ${STYLE_TITLES[style]}`];
  });
  const { right, sessions, accuracy } = pooled.speaker_count;
  return [
    ...(costs.length > 0 ? [`Cost of wrong speakers (cpWER - WER): ${costs.join(", ")}.`] : []),
    ...(pooled.der ? [diarizationLine(pooled.der, intervals?.der)] : []),
    `Number of speakers right in ${right} of ${sessions} sessions (${percent(accuracy)}).`,
  ];
}

export function sessionTable(score: Score): Table {
  const rows = score.sessions.map((session) => [
    session.session_id,
    ...rateCells(session),
    `${session.hypothesis_speakers} of ${session.reference_speakers}`,
    assignmentText(session.without_pnc.cpwer?.assignment ?? []),
  ]);
  const assigned = score.without_pnc.cpwer ? "reference = hypothesis" : "";
  return [["session", ...rateTitles(score), "speakers", assigned], ...rows];
}

export function comparisonTable(first: Figures, comparison: Record<string, Difference>): Table {
  const rows = ratesOf(first).map(({ key, title, rate }) => {
    const { error_rate, difference, low, high, p_value } = comparison[key];
    const rates = [percent(rate.error_rate), percent(error_rate)];
    return [
      title,
      ...rates,
      points(difference),
      `${points(low)} to ${points(high)}`,
      p_value.toFixed(3),
    ];
  });
  return [["", "first", "second", "difference", "95% interval", "p"], ...rows];
}

/** Short, for a table with a column for each: the figures without PnC go unmarked. */
export function rateTitles(figures: Figures): string[] {
  return ratesOf(figures).map(({ title }) =>
    title.replace(" without PnC", "").replace(" with ", " "),
  );
}

export function rateCells(figures: Figures): string[] {
  return ratesOf(figures).map(({ rate }) => percent(rate.error_rate));
}

export function assignmentText(assignment: SpeakerPair[]): string {
  const name = (speaker: string | null): string =>
    speaker === null ? "nobody" : speaker || "unnamed";
  return assignment.map((pair) => pair.map(name).join(" = ")).join(", ");
}

function diarizationLine(der: DiarizationError, interval?: Interval): string {
  const share = (seconds: number): string => percent(der.length > 0 ? seconds / der.length : null);
  const rate = percent(der.error_rate) + (interval ? ` (${intervalText(interval)})` : "");
  const kinds = `${share(der.missed)} missed, ${share(der.false_alarm)} false alarm, ${share(der.confusion)} confused`;
  return `Diarization error: ${rate} of ${der.length.toFixed(1)} s: ${kinds}.`;
}

function intervalText({ low, high }: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}

function points(fraction: number): string {
  return `${fraction < 0 ? "" : "+"}${(100 * fraction).toFixed(2)}`;
}
