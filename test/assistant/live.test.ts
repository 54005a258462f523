import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Assistant } from "../../src/assistant/assistant.ts";
import { resample } from "../../src/audio/resample.ts";
import { durationOf, SAMPLE_RATE } from "../../src/core/audio.ts";
import { Random } from "../../src/core/random.ts";
import { enrol } from "../../src/people/enrol.ts";
import { openStore } from "../../src/people/store.ts";
import { tempFolder } from "../support/folders.ts";
import { sharedModels } from "../support/models.ts";
import { steadyVoice } from "../support/steady-voice.ts";
import { type Echo, openScene, recordingOf } from "./scene.ts";

const models = sharedModels({ voice: await steadyVoice() });
const home = tempFolder();
const store = openStore(home);
const everythingStored = () =>
  readdirSync(home)
    .map((file) => readFileSync(join(home, file), "latin1"))
    .join();
const assistant = new Assistant(models, store);
const emptyStore = openStore(tempFolder());
afterAll(() => {
  store.close();
  emptyStore.close();
});

/** Piper is quick, so the member who says most in these tests has one of its voices. */
async function john(text: string) {
  const voice = await models.synthesizer("en_US-john-medium");
  return resample(await voice.speak(text, { repeatable: true }), SAMPLE_RATE);
}

const STORY = [
  "My favourite story is about a lighthouse keeper who lived alone on a rock for forty years",
  "and who taught the gulls to bring him his letters across the water every single morning.",
].join(" ");
const ASK_FOR_STORY = "What is my favourite story?";
const LOUD_ROOM: Echo = [
  [0.12, 1.2],
  [0.15, -0.5],
  [0.23, 0.25],
];

beforeAll(async () => {
  const sample = await john(STORY);
  await enrol(models, store, { name: "John", profile: [STORY] }, [sample]);
  for (const name of ["Anna", "Ben"]) {
    const profile = [`My favourite dinner is ${name === "Anna" ? "risotto" : "salmon"}.`];
    await enrol(models, store, { name, profile }, [await recordingOf(name.toLowerCase())]);
  }
});

test("it overhears, waits through a pause, answers to its name, and takes a follow-up", async () => {
  const scene = await openScene(models, assistant.open());
  await scene.hear(await recordingOf("kitchen"));
  const heard = scene.ofType("heard");
  expect(heard.map(({ speaker, addressed }) => [speaker, addressed])).toEqual([
    ["Ben", false],
    ["Anna", false],
    ["Anna", true],
    ["Ben", true],
  ]);
  expect(heard[2].text).toMatch(/what should I have for\W* dinner tonight/i);
  expect(scene.ofType("reply").map(({ to }) => to)).toEqual(["Anna", "Ben"]);
  expect(scene.said()).toMatch(/risotto.*salmon/i);
  const answer = scene.ofType("speech").find(({ at }) => at > heard[3].at);
  expect(answer.at - heard[3].at).toBeLessThan(0.6);
});

test("what is not addressed to it is neither answered nor stored", async () => {
  const scene = await openScene(models, assistant.open("saved"));
  for (const text of [
    "Remember that my locker is the purple one.",
    "Pachat, could you please tell me what time it is right now?",
  ]) {
    await scene.hear(await john(text));
    await scene.untilIdle();
  }
  await scene.wait(9);
  await scene.hear(await john("And what is the date today?"));
  await scene.untilIdle();
  expect(scene.ofType("heard").map(({ addressed }) => addressed)).toEqual([false, true, false]);
  const stored = everythingStored();
  expect(/what time it is/i.test(stored)).toBe(true);
  expect(stored.match(/purple|date today/)?.[0]).toBeUndefined();
});

test("a reply that was begun in a pause leaves no trace when the speaker goes on", async () => {
  const scene = await openScene(models, assistant.open());
  await scene.hear(await john("Pachat, remember that my bicycle is green."));
  await scene.wait(0.2);
  await scene.hear(await john("No, never mind."));
  await scene.live.close();
  expect(scene.ofType("reply")).toEqual([]);
  expect(everythingStored().includes("bicycle")).toBe(false);
});

test("it never answers its own voice, even when it answers every turn", async () => {
  const scene = await openScene(models, assistant.open(), { echo: LOUD_ROOM, always: true });
  scene.live.type(ASK_FOR_STORY, "John");
  await scene.untilIdle();
  await scene.wait(2);
  expect(scene.said()).toMatch(/lighthouse/);
  expect(scene.ofType("heard")).toHaveLength(1);
  expect(scene.events.at(-1)).toEqual({ type: "done" });
});

test("nor an echo that is too unlike its output to be cancelled", async () => {
  const scene = await openScene(models, assistant.open(), { always: true });
  scene.live.type(ASK_FOR_STORY, "John");
  await scene.untilReply();
  const slower = await (await models.synthesizer()).speak(scene.said(), { pace: 0.9 });
  await scene.hear(resample(slower, SAMPLE_RATE));
  await scene.untilIdle();
  expect(scene.ofType("heard")).toHaveLength(1);
  expect(scene.ofType("reply")).toHaveLength(1);
});

test.each([
  ["with headphones", []],
  ["over its own echo", LOUD_ROOM],
])("it stops when interrupted %s, and answers the new question", async (_, echo) => {
  const scene = await openScene(models, assistant.open(), { echo });
  scene.live.type(ASK_FOR_STORY, "John");
  await scene.untilReply();
  await scene.wait(2);
  const began = scene.now();
  await scene.hear(await john("Sorry but what time is it now?"));
  await scene.untilReply();
  expect(scene.ofType("interrupted")[0].at - began).toBeLessThan(1.2);
  expect(scene.ofType("heard")[1]).toMatchObject({ addressed: true });
  expect(scene.ofType("heard")[1].text).toMatch(/what time is it/i);
  expect(scene.ofType("reply")).toHaveLength(2);
});

test("a request that goes on just as the reply begins is answered whole", async () => {
  const scene = await openScene(models, new Assistant(models, emptyStore).open());
  await scene.hear(await john("Pachat, what is the capital city?"));
  await scene.untilReply();
  await scene.hear(await john("The one in France."));
  await scene.untilReply();
  expect(scene.ofType("heard").map(({ addressed }) => addressed)).toEqual([true, true]);
  expect(scene.said()).toMatch(/Paris/);
});

test("told to stop, it stops and says no more", async () => {
  const scene = await openScene(models, assistant.open());
  scene.live.type(ASK_FOR_STORY, "John");
  await scene.untilReply();
  await scene.wait(1);
  await scene.hear(await john("Okay, stop talking."));
  await scene.untilIdle();
  expect(scene.ofType("interrupted")).toHaveLength(1);
  expect(scene.ofType("reply")).toHaveLength(1);
});

test("noise is no turn", async () => {
  const scene = await openScene(models, assistant.open(), { always: true });
  const random = new Random(1);
  const bursts = new Float32Array(3 * SAMPLE_RATE).map((_, n) =>
    n % 12_000 < 3000 ? 0.2 * random.normal() : 0,
  );
  await scene.hear({ samples: bursts });
  await scene.untilIdle();
  expect(scene.ofType("heard")).toEqual([]);
});

test("someone whose voice does not exist is answered in the default one", async () => {
  store.people.add({ name: "Kim", voice: "af_nobody" });
  const scene = await openScene(models, assistant.open());
  scene.live.type("Who am I?", "Kim");
  await scene.untilReply();
  expect(scene.said()).toMatch(/Kim/);
});

test("each person is spoken to in their own voice and at their own pace", async () => {
  const replyTo = async (details) => {
    store.people.add(details);
    const scene = await openScene(models, assistant.open());
    scene.live.type("Who am I?", details.name);
    await scene.untilReply();
    const [{ text, audio }] = scene.ofType("speech");
    const usual = await (await models.synthesizer(details.voice)).speak(text);
    return { rate: audio.sampleRate, slowness: durationOf(audio) / durationOf(usual) };
  };
  const voice = "af_heart";
  expect(await replyTo({ name: "Eve", voice })).toEqual({ rate: 24_000, slowness: 1 });
  expect(
    (await replyTo({ name: "Tim", voice, profile: "I am five years old." })).slowness,
  ).toBeGreaterThan(1.05);
  expect((await replyTo({ name: "Sue", voice, pace: 1.5 })).slowness).toBeLessThan(0.9);
});
