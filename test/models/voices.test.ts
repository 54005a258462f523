import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resample } from "../../src/audio/resample.ts";
import { durationOf, SAMPLE_RATE } from "../../src/core/audio.ts";
import { KOKORO_VOICES } from "../../src/models/catalogue.ts";
import { Hub } from "../../src/models/hub/hub.ts";
import { installedVoices } from "../../src/models/voices/installed.ts";
import { KOKORO_FILES, KOKORO_REPOSITORY } from "../../src/models/voices/kokoro.ts";
import { blendNamed, isVoiceName, piperPathOf } from "../../src/models/voices/names.ts";
import { phonemesOf } from "../../src/models/voices/phonemes.ts";
import { PIPER_REPOSITORY } from "../../src/models/voices/piper.ts";
import { unfoldConvolutions } from "../../src/nn/unfold-convolutions.ts";
import { tempFolder } from "../support/folders.ts";
import { sharedModels } from "../support/models.ts";

const models = sharedModels();
const PIPER = "en_US-ljspeech-medium";
const speak = async (voice, text, options?) =>
  (await models.synthesizer(voice)).speak(text, options);

test("phonemes keep their punctuation, and leave the process's handlers alone", async () => {
  const handlers = () =>
    ["uncaughtException", "unhandledRejection"].map((e) => process.listenerCount(e));
  const before = handlers();
  expect(await phonemesOf("Yes, no?", "en-us")).toBe("jˈɛs, nˈoʊ?");
  expect(handlers()).toEqual(before);
});

test.each([PIPER, "af_heart:3+bm_george:1"])("%s is understood by Whisper", async (voice) => {
  const audio = await speak(voice, "Dr. Brown paid $25 on March 3.", { repeatable: true });
  const recognizer = await models.recognizer("assistant");
  const [{ text }] = await recognizer.recognize([resample(audio, SAMPLE_RATE)], { language: "en" });
  expect(text).toMatch(/(Dr\.|Doctor) Brown paid \$25 on March 3rd/);
  const onset = audio.samples.findIndex((sample) => Math.abs(sample) > 0.005) / audio.sampleRate;
  expect(onset).toBeLessThan(0.05);
  expect(installedVoices(new Hub())).toContain(voice.split(":")[0]);
});

test("a slower pace takes longer, and repeatable speech repeats", async () => {
  const at = (pace) => speak(PIPER, "The kettle is boiling.", { pace, repeatable: true });
  expect(durationOf(await at(0.7)) / durationOf(await at(1))).toBeGreaterThan(1.2);
  expect(
    Buffer.from((await at(1)).samples.buffer).equals(Buffer.from((await at(1)).samples.buffer)),
  ).toBe(true);
});

test("text without words is silence, and a wrong pace or voice is refused", async () => {
  expect(durationOf(await speak(PIPER, "… 😀"))).toBe(0);
  await expect(speak(PIPER, "Hi", { pace: 0 })).rejects.toThrow(/pace must be from/);
  await expect(speak(PIPER, "a".repeat(100_001))).rejects.toThrow(/100000 characters/);
  await expect(speak("af_nobody", "Hi")).rejects.toThrow(/no voice called af_nobody/);
});

test("a voice is read from a folder or a file, and one that is none is refused", async () => {
  const { hub } = await models.context();
  const file = async (ending) =>
    readFileSync(await hub.file(PIPER_REPOSITORY, piperPathOf(PIPER) + ending));
  const config = String(await file(".json"));
  const folder = tempFolder({
    "mine/voice.onnx": await file(""),
    "mine/voice.onnx.json": config,
    "german.onnx": "",
    "german.onnx.json": JSON.stringify({ ...JSON.parse(config), espeak: { voice: "de" } }),
    "notes.bin": "not a voice",
  });
  expect(durationOf(await speak(join(folder, "mine"), "Good morning."))).toBeGreaterThan(0.5);
  await expect(speak(join(folder, "german.onnx"), "Hi")).rejects.toThrow(/speaks "de"/);
  await expect(speak(join(folder, "notes.bin"), "Hi")).rejects.toThrow(/not a Kokoro voice/);
  await expect(speak(folder, "Hi")).rejects.toThrow(/holds 2 voices/);
});

test("names of voices are told from paths", () => {
  expect(blendNamed("af_heart:3+am_adam")).toEqual([
    { voice: "af_heart", share: 0.75 },
    { voice: "am_adam", share: 0.25 },
  ]);
  const others = ["../af_heart", "af_heart:0", "af_heart+", "en_US-../x-low", "/voice.onnx", ""];
  expect(others.filter(isVoiceName)).toEqual([]);
});

test("Kokoro with its convolutions unfolded gives the published network's samples", async () => {
  const { hub, runtime } = await models.context();
  const published = await hub.file(KOKORO_REPOSITORY, KOKORO_FILES[0]);
  const unfolded = join(tempFolder(), "unfolded.onnx");
  await unfoldConvolutions(published, unfolded);
  const voice = readFileSync(join(await hub.package(KOKORO_VOICES), "af_heart.bin"));
  const inputs = {
    input_ids: { data: BigInt64Array.of(0n, 50n, 156n, 43n, 102n, 0n), shape: [1, 6] },
    style: { data: new Float32Array(voice.buffer, 4 * 1024, 256), shape: [1, 256] },
    speed: { data: Float32Array.of(2), shape: [1] },
  };
  const samplesOf = async (path) => (await runtime.loadFile(path).run(inputs)).waveform.data;
  const [expected, actual] = [await samplesOf(published), await samplesOf(unfolded)];
  expect(Math.max(...expected)).toBeGreaterThan(0.05);
  expect(actual.findIndex((sample, n) => sample !== expected[n])).toBe(-1);
});

test("a blend is shared while it is in use, and is let go after many others", async () => {
  const first = await models.synthesizer("af_heart+am_adam");
  expect(await models.synthesizer("af_heart+am_adam")).toBe(first);
  for (let share = 2; share < 50; share++) await models.synthesizer(`af_heart:${share}+am_adam`);
  expect(await models.synthesizer("af_heart+am_adam")).not.toBe(first);
});
