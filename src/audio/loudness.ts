import { type Audio, excerpt, type Span } from "../core/audio.ts";
import { argmax, dot, quantile, sum } from "../core/numbers.ts";

export const ENERGY_FRAME_SECONDS = 0.02;
/** A cut goes in the middle of the quietest stretch of this many frames: a pause, not a stop consonant. */
const PAUSE_FRAMES = 20;
/** Amplitudes of loud frames: a recording's are raised to `usual`, and a quiet voice's to `soft`. */
const LEVEL = { usual: 0.1, soft: 0.03 };
/** A voice's level is that of its loudest frame within half a second. */
const LEVEL_REACH_FRAMES = 25;
/** 30 dB. More would only raise noise. */
const MAX_GAIN = 30;

/** The mean square of each whole frame. */
export function energiesOf({ samples, sampleRate }: Audio): Float32Array {
  const size = ENERGY_FRAME_SECONDS * sampleRate;
  return new Float32Array(Math.floor(samples.length / size)).map((_, index) => {
    const frame = samples.subarray(index * size, (index + 1) * size);
    return dot(frame, frame) / size;
  });
}

/** The time within `span` at which a cut does the least harm. */
export function quietestTime(audio: Audio, span: Span): number {
  const amplitudes = energiesOf(excerpt(audio, span)).map(Math.sqrt);
  const quietness = amplitudes
    .slice(PAUSE_FRAMES)
    .map((_, first) => -sum(amplitudes.subarray(first, first + PAUSE_FRAMES)));
  return span.start + (argmax(quietness) + PAUSE_FRAMES / 2) * ENERGY_FRAME_SECONDS;
}

/** Each value raised to the largest within `reach` places. */
export function spread(values: Float32Array, reach: number): Float32Array {
  return values.map((value, n) => {
    let largest = value;
    const last = Math.min(values.length - 1, n + reach);
    for (let near = Math.max(0, n - reach); near <= last; near++) {
      largest = Math.max(largest, values[near]);
    }
    return largest;
  });
}

/** Applies a gain to each frame. It moves from one value to the next, which avoids clicks. */
export function withGains(audio: Audio, gains: Float32Array): Audio {
  const size = ENERGY_FRAME_SECONDS * audio.sampleRate;
  const samples = audio.samples.slice();
  for (const [frame, gain] of gains.entries()) {
    const before = gains[frame - 1] ?? gain;
    if (gain === 1 && before === 1) continue;
    for (let i = 0; i < size; i++) {
      samples[frame * size + i] *= before + ((gain - before) * i) / size;
    }
  }
  return { ...audio, samples };
}

/** Whisper overlooks a voice that is much quieter than the one before, so this raises it. */
export function levelled(audio: Audio): Audio {
  const peaks = spread(energiesOf(audio), LEVEL_REACH_FRAMES).map(Math.sqrt);
  const overall = Math.max(1, LEVEL.usual / quantile(peaks, 0.8));
  return withGains(
    audio,
    peaks.map((peak) => Math.min(MAX_GAIN, Math.max(overall, LEVEL.soft / peak))),
  );
}
