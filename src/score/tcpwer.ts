import type { Span } from "../core/audio.ts";
import type { TimedSegment } from "../core/transcript.ts";
import { ownWords, spreadWords } from "../formats/transcripts/timed-words.ts";
import { splitWords } from "../text/words.ts";
import type { ErrorCounts } from "./error-rate.ts";
import { bestPairing, type Measure, type SpeakerErrorRate } from "./pairing.ts";

export interface TimedWords {
  ids: number[];
  spans: Span[];
}

/** Against deleting one word and inserting the other, a match saves two edits and a swap one. */
const MATCH_GAIN = 2;
const SUBSTITUTION_GAIN = 1;

const TIMED_EDITS: Measure<TimedWords> = {
  nothing: { ids: [], spans: [] },
  length: (words) => words.ids.length,
  distance(reference, hypothesis) {
    const { insertions, deletions, substitutions } = countTimedErrors(reference, hypothesis);
    return insertions + deletions + substitutions;
  },
  counts: countTimedErrors,
};

/** tcpWER, as in meeteval: a word pairs only with one whose middle is within `collar` of it. */
export function tcpErrorRate(
  reference: ReadonlyMap<string, TimedWords>,
  hypothesis: ReadonlyMap<string, TimedWords>,
  collar: number,
): SpeakerErrorRate {
  const spanned = (
    side: ReadonlyMap<string, TimedWords>,
    timesOf: (word: Span) => Span,
  ): Map<string, TimedWords> =>
    new Map(
      Array.from(side, ([name, { ids, spans }]) => [name, { ids, spans: spans.map(timesOf) }]),
    );
  return bestPairing(
    spanned(reference, ({ start, end }) => exact(start, end)),
    spanned(hypothesis, ({ start, end }) =>
      exact((start + end) / 2 - collar, (start + end) / 2 + collar),
    ),
    TIMED_EDITS,
  );
}

/** The time of each of a segment's written words: its own, or a share by its characters. */
export function wordSpans(segment: TimedSegment): Span[] {
  const pieces = splitWords(segment.text);
  const own = ownWords(segment);
  return own?.length === pieces.length ? own : spreadWords(segment, pieces);
}

/** Spans that only touch must not overlap through the noise of binary fractions. */
function exact(start: number, end: number): Span {
  return { start: Math.round(start * 1e9), end: Math.round(end * 1e9) };
}

/**
 * The table holds the edits saved, which stay the same wherever no words overlap. So each row
 * visits only the columns near its word's time. Ties are broken as in `traceEdits`.
 */
function countTimedErrors(reference: TimedWords, hypothesis: TimedWords): ErrorCounts {
  const { ids, spans } = hypothesis;
  const latestEnd: number[] = [];
  const earliestStart = spans.map(({ start }) => start);
  for (let n = 0; n < ids.length; n++) {
    latestEnd.push(Math.max(spans[n].end, latestEnd[n - 1] ?? -Infinity));
  }
  for (let n = ids.length - 2; n >= 0; n--) {
    earliestStart[n] = Math.min(earliestStart[n], earliestStart[n + 1]);
  }

  // Column n + 1 is the hypothesis's word n. Columns past `last` are all like it.
  const gains = new Array<number>(ids.length + 1).fill(0);
  const swaps = gains.slice();
  let first = 0;
  let last = 0;
  for (let row = 0; row < reference.ids.length; row++) {
    const { start, end } = reference.spans[row];
    while (first > 0 && latestEnd[first - 1] > start) first--;
    while (first < ids.length && latestEnd[first] <= start) first++;
    for (; last < ids.length && (last < first || earliestStart[last] < end); last++) {
      gains[last + 1] = gains[last];
      swaps[last + 1] = swaps[last];
    }
    let diagonalGain = gains[first];
    let diagonalSwaps = swaps[first];
    for (let n = first; n < last; n++) {
      const aboveGain = gains[n + 1];
      const aboveSwaps = swaps[n + 1];
      const same = ids[n] === reference.ids[row];
      const overlaps = start < spans[n].end && end > spans[n].start;
      const paired = overlaps ? diagonalGain + (same ? MATCH_GAIN : SUBSTITUTION_GAIN) : 0;
      if (paired > gains[n] && paired > aboveGain) {
        gains[n + 1] = paired;
        swaps[n + 1] = diagonalSwaps + (same ? 0 : 1);
      } else if (gains[n] >= aboveGain) {
        gains[n + 1] = gains[n];
        swaps[n + 1] = swaps[n];
      }
      diagonalGain = aboveGain;
      diagonalSwaps = aboveSwaps;
    }
  }
  const substitutions = swaps[last];
  const pairs = substitutions + (gains[last] - substitutions * SUBSTITUTION_GAIN) / MATCH_GAIN;
  const { length } = reference.ids;
  return { length, insertions: ids.length - pairs, deletions: length - pairs, substitutions };
}
