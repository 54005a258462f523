import { relative } from "node:path";
import type { Audio } from "../../core/audio.ts";
import { PachatError } from "../../core/errors.ts";
import { range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import type { SpeakerEncoder, Voiceprint } from "../../core/speakers.ts";
import { PHRASES } from "../phrases.ts";
import type { Timbre, Voice } from "../records.ts";
import type { Run } from "../run.ts";
import { atPitch, readClip, readReference, type Studio, saveClip, speak } from "./studio.ts";
import { drawBlend, findReferences, type Part } from "./timbres.ts";

/** Timbres that are tried for a part, before the least like any other voice is taken. */
const AUDITIONS = 2;
/** Each blend is heard at these pitches, which costs no more synthesis. */
const PITCHES = [1, 0.94, 1.06, 0.88, 1.12];

interface Candidate {
  name: string;
  timbre: Timbre;
  enrolment: Audio;
}

/** Finds a voice that the speaker model does not take for any that the corpus has so far. */
export async function castVoice(run: Run, studio: Studio, part: Part): Promise<Voice> {
  const encoder = await run.models.speakerEncoder();
  const cast = await voiceprintsOfCast(run, encoder);
  const random = new Random(studio.seed, "voice", part.id);
  const auditions = (run.corpus.recipe.timbres ? clones : blends)(run, studio, part, random);
  let best: (Candidate & { nearest: number }) | undefined;
  for await (const candidates of auditions) {
    for (const candidate of candidates) {
      const [voiceprint] = await encoder.embed([candidate.enrolment], run);
      const likenesses = cast.map((other) => encoder.similarity(voiceprint, other));
      const nearest = likenesses.reduce((most, likeness) => Math.max(most, likeness), 0);
      if (!best || nearest < best.nearest) best = { ...candidate, nearest };
    }
    if (best && best.nearest < encoder.calibration.name) break;
  }
  if (!best) {
    throw new PachatError(
      "bad-input",
      `${run.corpus.recipe.timbres} has no clip left for a ${part.gender} voice.`,
      {
        remedy: "Add one clip for each person, and run the command again.",
      },
    );
  }
  const { name, timbre, nearest } = best;
  const enrolment = await saveClip(studio, `voices/${part.id}.wav`, best.enrolment);
  return { id: part.id, name, timbre, enrolment, nearest };
}

/** From the stored enrolments, so that a resumed run compares with the very same numbers. */
async function voiceprintsOfCast(run: Run, encoder: SpeakerEncoder): Promise<Voiceprint[]> {
  for (const { enrolment } of run.corpus.voices.rows.slice(run.voiceprints.length)) {
    run.voiceprints.push(...(await encoder.embed([await readClip(run.corpus, enrolment)], run)));
  }
  return run.voiceprints;
}

async function* blends(
  run: Run,
  studio: Studio,
  part: Part,
  random: Random,
): AsyncGenerator<Candidate[]> {
  const text = random.pick(PHRASES.enrolments);
  for (const _ of range(AUDITIONS)) {
    const { blend, pace } = drawBlend(part, random);
    const plain = await speak(
      run.models,
      studio,
      text,
      { blend, pace, pitch: 1 },
      { signal: run.signal },
    );
    yield PITCHES.map((pitch) => ({
      name: `${blend} pace ${pace} pitch ${pitch}`,
      timbre: { blend, pace, pitch },
      enrolment: atPitch(plain, pitch),
    }));
  }
}

async function* clones(
  run: Run,
  studio: Studio,
  part: Part,
  random: Random,
): AsyncGenerator<Candidate[]> {
  const { models, signal, corpus } = run;
  const { timbres = "" } = corpus.recipe;
  const taken = new Set(corpus.voices.rows.map((voice) => voice.name));
  const free = (await findReferences(timbres)).filter(
    ({ path, gender = part.gender }) =>
      gender === part.gender && !taken.has(relative(timbres, path)),
  );
  const recognizer = await models.recognizer("assistant");
  for (const { path } of random.shuffled(free).slice(0, AUDITIONS)) {
    const [{ text: words }] = await recognizer.recognize([await readReference(path)], { signal });
    if (!words.trim()) throw new PachatError("bad-input", `Nothing is said in ${path}.`);
    const timbre = { reference: path, words };
    const enrolment = await speak(models, studio, random.pick(PHRASES.enrolments), timbre, {
      signal,
    });
    yield [{ name: relative(timbres, path), timbre, enrolment }];
  }
}
