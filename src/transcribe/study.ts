import { durationOf } from "../core/audio.ts";
import type { Call } from "../core/call.ts";
import type { Segmenter, SpeakerEncoder } from "../core/speakers.ts";
import { detectActivity } from "../speakers/activity.ts";
import { type Piece, sampleVoices } from "../speakers/evidence.ts";
import type { Block } from "./blocks.ts";
import { hasPartyPerChannel, mixed, withoutCrossTalk } from "./channels.ts";
import { hear } from "./hear.ts";
import type { OneLanguage } from "./language.ts";
import type { TranscribeOptions } from "./options.ts";

/** This many blocks keep Whisper's batches full. Recordings that run together share them. */
const BLOCKS_AT_ONCE = 3;
let recordingsRunning = 0;

export interface Listeners {
  recognizer: OneLanguage;
  segmenter: Segmenter;
  encoder: SpeakerEncoder;
}

/** All that is kept of a block: its words, in pieces that each have a voiceprint. */
export interface Studied {
  /** For each channel that is transcribed by itself. */
  pieces: Piece[][];
  /** Seconds from the start of the recording. */
  end: number;
}

/** Works on several blocks at a time, and yields them in order. */
export async function* studyBlocks(
  listeners: Listeners,
  blocks: AsyncIterable<Block>,
  { channels: mode = "auto", speakers, maxSpeakers }: TranscribeOptions,
  call: Call,
): AsyncGenerator<Studied> {
  const running: Promise<Studied>[] = [];
  async function* finishDownTo(count: number): AsyncGenerator<Studied> {
    for (const studied of running.splice(0, running.length - count)) yield await studied;
  }
  let separate = { auto: undefined, mix: false, separate: true }[mode];
  recordingsRunning++;
  try {
    for await (const { offset, channels } of blocks) {
      if (!listeners.recognizer.settled) yield* finishDownTo(0);
      separate ??= (speakers ?? maxSpeakers) !== 1 && hasPartyPerChannel(channels);
      const sides = separate ? withoutCrossTalk(channels) : [mixed(channels)];
      const studied = study(listeners, { offset, channels: sides }, call);
      // A failure is thrown when its turn comes, and must not count as unhandled until then.
      studied.catch(() => {});
      running.push(studied);
      // The next block is decoded only once there is room for it.
      yield* finishDownTo(Math.ceil(BLOCKS_AT_ONCE / recordingsRunning) - 1);
    }
    yield* finishDownTo(0);
  } finally {
    recordingsRunning--;
  }
}

async function study(
  { recognizer, segmenter, encoder }: Listeners,
  { offset, channels }: Block,
  call: Call,
): Promise<Studied> {
  const activities = await Promise.all(
    channels.map((audio) => detectActivity(segmenter, audio, call)),
  );
  const tracks = channels.map((audio, n) => ({ audio, speech: activities[n].speech }));
  const words = await hear(recognizer, tracks);
  const pieces = await Promise.all(
    channels.map((audio, n) => sampleVoices(encoder, audio, activities[n], words[n], offset, call)),
  );
  return { pieces, end: offset + durationOf(channels[0]) };
}
