import { ENERGY_FRAME_SECONDS, energiesOf, spread, withGains } from "../audio/loudness.ts";
import { mixDown } from "../audio/mix-down.ts";
import { type Audio, excerpt } from "../core/audio.ts";
import { range } from "../core/lists.ts";
import { dot, quantile } from "../core/numbers.ts";

/** All ratios are of energy. A frame belongs to a channel that is 9 dB above the other. */
const DOMINANCE = 8;
/** Frames within 20 dB of a channel's loud ones hold its speech. */
const ACTIVE = 0.01;
/** In a call nearly all speech is on one side. With two microphones in a room, little is. */
const MIN_ONE_SIDED_SHARE = 0.7;
/** More than this of one sound on both sides alike is a third voice in the middle. */
const MAX_CENTRED_SHARE = 0.1;
/** Two sides hold one sound where the square of their correlation is above this. */
const ONE_SOUND = 0.8;
/** A channel is open where it is 6 dB above what the others leak into it. */
const ABOVE_LEAK = 4;
/** Leaks come up to 100 ms late, and words begin and end that much below the leak. */
const REACH_FRAMES = 5;

/** Whether two channels carry different people. */
export function hasPartyPerChannel(channels: readonly Audio[]): boolean {
  if (channels.length !== 2) return false;
  const [left, right] = channels.map(energiesOf);
  const [leftFloor, rightFloor] = [left, right].map(activityFloor);
  const active = range(left.length).filter((n) => left[n] > leftFloor || right[n] > rightFloor);
  const twoSided = active.filter(
    (n) => left[n] < DOMINANCE * right[n] && right[n] < DOMINANCE * left[n],
  );
  const centred = twoSided.filter((n) => {
    const span = { start: n * ENERGY_FRAME_SECONDS, end: (n + 1) * ENERGY_FRAME_SECONDS };
    const [a, b] = channels.map((audio) => excerpt(audio, span).samples);
    return dot(a, b) ** 2 > ONE_SOUND * dot(a, a) * dot(b, b);
  });
  return (
    active.length - twoSided.length > MIN_ONE_SIDED_SHARE * active.length &&
    centred.length < MAX_CENTRED_SHARE * active.length
  );
}

export function mixed(channels: readonly Audio[]): Audio {
  return { ...channels[0], samples: mixDown(channels.map(({ samples }) => samples)) };
}

/** Each channel, silenced wherever it holds only what leaked in from the others. */
export function withoutCrossTalk(channels: readonly Audio[]): Audio[] {
  const energies = channels.map(energiesOf);
  return channels.map((audio, channel) => {
    const own = energies[channel];
    const others = own.map((_, n) =>
      Math.max(0, ...energies.map((each) => (each === own ? 0 : each[n]))),
    );
    const floor = activityFloor(others);
    const theirs = range(own.length).filter((n) => others[n] > floor && others[n] > own[n]);
    if (theirs.length === 0) return audio;
    const ratios = theirs.map((n) => own[n] / others[n]);
    const leak = Math.min(quantile(ratios, 0.5), 1 / DOMINANCE);
    const nearby = spread(others, REACH_FRAMES);
    const open = own.map((energy, n) => Number(energy > ABOVE_LEAK * leak * nearby[n]));
    return withGains(audio, spread(open, REACH_FRAMES));
  });
}

/** Steady noise never counts as activity, however it compares with the loud frames. */
function activityFloor(energies: Float32Array): number {
  return Math.max(ACTIVE * quantile(energies, 0.98), DOMINANCE * quantile(energies, 0.05));
}
