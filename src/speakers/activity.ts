import { energiesOf, spread, withGains } from "../audio/loudness.ts";
import { type Audio, durationOf, excerpt, joinAudio, type Span, silence } from "../core/audio.ts";
import type { Call } from "../core/call.ts";
import { range, runsOf } from "../core/lists.ts";
import { clamp, quantile } from "../core/numbers.ts";
import type { LocalActivity, Segmenter } from "../core/speakers.ts";

/** Windows start at most this many seconds apart, so that they overlap where they are least sure. */
const MAX_STEP_SECONDS = 7.5;
/** A shorter block is padded with silence. */
const MIN_WINDOW_SECONDS = 2;

/**
 * As shares of the loud speech's amplitude: a quiet voice is raised to `voice`, unless that would
 * raise the noise behind it above `noise`.
 */
const RAISE_TO = { voice: 0.3, noise: 0.01 };
/** 24 dB. */
const MAX_GAIN = 15;
/** A voice's level is its loudest frame within half a second, and the noise the softest within one. */
const REACH_FRAMES = { voice: 25, noise: 50 };

/** A stretch is speech where its probability stays above `hold`, if it ever reaches `onset`. */
const SPEECH = { onset: 0.5, hold: 0.3 };
/** Shorter gaps, in seconds, are part of the speech around them. */
const MIN_GAP_SECONDS = 0.2;
/** Shorter sounds are clicks. */
const MIN_SPEECH_SECONDS = 0.1;

/** What the segmenter found in one window, whose first frame is centred on `start`. */
export interface ActivityWindow extends Span, LocalActivity {}

/** Where a block of audio has speech, and where its speaker changes. Times are from its start. */
export interface Activity {
  speech: Span[];
  windows: ActivityWindow[];
  frameSeconds: number;
}

export async function detectActivity(
  segmenter: Segmenter,
  block: Audio,
  call?: Call,
): Promise<Activity> {
  const { windowSeconds, frameSeconds, firstFrame } = segmenter;
  const duration = durationOf(block);
  const raised = withQuietRaised(block);
  const lacking = MIN_WINDOW_SECONDS - duration;
  const padded = lacking > 0 ? joinAudio([raised, silence(lacking)]) : raised;
  const starts = windowStarts(duration, windowSeconds);
  const found = await segmenter.segment(
    starts.map((start) => excerpt(padded, { start, end: start + windowSeconds })),
    call,
  );
  const windows = found.map((local, index) => {
    const start = starts[index] + firstFrame;
    return { ...local, start, end: start + local.speech.length * frameSeconds };
  });
  return { speech: speechSpans(windows, frameSeconds, duration), windows, frameSeconds };
}

/** The segmenter overlooks a voice that is much quieter than another in the same window. */
function withQuietRaised(block: Audio): Audio {
  const amplitudes = energiesOf(block).map(Math.sqrt);
  const peaks = spread(amplitudes, REACH_FRAMES.voice);
  const troughs = spread(
    amplitudes.map((amplitude) => -amplitude),
    REACH_FRAMES.noise,
  ).map(Math.abs);
  const loud = quantile(peaks, 0.9);
  const gains = peaks.map((peak, frame) => {
    const gain = loud * Math.min(RAISE_TO.voice / peak, RAISE_TO.noise / troughs[frame]);
    return clamp(gain || 1, 1, MAX_GAIN);
  });
  return withGains(block, gains);
}

/** Evenly spread, so that the last window is as full as the others. */
function windowStarts(duration: number, windowSeconds: number): number[] {
  const spare = Math.max(0, duration - windowSeconds);
  const steps = Math.ceil(spare / MAX_STEP_SECONDS);
  // Whole milliseconds are whole samples, which gives every window the same length.
  return range(steps + 1).map((n) => Math.floor((1000 * spare * n) / (steps || 1)) / 1000);
}

function speechSpans(windows: ActivityWindow[], frameSeconds: number, duration: number): Span[] {
  // Missed speech is lost for good, so the surer of two windows has its way.
  const probabilities = new Float32Array(Math.ceil(duration / frameSeconds));
  for (const { start, speech } of windows) {
    const first = Math.floor(start / frameSeconds);
    for (let frame = 0; frame < speech.length; frame++) {
      probabilities[first + frame] = Math.max(probabilities[first + frame], speech[frame]);
    }
  }
  const held = range(probabilities.length).filter((frame) => probabilities[frame] > SPEECH.hold);
  const margin = windows[0].start;
  return runsOf(held, (run, next) => (next - run[run.length - 1]) * frameSeconds > MIN_GAP_SECONDS)
    .filter((run) => run.length * frameSeconds >= MIN_SPEECH_SECONDS)
    .filter((run) => run.some((frame) => probabilities[frame] > SPEECH.onset))
    .map((run) => ({
      start: Math.max(0, run[0] * frameSeconds - margin),
      end: Math.min(duration, (run[run.length - 1] + 1) * frameSeconds + margin),
    }));
}
