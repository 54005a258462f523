import { decodeAudio } from "../audio/decode.ts";
import type { Call, Reporter } from "../core/call.ts";
import type { Person } from "../core/people.ts";
import type { Models } from "../models/open-models.ts";
import { type PersonDetails, personDetails, validated } from "./details.ts";
import {
  type CheckedSample,
  checkLength,
  checkSample,
  MAX_SAMPLE_SECONDS,
  refuseMixedVoices,
  refuseTakenVoice,
  type Sample,
} from "./sample-checks.ts";
import type { Store } from "./store.ts";
import { knownVoices } from "./voices.ts";

export { MAX_SAMPLE_SECONDS, type Sample };

/** Takes about ten seconds to read aloud. */
export const ENROLMENT_SENTENCE =
  "Every morning I open the window, put the kettle on, and watch the birds chase each other " +
  "through the garden, before the busy day begins with all its usual questions and small surprises.";

export interface EnrolOptions extends Call, Pick<Reporter, "onNotice"> {
  /** Whether the samples take the place of the person's earlier ones. */
  replace?: boolean;
}

/** Adds a person with their voice, or adds to someone who is there. If it fails, nothing is stored. */
export async function enrol(
  models: Models,
  store: Store,
  details: PersonDetails,
  samples: readonly Sample[],
  options: EnrolOptions = {},
): Promise<Person> {
  return store.transaction(await prepareEnrolment(models, store, details, samples, options));
}

/** Listens to the samples, and gives the change to the store, to be run in a transaction. */
export async function prepareEnrolment(
  models: Models,
  store: Store,
  details: PersonDetails,
  samples: readonly Sample[],
  options: EnrolOptions = {},
): Promise<() => Person> {
  const { name, ...changes } = validated(personDetails, details, "The person's details");
  const save = (): Person =>
    store.people.find(name) ? store.people.update(name, changes) : store.people.add(details);
  if (samples.length === 0) return save;

  const encoder = await models.speakerEncoder();
  const heard: CheckedSample[] = [];
  for (const [index, sample] of samples.entries()) {
    const label = sample.name ?? (samples.length > 1 ? `Sample ${index + 1}` : "The sample");
    heard.push(await checkSample(models, sample, label, options));
  }
  await knownVoices(models, store, options);

  return () => {
    const person = save();
    if (options.replace) store.samples.clear(person);
    const known = store.samples.voices(encoder.id);
    const earlier = known.find((voice) => voice.name === person.name)?.voiceprints ?? [];
    refuseTakenVoice(
      encoder,
      heard,
      known.filter((voice) => voice.name !== person.name),
    );
    refuseMixedVoices(encoder, heard, earlier, person);
    checkLength(person, [...earlier, ...heard.map(({ voiceprint }) => voiceprint)], options);
    for (const { audio, voiceprint } of heard) {
      const id = store.samples.add(person, audio);
      if (id !== undefined) store.samples.saveVoiceprint(id, encoder.id, voiceprint);
    }
    return person;
  };
}

/** Decodes files as samples that are named after them. */
export async function readSamples(
  paths: readonly string[],
  options: Call & Reporter,
): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const name of paths) {
    samples.push({
      ...(await decodeAudio(name, { ...options, maxSeconds: MAX_SAMPLE_SECONDS })),
      name,
    });
  }
  return samples;
}
