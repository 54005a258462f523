import { expect, test } from "vitest";
import { readCorpus } from "../../src/formats/dialogues.ts";
import { Chat } from "../../src/models/llama/chat.ts";
import { dataOfRollCalls } from "../../src/train/adapter/roll-calls.ts";
import { familyCorpus } from "../llama/support.ts";
import { SMALL_LLM, sharedModels } from "../support/models.ts";

const models = sharedModels();

/** Roll calls in which a voice's features say only how long its clip is. */
async function rollCallsOf(dialogues) {
  const chat = await Chat.load((await models.context()).hub, SMALL_LLM);
  const features = async ({ voice }) => [{ kind: "voice", length: voice.samples.length }];
  return { chat, ...(await dataOfRollCalls(dialogues, chat, features, { seed: 0 })) };
}

test("a voice is called by the name beside its enrolment, which changes from call to call", async () => {
  const { chat, train } = await rollCallsOf(await readCorpus(familyCorpus("train")));
  const [sorry] = chat.tokensOf("Sorry");
  const heard = train.flat().map(({ positions, replyAt }) => {
    const [enrolment, turn] = positions.filter((position) => typeof position !== "number");
    const named = positions[positions.indexOf(enrolment) + 1];
    const pair = `${enrolment.length} ${turn.length}`;
    return { pair, named, answer: positions[replyAt] };
  });
  const pairsOf = (some) => new Set(some.map(({ pair }) => pair));
  const members = heard.filter(({ answer }) => answer !== sorry);
  const strangers = heard.filter(({ answer }) => answer === sorry);
  expect(members.every(({ named, answer }) => named === answer)).toBe(true);
  expect(new Set(members.map(({ pair, answer }) => `${pair} ${answer}`)).size).toBe(4);
  expect([pairsOf(members).size, pairsOf(strangers).size, pairsOf(heard).size]).toEqual([2, 2, 4]);
});

test("one voice is too few to learn matching from", async () => {
  const [first] = await readCorpus(familyCorpus("train"));
  await expect(rollCallsOf([first])).rejects.toThrow(/too few enrolled voices/);
});
