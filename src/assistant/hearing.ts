import { atModelRate } from "../audio/model-rate.ts";
import { type Audio, durationOf, excerpt } from "../core/audio.ts";
import type { Call } from "../core/call.ts";
import { PachatError } from "../core/errors.ts";
import { runsOf } from "../core/lists.ts";
import type { Person } from "../core/people.ts";
import type { Voiceprint } from "../core/speakers.ts";
import type { Models } from "../models/open-models.ts";
import type { Store } from "../people/store.ts";
import { identifyVoiceprint, speakersIn } from "../people/voices.ts";
import { couldBeSameVoice, similarityTo } from "../speakers/match.ts";
import { joinWords } from "../text/words.ts";
import { hear } from "../transcribe/hear.ts";
import { OneLanguage } from "../transcribe/language.ts";
import type { Heard } from "./turn.ts";

/** The longest recording that is taken as a question. */
export const MAX_TURN_SECONDS = 300;
/** With less speech than this, a voice that matches nobody may still be the last speaker's. */
export const SHORT_TURN_SECONDS = 1.5;
/** A word or two is unlike even its own speaker's samples, so it only has to be no nearer another's. */
const SCRAP_SECONDS = 0.8;
/** The edges of a turn are found to within about this much. */
const EDGE_SECONDS = 0.15;

export interface Hearing {
  models: Models;
  store: Store;
  /** Names that are likely to be said. */
  vocabulary: readonly string[];
  /** The member who spoke last, if that was a moment ago. */
  lastSpeaker?: Person;
}

/** The turns in a recording, each with its words and its speaker. */
export async function hearTurns(hearing: Hearing, recording: Audio, call: Call): Promise<Heard[]> {
  if (durationOf(recording) > MAX_TURN_SECONDS) {
    throw new PachatError(
      "too-large",
      `A question may be ${MAX_TURN_SECONDS / 60} minutes long at most.`,
    );
  }
  const audio = await atModelRate(recording);
  const [{ turns, voiceprints }, recognizer] = await Promise.all([
    speakersIn(hearing.models, audio, call),
    hearing.models.recognizer("assistant"),
  ]);
  const voices = await Promise.all(
    voiceprints.map((voiceprint) => recognise(hearing, voiceprint, call)),
  );
  // Two voices that are both one member's are one speaker.
  const whose = (speaker: number): Person | number => voices[speaker].speaker ?? speaker;
  const runs = runsOf(turns, ([first], next) => whose(first.speaker) !== whose(next.speaker));

  const options = { ...call, language: "en", vocabulary: hearing.vocabulary };
  const tracks = runs.map((speech) => ({ audio, speech }));
  const words = await hear(new OneLanguage(recognizer, options), tracks);
  const heard = runs.map((run, index): Heard => {
    const [{ start, speaker }] = run;
    const clip = excerpt(audio, {
      start: start - EDGE_SECONDS,
      end: run[run.length - 1].end + EDGE_SECONDS,
    });
    const text = joinWords(words[index].map((word) => word.text));
    return { text, ...voices[speaker], speech: { audio: clip, voiceprint: voiceprints[speaker] } };
  });
  return heard.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

async function recognise(
  { models, store, lastSpeaker }: Hearing,
  voiceprint: Voiceprint,
  call: Call,
): Promise<Pick<Heard, "speaker" | "by" | "score">> {
  const { person, score } = await identifyVoiceprint(models, store, voiceprint, call);
  if (person) return { speaker: person.kind === "member" ? person : undefined, by: "voice", score };
  if (!lastSpeaker || voiceprint.seconds >= SHORT_TURN_SECONDS) return { by: "voice", score };

  const encoder = await models.speakerEncoder();
  const last = store.samples.voices(encoder.id).find(({ name }) => name === lastSpeaker.name);
  const isNearest = last && similarityTo(encoder, voiceprint, last.voiceprints) >= score;
  const isPlausible = last && couldBeSameVoice(encoder, [voiceprint], last.voiceprints);
  const stays = isPlausible || (isNearest && voiceprint.seconds < SCRAP_SECONDS);
  return stays ? { speaker: lastSpeaker, by: "follow-up", score } : { by: "voice", score };
}
