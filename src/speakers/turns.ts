import { type Audio, type Span, spanOf } from "../core/audio.ts";
import type { Call } from "../core/call.ts";
import { range } from "../core/lists.ts";
import type { Segmenter, SpeakerEncoder, Voiceprint } from "../core/speakers.ts";
import type { Word } from "../core/transcript.ts";
import { detectActivity } from "./activity.ts";
import { attributeWords } from "./attribute.ts";
import { sampleVoices } from "./evidence.ts";

/** Without words, speech is cut into slices about as long as one. */
const SLICE_SECONDS = 0.25;

export interface SpeakerTurn extends Span {
  /** Numbered from 0 in order of first speech. */
  speaker: number;
}

export interface SpeakerTurns {
  turns: SpeakerTurn[];
  /** One for each speaker. */
  voiceprints: Voiceprint[];
}

/** Who speaks when in a clip, without its words. */
export async function findTurns(
  segmenter: Segmenter,
  encoder: SpeakerEncoder,
  audio: Audio,
  call?: Call,
): Promise<SpeakerTurns> {
  const activity = await detectActivity(segmenter, audio, call);
  const slices = activity.speech.flatMap(slicesOf);
  const pieces = await sampleVoices(encoder, audio, activity, slices, 0, call);
  const { segments, voiceprints } = await attributeWords(pieces, encoder, call);
  const labels = [...voiceprints.keys()];
  return {
    turns: segments.map(({ speaker, words = [] }) => ({
      ...spanOf(words),
      speaker: labels.indexOf(speaker),
    })),
    voiceprints: [...voiceprints.values()],
  };
}

function slicesOf({ start, end }: Span): Word[] {
  const count = Math.ceil((end - start) / SLICE_SECONDS);
  const edge = (n: number): number => start + ((end - start) * n) / count;
  return range(count).map((n) => ({ text: "", start: edge(n), end: edge(n + 1) }));
}
