import { describe, expect, test } from "vitest";
import { sharedModels } from "../support/models.ts";
import { household, scriptedResponder, withResponder } from "./household.ts";

const real = sharedModels();

/** The reply to a request, from a model that always writes `suggestion`. */
async function advice(profile, request, suggestion, asker = "Zoe") {
  const responder = scriptedResponder(() => ` ${suggestion}`);
  const { store, open } = household(withResponder(real, responder));
  store.people.add({ name: "Zoe", profile });
  return { reply: await open().say(asker, request), prompts: responder.prompts };
}

describe("a sentence that breaks a constraint is not spoken", () => {
  test.each([
    ["I am allergic to peanuts.", "chicken satay.", false],
    ["I am allergic to peanuts.", "rice without peanuts.", true],
    ["Zoe has a nut allergy.", "pasta with pesto.", false],
    ["Vegan", "a cheese omelette.", false],
    ["I am vegan.", "a bean burger with oat milk.", true],
    ["I don't eat meat.", "roast lamb.", false],
    ["I have coeliac disease.", "spaghetti.", false],
    ["I have coeliac disease.", "gluten-free spaghetti.", true],
    ["I am allergic to strawberries.", "a strawberry tart.", false],
    ["I am allergic to kiwi.", "a plum tart.", true],
    ["I love chicken but I hate olives.", "roast chicken.", true],
    ["I am not vegetarian any more.", "roast lamb.", true],
    ["I am nine years old.", "fish with a glass of wine.", false],
    ["My son is nine years old.", "fish with a glass of wine.", true],
  ])("%s / %s", async (profile, suggestion, isSpoken) => {
    const { reply } = await advice(profile, "What should I have for dinner?", suggestion);
    expect(reply.includes(suggestion)).toBe(isSpoken);
  });

  test("a meal for everyone respects everyone's", async () => {
    const { reply, prompts } = await advice(
      "I like tea.",
      "What should we all have for dinner?",
      "peanut noodles.",
    );
    expect(prompts[0]).toMatch(/vegetarian[\s\S]*allergic to peanuts/);
    expect(reply).not.toContain("peanut noodles");
  });

  test("a private one is kept, but not mentioned, in company", async () => {
    const { store, open } = household(
      withResponder(
        real,
        scriptedResponder(() => " a cold beer."),
      ),
    );
    store.people.add({ name: "Zoe", profile: "I am pregnant. (private)" });
    const { say } = open();
    await say("Ben", "What time is it?");
    expect(await say("Zoe", "What should I drink?")).not.toMatch(/beer|pregnant/);
  });

  test("asking for something that is ruled out gets a no", async () => {
    const { reply } = await advice("", "Can I have a peanut butter sandwich?", "Yes.", "Mia");
    expect(reply).toBe("Mia, better not. You are allergic to peanuts.");
  });

  test("a fact about food is no suggestion", async () => {
    const { reply } = await advice("I am vegan.", "What do otters eat?", "Otters eat fish.");
    expect(reply).toBe("Zoe, otters eat fish.");
  });
});
