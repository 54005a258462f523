import { join } from "node:path";
import { expect, test } from "vitest";
import { buildPrompt } from "../../src/assistant/prompt.ts";
import { decodeAudio } from "../../src/audio/decode.ts";
import { collect } from "../../src/core/lists.ts";
import { dialoguePrompt } from "../../src/models/adapter/dialogue-prompt.ts";
import { DEFAULT_LLM } from "../../src/models/settings.ts";
import { sharedModels } from "../support/models.ts";
import { ROOT } from "../support/outside.ts";

const standard = sharedModels({ llm: DEFAULT_LLM });
const hearing = sharedModels({ adapter: "speech" });
const clip = (name) => decodeAudio(join(ROOT, "examples/family", `${name}.opus`));

test("the default model answers from a note in the second person, and owns up without one", async () => {
  const responder = await standard.responder();
  const notes = [{ text: "I am a retired geologist." }, { text: "I breed canaries." }];
  const replyTo = async (request) => {
    const prompt = buildPrompt({ speaker: "Ada", exchanges: [], notes, request });
    return (await collect(responder.reply(prompt, { maxTokens: 16 }))).join("");
  };
  expect(await replyTo("What was my line of work?")).toMatch(/^You .*geologist/);
  expect(await replyTo("What's my shoe size?")).toMatch(/^I don't know/);
});

test("the speech adapter knows who asks by the voice alone", async () => {
  const responder = await hearing.responder();
  const people = [
    { name: "Anna", profile: ["I am a nurse."], voice: await clip("anna") },
    { name: "Ben", profile: ["I am a teacher."], voice: await clip("ben") },
  ];
  const sharesAfter = async (name) => {
    const view = { people, history: [], turn: { text: "", audio: await clip(name) } };
    return responder.choose(dialoguePrompt(view, responder.takes), ["Anna", "Ben"]);
  };
  const [first, second] = [await sharesAfter("anna-asks"), await sharesAfter("ben-asks")];
  expect(first[0]).toBeGreaterThan(0.9);
  expect(second[1]).toBeGreaterThan(0.9);
});
