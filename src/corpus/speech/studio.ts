import { join } from "node:path";
import { degrade } from "../../audio/augment.ts";
import { decodeAudio } from "../../audio/decode.ts";
import { resample } from "../../audio/resample.ts";
import { encodeWav } from "../../audio/wav.ts";
import { type Audio, durationOf, excerpt, SAMPLE_RATE } from "../../core/audio.ts";
import type { Call } from "../../core/call.ts";
import type { Clip } from "../../core/dialogue.ts";
import { PachatError } from "../../core/errors.ts";
import { writeWhole } from "../../core/files.ts";
import { Random } from "../../core/random.ts";
import { cloneVoice } from "../../models/cosyvoice.ts";
import type { Models } from "../../models/open-models.ts";
import type { Timbre } from "../records.ts";

/** Each take's pace against the voice's own. At the same pace, a retake would be the same sound. */
export const TAKE_PACES = [1, 0.88, 1.08];
/** CosyVoice refuses a reference of over 30 s, and needs far less. */
const REFERENCE_SECONDS = 15;

/** Where and how a corpus is recorded. */
export interface Studio {
  folder: string;
  seed: number;
  rooms: boolean;
  ttsUrl?: string;
}

/** A dialogue as the studio needs it. The assistant's lines have no timbre. */
export interface Session {
  id: string;
  lines: { speaker: string; text: string; timbre?: Timbre }[];
}

/** Speaks one turn into its file. `take` counts from 0. */
export async function recordTurn(
  models: Models,
  studio: Studio,
  { id, lines }: Session,
  { turn, take }: { turn: number; take: number },
  call: Call,
): Promise<Clip> {
  const { text, timbre } = lines[turn];
  const speech = await speak(models, studio, text, timbre, { ...call, pace: TAKE_PACES[take] });
  const room = new Random(studio.seed, "room", id, take);
  const name = take === 0 ? `${turn}` : `${turn}-take-${take + 1}`;
  return saveClip(
    studio,
    `audio/${id}/${name}.wav`,
    studio.rooms && timbre ? degrade(speech, room) : speech,
  );
}

/** `text` at 16 kHz, in a timbre or else in the assistant's voice. */
export async function speak(
  models: Models,
  { ttsUrl }: Studio,
  text: string,
  timbre: Timbre | undefined,
  { pace = 1, ...call }: Call & { pace?: number },
): Promise<Audio> {
  if (!timbre) {
    const assistant = await models.synthesizer();
    return atPitch(await assistant.speak(text, { ...call, pace, repeatable: true }), 1);
  }
  if ("blend" in timbre) {
    const kokoro = await models.synthesizer(timbre.blend);
    return atPitch(await kokoro.speak(text, { ...call, pace: pace * timbre.pace }), timbre.pitch);
  }
  if (!ttsUrl) throw new PachatError("usage", "Cloning the voices of --timbres needs --tts-url.");
  const clone = cloneVoice(ttsUrl, await readReference(timbre.reference), timbre.words);
  return atPitch(await clone.speak(text, call), 1);
}

/** Plays speech faster or slower, like a tape: pitch and formants move as for a smaller throat. */
export function atPitch({ samples, sampleRate }: Audio, pitch: number): Audio {
  return resample({ samples, sampleRate: Math.round(sampleRate * pitch) }, SAMPLE_RATE);
}

export async function readReference(path: string): Promise<Audio> {
  return excerpt(await decodeAudio(path), { start: 0, end: REFERENCE_SECONDS });
}

export async function saveClip({ folder }: Studio, path: string, audio: Audio): Promise<Clip> {
  await writeWhole(join(folder, path), encodeWav(audio));
  return { path, duration: durationOf(audio) };
}

export function readClip({ folder }: { folder: string }, { path }: Clip): Promise<Audio> {
  return decodeAudio(join(folder, path));
}
