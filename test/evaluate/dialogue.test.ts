import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bleu, bleuCounts } from "../../src/evaluate/dialogue/bleu.ts";
import { evaluateDialogues } from "../../src/evaluate/dialogue/evaluate.ts";
import { rougeL } from "../../src/evaluate/dialogue/measures.ts";
import { summariseRatings, writeRatingSheet } from "../../src/evaluate/dialogue/ratings.ts";
import { jsonLine } from "../../src/formats/json-lines.ts";
import { expected, familyCorpus } from "../llama/support.ts";
import { pachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { SMALL_LLM, sharedModels } from "../support/models.ts";
import { chatStream, standIn } from "../support/stand-in.ts";

const models = sharedModels({ adapter: "none" });
const corpus = familyCorpus("test");

function repliesFile(replies) {
  const rows = Object.entries(replies).map(([id, reply]) => jsonLine({ id, reply }));
  return join(tempFolder({ "replies.jsonl": rows.join("") }), "replies.jsonl");
}

test("BLEU is sacreBLEU's, and ROUGE-L is rouge-score's", () => {
  const { scores } = expected;
  const counts = scores.pairs.map((pair) => bleuCounts(...pair));
  expect(bleu(counts)).toBeCloseTo(scores.bleu, 8);
  expect(bleu([bleuCounts("Anna try a soup", "Anna try the soup now")])).toBeCloseTo(
    scores.smoothedBleu,
    8,
  );
  for (const [index, pair] of scores.pairs.entries()) {
    expect(bleu([counts[index]])).toBeCloseTo(scores.bleuOfEach[index], 8);
    expect(rougeL(...pair)).toBeCloseTo(scores.rougeL[index], 8);
  }
});

test("a reply to the wrong person, from the wrong fact, counts against a system", async () => {
  const reply = "Anna, you don't eat meat, so have a vegetarian curry.";
  const options = { corpus, outputDir: tempFolder(), name: "outside" };
  const { figures } = await evaluateDialogues(models, {
    ...options,
    replies: repliesFile({ Anna: reply, Ben: reply }),
  });
  expect(figures.addressee).toEqual({ value: 0.5, low: 0, high: 1 });
  expect(figures.fact?.value).toBe(0.5);
  const lacking = evaluateDialogues(models, { ...options, replies: repliesFile({ Anna: reply }) });
  await expect(lacking).rejects.toThrow(/no reply for the dialogue Ben/);
});

test("systems stand side by side, and a second run redoes nothing", async () => {
  const outputDir = tempFolder();
  const options = { corpus, outputDir, name: "model", judge: SMALL_LLM, limit: 1, spoken: true };
  const scores = await evaluateDialogues(models, options);
  expect(scores.figures.judge?.value).toBeGreaterThan(1);
  expect(scores.figures.spoken_wer?.value).toBeLessThan(0.3);
  const journal = () => readFileSync(join(outputDir, "journal/replies.jsonl"), "utf8");
  const before = journal();
  expect(await evaluateDialogues(models, options)).toEqual(scores);
  expect(journal()).toBe(before);

  const flags = [
    "--corpus",
    corpus,
    "--output-dir",
    outputDir,
    "--name",
    "retrieval",
    "--retrieval",
  ];
  const [first, second] = (await pachat(["eval", "dialogue", ...flags, "--json"])).json();
  expect(first.system).toBe("model");
  expect(second.figures).toMatchObject({ addressee: { value: 1 }, fact: { value: 1 } });
});

test("an outside system hears the clips, and an outside judge grades its reply", async () => {
  const system = await standIn((_, response) => response.end(chatStream("Anna, try a chili.")));
  const judge = await standIn((_, response) => response.end(chatStream("4")));
  const servers = `--llm-url ${system.url} --llm any --judge-url ${judge.url} --judge any`;
  const flags = `--takes speech --limit 1 --json ${servers}`.split(" ");
  const folders = ["--corpus", corpus, "--output-dir", tempFolder()];
  const [{ figures }] = (await pachat(["eval", "dialogue", ...folders, ...flags])).json();
  expect(figures).toMatchObject({ addressee: { value: 1 }, judge: { value: 4 } });
  const sent = JSON.stringify(system.requests.at(-1).json);
  expect(sent.match(/"type":"input_audio"/g)).toHaveLength(4);
  expect(sent).not.toContain("dinner");
});

test("a rating sheet hides the systems, and its summary finds them again", async () => {
  const outputDir = tempFolder();
  for (const [name, reply] of [
    ["terse", "=1+1"],
    ["kind", "Have some soup."],
  ]) {
    await evaluateDialogues(models, {
      corpus,
      outputDir,
      name,
      replies: repliesFile({ Anna: reply, Ben: reply }),
    });
  }
  const path = join(outputDir, "sheet.tsv");
  await writeRatingSheet(outputDir, path);
  const blank = readFileSync(path, "utf8");
  expect(blank).not.toMatch(/terse|kind|\t"?=/);
  await expect(summariseRatings(outputDir, [path])).rejects.toThrow(/no rating has been filled in/);

  const filled = (grade) =>
    blank.replace(
      /^("?r[0-9a-f]{10}.*)\t[^\t]*\t[^\t\n]*$/gm,
      (_, start) => `${start}\t${start.includes("soup") ? grade : 1}\t`,
    );
  writeFileSync(path, filled("4,5"));
  const summary = await summariseRatings(outputDir, [path]);
  expect(
    summary.map(({ system, figures }) => [system, figures.quality?.value, figures.mos]).sort(),
  ).toEqual([
    ["kind", 4.5, undefined],
    ["terse", 1, undefined],
  ]);
  await expect(writeRatingSheet(outputDir, path)).rejects.toThrow(/may hold ratings/);
  writeFileSync(path, filled("9"));
  await expect(summariseRatings(outputDir, [path])).rejects.toThrow(/"9" is not a rating/);
});
