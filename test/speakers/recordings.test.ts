import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { byTelephone, inRoom, randomRoom, withNoise } from "../../src/audio/augment.ts";
import { decodeAudio } from "../../src/audio/decode.ts";
import { excerpt, joinAudio, silence } from "../../src/core/audio.ts";
import { sum } from "../../src/core/numbers.ts";
import { Random } from "../../src/core/random.ts";
import { loadSpeakerEncoder } from "../../src/models/voiceprints/load.ts";
import { detectActivity } from "../../src/speakers/activity.ts";
import { matchVoice, sameVoice } from "../../src/speakers/match.ts";
import { findTurns } from "../../src/speakers/turns.ts";
import { sharedModels } from "../support/models.ts";
import { CAMPPLUS, dataFile, ROOT, testWithCampplus, testWithData } from "../support/outside.ts";

const models = sharedModels();
const family = (name) => decodeAudio(join(ROOT, `examples/family/${name}.opus`));
const turnsIn = async (audio) =>
  findTurns(await models.segmenter(), await models.speakerEncoder(), audio);
const speechIn = async (audio) => (await detectActivity(await models.segmenter(), audio)).speech;

function reference(path) {
  const rows = JSON.parse(readFileSync(`${path}.seglst.json`, "utf8"));
  return rows.map(({ speaker, start_time: start, end_time: end }) => ({ speaker, start, end }));
}

/** The share of `span` that `spans` cover. */
function covered(span, spans) {
  const overlaps = spans.map(
    ({ start, end }) => Math.min(end, span.end) - Math.max(start, span.start),
  );
  return sum(overlaps.filter((seconds) => seconds > 0)) / (span.end - span.start);
}

/** Each true turn's speaker as it was found, and as it is, both numbered by first speech. */
function speakersOfTurns(turns, truth) {
  const names = [...new Set(truth.map(({ speaker }) => speaker))];
  const main = (span) => turns.toSorted((a, b) => covered(span, [b]) - covered(span, [a]))[0];
  return [
    truth.map((span) => main(span).speaker),
    truth.map(({ speaker }) => names.indexOf(speaker)),
  ];
}

test("the turns of a conversation are found without its words", async () => {
  const { turns, voiceprints } = await turnsIn(await family("conversation"));
  const [found, truth] = speakersOfTurns(
    turns,
    reference(join(ROOT, "examples/family/conversation")),
  );
  expect(found).toEqual(truth);
  expect(voiceprints).toHaveLength(3);
});

test("silence has no speech and no speakers, and half a second of speech is found", async () => {
  for (const seconds of [0, 0.01, 25]) {
    expect(await turnsIn(silence(seconds))).toEqual({ turns: [], voiceprints: [] });
  }
  const word = excerpt(await family("ben"), { start: 0.2, end: 0.7 });
  expect(covered({ start: 0, end: 0.5 }, await speechIn(word))).toBeGreaterThan(0.8);
});

test.for([
  ["as recorded", (audio) => audio],
  ["when all share a room", (audio) => inRoom(audio, randomRoom(new Random("kitchen")))],
])("members are named and a stranger is not, %s", async ([, hear]) => {
  const encoder = await models.speakerEncoder();
  const embed = async (name) => encoder.embed([hear(await family(name))]);
  const known = await Promise.all(
    ["anna", "ben", "mia"].map(async (name) => ({ name, voiceprints: await embed(name) })),
  );
  for (const name of ["anna", "ben", "mia", "stranger"]) {
    const asking = await embed(`${name}-asks`);
    expect(matchVoice(encoder, asking[0], known).name).toBe(name === "stranger" ? null : name);
    const others = known.filter((voice) => voice.name !== name);
    expect(matchVoice(encoder, asking[0], others).name).toBeNull();
    expect(others.some(({ voiceprints }) => sameVoice(encoder, asking, voiceprints))).toBe(false);
  }
});

test("a line that all share does not bring a stranger nearer to anyone", async () => {
  const encoder = await loadSpeakerEncoder(await models.context(), "builtin");
  const names = ["anna", "ben", "mia"];
  const embed = async (name) => (await encoder.embed([byTelephone(await family(name))]))[0];
  const enrolled = await Promise.all(names.map(embed));
  for (const name of [...names, "stranger"]) {
    const asking = await embed(`${name}-asks`);
    const others = enrolled.filter((_, index) => names[index] !== name);
    for (const other of others) {
      expect(encoder.similarity(asking, other)).toBeLessThan(encoder.calibration.name);
    }
  }
});

test("a voice that fits two names equally, or a mere syllable, gets no name", async () => {
  const encoder = await models.speakerEncoder();
  const voiceprints = await encoder.embed([await family("anna")]);
  const [anna, twin] = ["Anna", "Twin"].map((name) => ({ name, voiceprints }));
  expect(matchVoice(encoder, voiceprints[0], [anna]).name).toBe("Anna");
  expect(matchVoice(encoder, voiceprints[0], [anna, twin]).name).toBeNull();
  expect(matchVoice(encoder, { ...voiceprints[0], seconds: 0.3 }, [anna]).name).toBeNull();
});

testWithData("a party who is 25 dB quieter is not lost", async () => {
  const path = dataFile("conversations/panels/panel-04");
  const audio = await decodeAudio(`${path}.flac`);
  const quiet = reference(path).filter(({ speaker }, _, [first]) => speaker === first.speaker);
  for (const { samples } of quiet.map((span) => excerpt(audio, span))) {
    samples.set(samples.map((sample) => sample * 10 ** (-25 / 20)));
  }
  const speech = await speechIn(audio);
  for (const span of quiet) expect(covered(span, speech)).toBeGreaterThan(0.8);
});

testWithData("babble, fire and wind hold no speakers", async () => {
  for (const name of ["coffee-shop", "fireplace", "wind"]) {
    expect((await turnsIn(await decodeAudio(dataFile(`noise/${name}.ogg`)))).turns).toEqual([]);
  }
});

testWithData("one voice over music is one speaker", async () => {
  const files = [0, 1, 2].map((n) => dataFile(`voices/readers/1089/1089-134686-000${n}.opus`));
  const voice = joinAudio(await Promise.all(files.map((file) => decodeAudio(file))));
  const music = await decodeAudio(dataFile("noise/orchestra.ogg"));
  expect((await turnsIn(withNoise(voice, music, 8))).voiceprints).toHaveLength(1);
});

testWithCampplus("CAM++ tells the seven speakers of a panel apart", async () => {
  const path = dataFile("conversations/panels/panel-12");
  const encoder = await loadSpeakerEncoder(await models.context(), CAMPPLUS);
  const { turns } = await findTurns(
    await models.segmenter(),
    encoder,
    await decodeAudio(`${path}.flac`),
  );
  const [found, truth] = speakersOfTurns(turns, reference(path));
  expect(found).toEqual(truth);
});
