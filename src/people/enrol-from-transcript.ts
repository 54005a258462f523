import { type DecodeOptions, openAudio } from "../audio/decode.ts";
import { mixDown } from "../audio/mix-down.ts";
import {
  type Audio,
  durationOf,
  excerpt,
  joinAudio,
  SAMPLE_RATE,
  type Span,
} from "../core/audio.ts";
import { explain, PachatError } from "../core/errors.ts";
import type { Person } from "../core/people.ts";
import { isTimed, type Segment, speakersOf, type Transcript } from "../core/transcript.ts";
import type { Models } from "../models/open-models.ts";
import { sourceOf } from "../transcribe/recording.ts";
import { type EnrolOptions, enrol } from "./enrol.ts";
import { KEPT_SECONDS } from "./sample-checks.ts";
import type { Store } from "./store.ts";

/** A word's time is right to about this much, so this near another speaker may be their voice. */
const MARGIN_SECONDS = 0.2;
/** Shorter stretches are mostly edges. */
const MIN_STRETCH_SECONDS = 0.5;

/**
 * Learns the voice of one of a transcript's speakers, given by label or by number. Someone new
 * becomes a contact. `audioPath` says where the recording is, if it has moved.
 */
export async function enrolFromTranscript(
  models: Models,
  store: Store,
  name: string,
  transcript: Transcript,
  speaker: string,
  audioPath?: string,
  options: EnrolOptions & Pick<DecodeOptions, "name"> = {},
): Promise<Person> {
  const label = labelOf(transcript, speaker);
  const spans = soleSpeech(transcript.segments, label);
  const audio = await excerptsOf(await recordingOf(transcript, audioPath), spans, options);
  const sample = { ...audio, name: `What ${label} says alone`, isOneVoice: true };
  const kind = store.people.find(name)?.kind ?? "contact";
  return enrol(models, store, { name, kind }, [sample], options);
}

function labelOf({ segments }: Transcript, speaker: string): string {
  const labels = speakersOf(segments).filter(Boolean);
  const wanted = speaker.trim().toLowerCase();
  const label = [wanted, `speaker ${wanted}`]
    .map((spelling) => labels.find((one) => one.toLowerCase() === spelling))
    .find(Boolean);
  if (label) return label;
  throw new PachatError("not-found", `The transcript has no speaker ${speaker}.`, {
    remedy: labels.length > 0 ? `Its speakers are: ${labels.join(", ")}.` : undefined,
  });
}

async function recordingOf({ source }: Transcript, audioPath?: string): Promise<string> {
  const remedy = "Give the recording that was transcribed with --audio.";
  const path = audioPath ?? source?.path;
  if (!path)
    throw new PachatError("bad-input", "The transcript does not name its recording.", { remedy });
  if (!source) return path;
  const found = await sourceOf(path).catch((cause) => {
    const { kind, message } = explain(cause, path);
    throw new PachatError(kind, message, { remedy, cause });
  });
  if (found?.sha256 === source.sha256) return path;
  throw new PachatError("conflict", `${path} is not the recording that was transcribed.`, {
    remedy,
  });
}

/** Where `label` talks and nobody else does. */
function soleSpeech(segments: readonly Segment[], label: string): Span[] {
  const timed = segments.filter(isTimed);
  if (timed.length === 0) throw new PachatError("bad-input", "The transcript has no times.");
  const others = timed.filter(({ speaker }) => speaker !== label);
  const without = (spans: Span[], other: Span): Span[] =>
    spans.flatMap(({ start, end }) =>
      [
        { start, end: Math.min(end, other.start - MARGIN_SECONDS) },
        { start: Math.max(start, other.end + MARGIN_SECONDS), end },
      ].filter((part) => part.end - part.start >= MIN_STRETCH_SECONDS),
    );
  const spans: Span[] = [];
  let seconds = 0;
  for (const own of timed.filter(({ speaker }) => speaker === label)) {
    for (const span of others.reduce<Span[]>(without, [own])) {
      const end = Math.min(span.end, span.start + KEPT_SECONDS - seconds);
      spans.push({ start: span.start, end });
      seconds += end - span.start;
    }
    if (seconds >= KEPT_SECONDS) break;
  }
  return spans;
}

/** Decodes no further than the last span, and keeps only the spans. */
async function excerptsOf(
  path: string,
  spans: readonly Span[],
  options: DecodeOptions,
): Promise<Audio> {
  const last = Math.max(0, ...spans.map(({ end }) => end));
  const clips: Audio[] = [];
  let offset = 0;
  for await (const channels of (await openAudio(path, options)).blocks) {
    const block = { samples: mixDown(channels), sampleRate: SAMPLE_RATE };
    const parts = spans.map(({ start, end }) =>
      excerpt(block, { start: start - offset, end: end - offset }),
    );
    clips.push(joinAudio(parts));
    offset += durationOf(block);
    if (offset >= last) break;
  }
  return joinAudio(clips);
}
