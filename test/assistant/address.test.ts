import { expect, test } from "vitest";
import { addressed, withoutName } from "../../src/assistant/address.ts";
import { collect } from "../../src/core/lists.ts";

test.each([
  ["Is it late?", "It is noon.", "Maya, it is noon."],
  ["Is it late?", "I don't know.", "Maya, I don't know."],
  ["Who rang?", "Ben did.", "Maya, Ben did."],
  ["What do otters eat?", "Otters eat fish.", "Maya, otters eat fish."],
  ["Where is Paris?", "Paris is in France.", "Maya, Paris is in France."],
  ["How do I clean wool?", "Wash it by hand.", "Maya. Wash it by hand."],
])("to %j, %j is said as %j", async (request, reply, said) => {
  const pieces = addressed(reply.split(/(?= )/), "Maya", { request, names: ["Ben Okafor"] });
  expect((await collect(pieces)).join("")).toBe(said);
  expect(withoutName(said, "Maya")).toBe(reply);
});
