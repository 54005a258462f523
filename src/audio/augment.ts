import FFT from "fft.js";
import { type Audio, SAMPLE_RATE } from "../core/audio.ts";
import { dot } from "../core/numbers.ts";
import type { Random } from "../core/random.ts";
import { hannWindow } from "./spectrum.ts";

/** In hertz. */
const TELEPHONE_BAND = { low: 300, high: 3400 };
const FILTER_TAPS = 256;
/** Stands for a power of zero, which cannot be divided by. */
const SILENCE = 1e-20;
/** Echoes die by 60 dB, which is this many factors of e, within a room's reverberation time. */
const DECAY = Math.log(1000);

/** How often `degrade` does each thing. */
const CHANCE = { room: 0.45, noise: 0.65, babble: 0.5, telephone: 0.2, narrowed: 0.2 };

/** The sound as a room with this impulse response would give it, at the same time and level. */
export function inRoom(audio: Audio, response: Audio): Audio {
  const strongest = response.samples.reduce(
    (best, sample, n, all) => (Math.abs(sample) > Math.abs(all[best]) ? n : best),
    0,
  );
  const heard = convolve(audio.samples, response.samples, strongest);
  return { ...audio, samples: scaled(heard, Math.sqrt(power(audio.samples) / power(heard))) };
}

/** With noise this many decibels below it. The noise repeats if it is too short. */
export function withNoise(audio: Audio, noise: Audio, decibels: number): Audio {
  const gain = Math.sqrt(power(audio.samples) / power(noise.samples)) * 10 ** (-decibels / 20);
  const samples = audio.samples.slice();
  for (let n = 0; n < samples.length; n++) {
    samples[n] += gain * noise.samples[n % noise.samples.length];
  }
  return { ...audio, samples };
}

/** Only the band that a telephone line carries, or another band. */
export function byTelephone(audio: Audio, { low, high } = TELEPHONE_BAND): Audio {
  const lowPass = (hertz: number, lag: number): number => {
    const cutoff = (2 * hertz) / audio.sampleRate;
    return lag === 0 ? cutoff : Math.sin(Math.PI * cutoff * lag) / (Math.PI * lag);
  };
  const middle = FILTER_TAPS / 2;
  const taps = Float32Array.from(
    hannWindow(FILTER_TAPS),
    (weight, n) => weight * (lowPass(high, n - middle) - lowPass(low, n - middle)),
  );
  return { ...audio, samples: convolve(audio.samples, taps, middle) };
}

/** As some room, noise and line might leave it. Part of the noise is `babble`, if that is given. */
export function degrade(clean: Audio, random: Random, babble?: Audio): Audio {
  const happens = (event: keyof typeof CHANCE): boolean => random.uniform() < CHANCE[event];
  let audio = happens("room") ? inRoom(clean, randomRoom(random)) : clean;
  if (happens("noise")) {
    const noise = babble && happens("babble") ? babble : randomHiss(random);
    audio = withNoise(audio, noise, random.uniform(8, 35));
  }
  if (happens("telephone")) {
    return byTelephone(audio, { low: random.uniform(50, 350), high: random.uniform(3200, 3900) });
  }
  if (happens("narrowed")) {
    return byTelephone(audio, { low: random.uniform(0, 200), high: random.uniform(5000, 8000) });
  }
  return audio;
}

/** The last few voices that were added, all talking at once. */
export class Babble {
  readonly audio: Audio = { samples: new Float32Array(5 * SAMPLE_RATE), sampleRate: SAMPLE_RATE };

  add({ samples: voice }: Audio): void {
    const { samples } = this.audio;
    if (voice.length === 0) return;
    for (let n = 0; n < samples.length; n++) {
      samples[n] = 0.9 * samples[n] + voice[n % voice.length];
    }
  }
}

/** The direct sound, and then echoes as dying noise, from 4 dB louder than it to 15 dB quieter. */
export function randomRoom(random: Random): Audio {
  const length = random.uniform(0.15, 0.8) * SAMPLE_RATE;
  const echoes = new Float32Array(Math.round(0.6 * length)).map(
    (_, n) => random.uniform(-1, 1) * Math.exp((-DECAY * n) / length),
  );
  const samples = scaled(
    echoes,
    10 ** (random.uniform(-15, 4) / 20) / Math.sqrt(dot(echoes, echoes)),
  );
  samples[0] = 1;
  return { samples, sampleRate: SAMPLE_RATE };
}

/** Between white noise and a low rumble. */
function randomHiss(random: Random): Audio {
  const memory = random.uniform(0, 0.98);
  const samples = new Float32Array(SAMPLE_RATE);
  for (let n = 1; n < samples.length; n++) {
    samples[n] = memory * samples[n - 1] + random.uniform(-1, 1);
  }
  return { samples, sampleRate: SAMPLE_RATE };
}

function power(samples: Float32Array): number {
  return dot(samples, samples) / samples.length || SILENCE;
}

function scaled(samples: Float32Array, gain: number): Float32Array {
  for (let n = 0; n < samples.length; n++) samples[n] *= gain;
  return samples;
}

const transforms = new Map<number, FFT>();

/** As long as `samples`, and `delay` samples early. Blocks are transformed in pairs, and added up. */
function convolve(samples: Float32Array, taps: Float32Array, delay: number): Float32Array {
  const size = 2 ** Math.ceil(Math.log2(2 * taps.length + 1));
  const fft = transforms.get(size) ?? new FFT(size);
  transforms.set(size, fft);
  const [filter, signal, spectrum] = [0, 1, 2].map(() => new Float64Array(2 * size));
  for (let n = 0; n < taps.length; n++) signal[2 * n] = taps[n];
  fft.transform(filter, signal);

  const step = size - taps.length + 1;
  const result = new Float32Array(samples.length + 2 * size);
  for (let start = 0; start < samples.length; start += 2 * step) {
    // The filter is real, so a second block passes through it as the imaginary part.
    signal.fill(0);
    for (let n = start; n < Math.min(samples.length, start + 2 * step); n++) {
      signal[n - start < step ? 2 * (n - start) : 2 * (n - start - step) + 1] = samples[n];
    }
    fft.transform(spectrum, signal);
    for (let k = 0; k < 2 * size; k += 2) {
      const real = spectrum[k] * filter[k] - spectrum[k + 1] * filter[k + 1];
      spectrum[k + 1] = spectrum[k] * filter[k + 1] + spectrum[k + 1] * filter[k];
      spectrum[k] = real;
    }
    fft.inverseTransform(signal, spectrum);
    for (let n = 0; n < size; n++) {
      result[start + n] += signal[2 * n];
      result[start + step + n] += signal[2 * n + 1];
    }
  }
  return result.slice(delay, delay + samples.length);
}
