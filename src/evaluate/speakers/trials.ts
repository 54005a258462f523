import { basename, dirname } from "node:path";
import { Babble, byTelephone, inRoom, randomRoom, withNoise } from "../../audio/augment.ts";
import { decodeAudio } from "../../audio/decode.ts";
import { type Audio, durationOf, excerpt } from "../../core/audio.ts";
import type { Call, Reporter } from "../../core/call.ts";
import { Random } from "../../core/random.ts";
import type { SpeakerEncoder, Voiceprint } from "../../core/speakers.ts";
import type { ManifestEntry } from "../../formats/manifests/read.ts";
import { withoutSilence } from "../../models/voiceprints/embed-clips.ts";
import { decodeEntries, readSpeakers } from "../../train/utterances.ts";
import { CONDITIONS, type Condition } from "./conditions.ts";

/** Where a manifest has no `use`, a speaker with more utterances enrols with the first so many. */
const ENROLMENT_UTTERANCES = 3;
const SHORT_SECONDS = 2;
const BABBLE_DECIBELS = 15;
/** Voices change at about this age. */
const CHILD_UNTIL_AGE = 12;

export interface TrialOptions extends Call, Reporter {
  /** Defaults to all. */
  conditions?: readonly Condition[];
  /** A recording of a room's impulse response. Defaults to a made-up room. */
  room?: string;
  /** A recording of babble. Defaults to a mix of the set's earlier utterances. */
  noise?: string;
}

export interface Voice {
  speaker: string;
  child: boolean;
  /** Empty for someone who is only ever a stranger. */
  enrolment: Voiceprint[];
  trials: Partial<Record<Condition, Voiceprint[]>>;
}

export interface VoiceSet {
  name: string;
  voices: Voice[];
}

/** Embeds a manifest's enrolments as they are, and its trials under each condition. */
export async function embedSet(
  encoder: SpeakerEncoder,
  source: string,
  options: TrialOptions,
): Promise<VoiceSet> {
  const { conditions = CONDITIONS } = options;
  const name = /^manifest\./i.test(basename(source)) ? basename(dirname(source)) : basename(source);
  const speakers = await readSpeakers(source);
  const babble = new Babble();
  const room = options.room ? await decodeAudio(options.room) : randomRoom(new Random("room"));
  const noise = options.noise ? await decodeAudio(options.noise) : babble.audio;
  const hear: Record<Condition, (clip: Audio) => Audio> = {
    whole: (clip) => clip,
    short: middleOf,
    room: (clip) => withNoise(inRoom(clip, room), noise, BABBLE_DECIBELS),
    telephone: byTelephone,
  };

  const voices: Voice[] = [];
  for (const [speaker, entries] of speakers) {
    const clips: Record<"enrol" | "trial", Audio[]> = { enrol: [], trial: [] };
    for await (const [entry, clip] of decodeEntries(entries, options)) {
      clips[enrols(entry, entries) ? "enrol" : "trial"].push(clip);
    }
    const embedTrials = async (condition: Condition): Promise<[Condition, Voiceprint[]]> => [
      condition,
      await encoder.embed(
        clips.trial.map((clip) => hear[condition](clip)),
        options,
      ),
    ];
    voices.push({
      speaker,
      child: Number(entries[0].extra.age ?? Infinity) <= CHILD_UNTIL_AGE,
      enrolment: await encoder.embed(clips.enrol, options),
      trials: Object.fromEntries(await Promise.all(conditions.map(embedTrials))),
    });
    for (const clip of clips.trial.slice(0, 4)) babble.add(withoutSilence(clip));
    options.onProgress?.({ label: name, done: voices.length, total: speakers.size, unit: "items" });
  }
  return { name, voices };
}

function enrols(entry: ManifestEntry, all: ManifestEntry[]): boolean {
  const { use } = entry.extra;
  if (typeof use === "string") return /^\s*enrol/i.test(use);
  return all.length > ENROLMENT_UTTERANCES && all.indexOf(entry) < ENROLMENT_UTTERANCES;
}

function middleOf(clip: Audio): Audio {
  const start = Math.max(0, durationOf(clip) - SHORT_SECONDS) / 2;
  return excerpt(clip, { start, end: start + SHORT_SECONDS });
}
