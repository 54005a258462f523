/** Conversations that are spliced from single speakers' utterances, with who speaks when. */
import { byTelephone, inRoom, withNoise } from "../src/audio/augment.ts";
import {
  type Audio,
  durationOf,
  excerpt,
  SAMPLE_RATE,
  type Span,
  silence,
} from "../src/core/audio.ts";
import { range } from "../src/core/lists.ts";
import { argmax, dot } from "../src/core/numbers.ts";
import type { Random } from "../src/core/random.ts";
import type { ManifestEntry } from "../src/formats/manifests/read.ts";
import { decodeEntries } from "../src/train/utterances.ts";

export interface Scenery {
  room: Audio;
  babble: Audio;
  music: Audio;
}

export interface Kind {
  /** The fewest and the most speakers. */
  speakers: [number, number];
  /** The shortest and the longest turn, in seconds. */
  turn: [number, number];
  /** One more voice says this many seconds, once. It counts as a speaker from 1 s on. */
  guest?: number;
  hear?: (audio: Audio, scenery: Scenery) => Audio;
}

export const KINDS: Record<string, Kind> = {
  panel: { speakers: [2, 7], turn: [2.5, 10] },
  quick: { speakers: [2, 4], turn: [0.8, 3.5] },
  telephone: { speakers: [2, 3], turn: [1, 6], hear: (audio) => byTelephone(audio) },
  room: {
    speakers: [2, 5],
    turn: [1.5, 8],
    hear: (audio, { room, babble }) => withNoise(inRoom(audio, room), babble, 18),
  },
  sentence: { speakers: [1, 3], turn: [3, 10], guest: 3 },
  yeah: { speakers: [1, 2], turn: [3, 10], guest: 0.45 },
  music: {
    speakers: [1, 1],
    turn: [3, 10],
    hear: (audio, { music }) => withNoise(audio, music, 10),
  },
};

const SECONDS = 60;
/** A turn ends at the quietest moment within this share of its planned length. */
const LEEWAY = 0.15;
const MOMENT_SECONDS = 0.08;

export interface Conversation {
  audio: Audio;
  turns: (Span & { speaker: number })[];
  speakers: number;
}

/** `voices` holds each person's utterances from one session. */
export async function makeConversation(
  kind: Kind,
  voices: ManifestEntry[][],
  scenery: Scenery,
  random: Random,
): Promise<Conversation> {
  const [fewest, most] = kind.speakers;
  const regulars = fewest + random.below(most - fewest + 1);
  const cast = random.shuffled(voices).slice(0, regulars + 1);
  const talkers = cast.map((entries) => talker(entries, 10 ** (random.uniform(-6, 3) / 20)));
  const audio = silence(SECONDS + 20);
  const turns: Conversation["turns"] = [];
  let time = random.uniform(0, 1);
  while (time < SECONDS) {
    const last = turns.at(-1)?.speaker;
    const guestIsDue =
      kind.guest && time > SECONDS / 4 && !turns.some((t) => t.speaker === regulars);
    const next =
      turns.length < regulars
        ? turns.length
        : random.pick(range(regulars).filter((n) => n !== last));
    const speaker = guestIsDue ? regulars : (next ?? 0);
    const turn = await talkers[speaker](
      guestIsDue ? Number(kind.guest) : random.uniform(...kind.turn),
    );
    if (!turn) break;
    audio.samples.set(turn.samples, Math.round(time * SAMPLE_RATE));
    turns.push({ speaker, start: time, end: time + durationOf(turn) });
    time += durationOf(turn) + random.uniform(0.05, 0.7);
  }
  const said = excerpt(audio, { start: 0, end: time });
  const counted = turns.filter(({ speaker, start, end }) => speaker < regulars || end - start >= 1);
  const speakers = new Set(counted.map(({ speaker }) => speaker)).size;
  return { audio: kind.hear?.(said, scenery) ?? said, turns, speakers };
}

/** Gives a person's next turn of about the length asked for, until their utterances run out. */
function talker(
  entries: ManifestEntry[],
  gain: number,
): (seconds: number) => Promise<Audio | undefined> {
  const utterances = decodeEntries(entries);
  let rest = silence(0);
  return async (seconds) => {
    while (durationOf(rest) < Math.min(seconds, 2.8)) {
      const { value } = await utterances.next();
      if (!value) return undefined;
      rest = value[1];
    }
    rest = fromOnset(rest);
    const ends = range(20).map((n) => seconds * (1 - LEEWAY + (LEEWAY * n) / 10));
    const end = ends[argmax(ends.map((start) => -energyAt(rest, start)))] + MOMENT_SECONDS / 2;
    const turn = excerpt(rest, { start: 0, end });
    rest = excerpt(rest, { start: end, end: Infinity });
    return { ...turn, samples: turn.samples.map((sample) => gain * sample) };
  };
}

function fromOnset(audio: Audio): Audio {
  const moments = range(Math.ceil(durationOf(audio) / MOMENT_SECONDS));
  const energies = moments.map((n) => energyAt(audio, n * MOMENT_SECONDS));
  const onset = energies.findIndex((energy) => energy >= 0.01 * Math.max(...energies));
  return excerpt(audio, { start: (onset - 1) * MOMENT_SECONDS, end: Infinity });
}

function energyAt(audio: Audio, start: number): number {
  const { samples } = excerpt(audio, { start, end: start + MOMENT_SECONDS });
  return dot(samples, samples);
}
