import { expect, test } from "vitest";
import { Reader } from "../../src/assistant/understand/reader.ts";
import { understand } from "../../src/assistant/understand/understand.ts";
import { ageIn, prefersSimpleSpeech } from "../../src/people/needs.ts";
import { inFirstPerson, retell } from "../../src/text/retell.ts";
import { sharedModels } from "../support/models.ts";
import { household, scriptedResponder, withResponder } from "./household.ts";

const models = sharedModels();
const read = async (text) => understand(new Reader(await models.sentenceEncoder(), []), text, []);

test("MiniLM gives two close sentences their known similarity, whatever else is in the batch", async () => {
  const encoder = await models.sentenceEncoder();
  const [a, b] = await encoder.embed(["That is a happy person", "That is a very happy person"]);
  const [alone] = await encoder.embed(["That is a happy person"]);
  expect(a.reduce((sum, value, i) => sum + value * b[i], 0)).toBeCloseTo(0.943, 2);
  expect(Math.max(...a.map((value, i) => Math.abs(value - alone[i])))).toBeLessThan(1e-5);
});

// None of these is among the examples that the classifier was fitted on.
test("it keeps secrets that are worded in new ways, and shares household business", async () => {
  const secrets = [
    "The neurologist says the tremor will only get worse.",
    "I gambled away the deposit.",
    "My supervisor has asked me to leave by Easter.",
    "I've been sneaking out to see Robin.",
    "I put the dent in Grandpa's car.",
    "My voicemail code is five five one zero.",
    "The other girls won't let me play.",
    "Nobody is meant to know, but I'm doing the fun run.",
    "I've hidden her birthday present in the boot.",
    "I haven't been able to stop crying.",
  ];
  const business = [
    "The window cleaner comes on Wednesday.",
    "I've put the shed key on the top shelf.",
    "We need more washing-up liquid.",
    "I'll make the salad.",
    "Our guest is allergic to celery.",
    "The dryer has stopped spinning.",
  ];
  const confided = async (texts) => (await Promise.all(texts.map(read))).map((one) => one.confided);
  expect(await confided(secrets)).toEqual(secrets.map(() => true));
  expect(await confided(business)).toEqual(business.map(() => false));
});

test.each([
  ["Oh, and remember that I parked by the museum, please.", "I parked by the museum."],
  ["Remind me to water the ferns.", "I need to water the ferns."],
  ["Don't tell anyone, but I've joined a choir.", "I've joined a choir."],
  ["i am allergic to celery. what should i cook?", "I am allergic to celery."],
])("of %j it keeps %j", async (text, kept) => {
  expect((await read(text)).stated?.text).toBe(kept);
});

test.each([
  ["And how tall is it?", true],
  ["What's the capital of Chile?", true],
  ["Ben, are you coming?", false],
  ["Could you pass me the butter?", false],
  ["We're nearly out of rice.", false],
])("after a reply, %j is for the assistant: %s", async (text, expected) => {
  const { conversation, say } = household(withResponder(models, scriptedResponder())).open();
  await say("Anna", "Where is the Eiffel Tower?");
  expect(await conversation.expectsAnswer(conversation.typed(text, "Anna"))).toBe(expected);
});

test("it retells a sentence in another person, but not what it quotes", () => {
  expect(retell("I am sure I was wearing my coat.", "you")).toBe(
    "You are sure you were wearing your coat.",
  );
  expect(retell('I’ve read "I Am Legend" myself.', "they")).toBe(
    'They\'ve read "I Am Legend" themselves.',
  );
  expect(retell("My song is Stand By Me. My dog hates it.", "you")).toBe(
    "Your song is Stand By Me. Your dog hates it.",
  );
  expect(inFirstPerson("She watches birds with her son.", "Maya")).toBe(
    "I watch birds with my son.",
  );
  expect(inFirstPerson("Loves trucks.", "Leo")).toBe("I love trucks.");
  expect(inFirstPerson("Maya is a nurse and has a dog.", "Maya")).toBe(
    "I am a nurse and have a dog.",
  );
});

test.each([
  ["I am six years old.", true],
  ["I'm 7 and love trains.", true],
  ["Please speak slowly to me.", true],
  ["I am six feet tall.", false],
  ["My daughter is five years old.", false],
  ["I am eighty-five.", false],
])("%s asks for simple speech: %s", (text, expected) => {
  expect(prefersSimpleSpeech({ name: "Zoe", profile: [{ text, private: false }] })).toBe(expected);
});

test.each(["I am seven.", "Eve is seven.", "Eve's seven years old."])(
  "%j gives the age of Eve",
  (text) => {
    expect(ageIn(text, "Eve Marsh")).toBe(7);
    expect(ageIn(text, "Eve")).toBe(7);
  },
);
