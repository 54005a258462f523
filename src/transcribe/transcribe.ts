import { type Audio, spanOf } from "../core/audio.ts";
import type { Call, Reporter } from "../core/call.ts";
import type { Recognizer } from "../core/recognizer.ts";
import type { Segmenter, SpeakerEncoder } from "../core/speakers.ts";
import type { Segment, Transcript, Word } from "../core/transcript.ts";
import type { Models } from "../models/open-models.ts";
import { attributeChannels } from "../speakers/attribute.ts";
import type { Piece } from "../speakers/evidence.ts";
import { joinWords } from "../text/words.ts";
import { blocksOf } from "./blocks.ts";
import { cleaned } from "./clean.ts";
import { OneLanguage } from "./language.ts";
import { checkSpeakerCounts, languageCode, type TranscribeOptions } from "./options.ts";
import { openRecording, sourceOf } from "./recording.ts";
import { studyBlocks } from "./study.ts";

export interface TranscribeCall extends TranscribeOptions, Call, Reporter {
  /** What the transcript and the messages call the recording. Defaults to its file's name. */
  name?: string;
  /** A longer recording is refused. */
  maxSeconds?: number;
  /** Gets the words of each few minutes, in order, before their speakers are known. */
  onWords?: (words: Word[]) => void;
}

/** Who said what in an audio or video file, or in audio that is at hand. */
export async function transcribe(
  models: Models,
  input: string | Audio,
  options: TranscribeCall = {},
): Promise<Transcript> {
  checkSpeakerCounts(options);
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const call = { signal, priority: options.priority };
  const recording = await openRecording(input, { ...options, signal });
  try {
    const [whisper, segmenter, encoder] = await modelsFor(models);
    const language = languageCode(options.language, whisper.languages);
    const recognizer = new OneLanguage(whisper, {
      ...call,
      language,
      vocabulary: options.vocabulary,
    });
    const listeners = { recognizer, segmenter, encoder };

    const channels: Piece[][] = [];
    let duration = 0;
    recording.report(0);
    const blocks = blocksOf(recording.sound);
    for await (const { pieces, end } of studyBlocks(listeners, blocks, options, call)) {
      for (const [n, own] of pieces.entries()) {
        channels[n] ??= [];
        channels[n].push(...own);
      }
      duration = end;
      options.onWords?.(wordsOf(pieces.flat()));
      recording.report(duration);
    }
    recording.report(duration, "finished");

    const { segments } = await attributeChannels(channels, encoder, { ...options, signal });
    return {
      id: recording.id,
      language: recognizer.language,
      duration: roundedTime(duration),
      source: typeof input === "string" ? await sourceOf(input) : undefined,
      segments: segments.flatMap((segment) =>
        finished(segment, options.clean, recognizer.language),
      ),
    };
  } finally {
    stop.abort();
    recording.close();
  }
}

/** Loads all that `transcribe` needs. */
export function modelsFor(models: Models): Promise<[Recognizer, Segmenter, SpeakerEncoder]> {
  return Promise.all([models.recognizer("files"), models.segmenter(), models.speakerEncoder()]);
}

function wordsOf(pieces: Piece[]): Word[] {
  return pieces.sort((a, b) => a.start - b.start).flatMap(({ words }) => words);
}

function finished(segment: Segment, clean?: boolean, language?: string): Segment[] {
  const spoken = segment.words ?? [];
  const words = (clean ? cleaned(spoken, language) : spoken).map(({ text, start, end }) => ({
    text,
    start: roundedTime(start),
    end: roundedTime(end),
  }));
  if (words.length === 0) return [];
  const text = joinWords(words.map((word) => word.text));
  return [{ speaker: segment.speaker, ...spanOf(words), text, words }];
}

/** To the millisecond. */
function roundedTime(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
