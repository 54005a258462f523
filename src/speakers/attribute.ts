import { spanOf } from "../core/audio.ts";
import type { Call } from "../core/call.ts";
import { runsOf } from "../core/lists.ts";
import {
  type KnownVoice,
  poolVoiceprints,
  type SpeakerEncoder,
  type Voiceprint,
} from "../core/speakers.ts";
import type { Segment } from "../core/transcript.ts";
import { joinWords } from "../text/words.ts";
import { diarize, type SpeakerCount } from "./diarize.ts";
import type { Piece } from "./evidence.ts";
import type { ChannelPiece, Group } from "./groups.ts";
import { matchVoice } from "./match.ts";

/** After a pause of this many seconds, the same speaker begins a new segment. */
const SEGMENT_GAP_SECONDS = 1.5;

export interface AttributeOptions extends SpeakerCount, Call {
  /** Speakers who match one of these get its name. */
  known?: readonly KnownVoice[];
}

export interface Attribution {
  /** In order of their start. */
  segments: Segment[];
  /** By the speakers' labels. */
  voiceprints: Map<string, Voiceprint>;
}

/** Gives every word a speaker: a known name, or "Speaker 1" and so on in order of first speech. */
export function attributeWords(
  pieces: readonly Piece[],
  encoder: SpeakerEncoder,
  options: AttributeOptions = {},
): Promise<Attribution> {
  return attributeChannels([pieces], encoder, options);
}

/** The same for a recording whose channels hold different people. */
export async function attributeChannels(
  channels: readonly (readonly Piece[])[],
  encoder: SpeakerEncoder,
  options: AttributeOptions = {},
): Promise<Attribution> {
  const pieces = channels.flatMap((own, channel) => own.map((piece) => ({ ...piece, channel })));
  const speakers = (await diarize(pieces, encoder.calibration, options))
    .map((group) => runsOfSpeech(pieces, group))
    .sort((a, b) => a[0][0].start - b[0][0].start);
  const voiceprints = speakers.map((runs) =>
    poolVoiceprints(runs.flat().map(({ voiceprint }) => voiceprint)),
  );
  const labels = labelsOf(voiceprints, encoder, options.known ?? []);
  const segments = speakers
    .flatMap((runs, index) => runs.map((run) => segmentOf(run, labels[index])))
    .sort((a, b) => a.start - b.start);
  return { segments, voiceprints: new Map(labels.map((label, n) => [label, voiceprints[n]])) };
}

/** A speaker's pieces, in runs that nobody else on the channel and no long pause breaks. */
function runsOfSpeech(pieces: readonly ChannelPiece[], group: Group): Piece[][] {
  const runs = runsOf(group, (run, next) => {
    const last = run[run.length - 1];
    if (next !== last + 1 || pieces[next].channel !== pieces[last].channel) return true;
    return pieces[next].start - pieces[last].end > SEGMENT_GAP_SECONDS;
  });
  return runs.map((run) => run.map((index) => pieces[index]));
}

/** Where two speakers match one name, the better match keeps it. */
function labelsOf(
  voiceprints: Voiceprint[],
  encoder: SpeakerEncoder,
  known: readonly KnownVoice[],
): string[] {
  const matches = voiceprints.map((voiceprint) => matchVoice(encoder, voiceprint, known));
  const ranked = matches.toSorted((a, b) => b.score - a.score);
  const taken = new Set(known.map(({ name }) => name));
  let number = 0;
  return matches.map((match) => {
    if (match.name !== null && ranked.find(({ name }) => name === match.name) === match) {
      return match.name;
    }
    do number++;
    while (taken.has(`Speaker ${number}`));
    return `Speaker ${number}`;
  });
}

function segmentOf(pieces: Piece[], speaker: string): Required<Segment> {
  const words = pieces.flatMap((piece) => piece.words);
  return { speaker, ...spanOf(words), text: joinWords(words.map(({ text }) => text)), words };
}
