import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { collect, range } from "../../src/core/lists.ts";
import { Random } from "../../src/core/random.ts";
import { jsonLine } from "../../src/formats/json-lines.ts";
import { loadLlama } from "../../src/models/llama/load.ts";
import { readSafetensors, writeSafetensors } from "../../src/nn/safetensors.ts";
import { trainAdapter } from "../../src/train/adapter/train.ts";
import { familyCorpus, fixture } from "../llama/support.ts";
import { pachat, startPachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { SMALL_LLM, sharedModels } from "../support/models.ts";

// The random Qwen2 with a real tokenizer: a step takes milliseconds.
const llm = tempFolder({
  "config.json": readFileSync(fixture("qwen2/config.json"), "utf8").replace(
    /("max_position_embeddings": )\d+/,
    "$1512",
  ),
});
const models = sharedModels({ llm });
const context = await models.context();
for (const name of ["tokenizer.json", "tokenizer_config.json"]) {
  copyFileSync(await context.hub.file(SMALL_LLM, name), join(llm, name));
}
const random = new Random(1);
const tensors = [...readSafetensors(fixture("qwen2/model.safetensors")).tensors].map(
  ([name, { read, shape }]) => [name, { data: read(), shape }],
);
const table = {
  data: new Float32Array(49_152 * 32).map(() => 0.6 * random.normal()),
  shape: [49_152, 32],
};
await writeSafetensors(join(llm, "model.safetensors"), {
  ...Object.fromEntries(tensors),
  "model.embed_tokens.weight": table,
});

const chat = (n, split) => ({
  split,
  messages: [
    { role: "user", content: `Is ${n} nice?` },
    { role: "assistant", content: "Yes" },
  ],
});
const examples = join(tempFolder(), "examples.jsonl");
writeFileSync(
  examples,
  [...range(12).map((n) => chat(n, "train")), chat(77, "validation")].map(jsonLine).join(""),
);
const schedule = { steps: 60, learningRate: 0.01, batchTokens: 60, validateEvery: 10 };
const command = (folder) => [
  "train",
  "adapter",
  "--llm",
  llm,
  "--examples",
  examples,
  "--output-dir",
  folder,
  ..."--steps 60 --learning-rate 0.01 --batch-tokens 60 --validate-every 10".split(" "),
];
const read = (folder, name) => readFileSync(join(folder, name));

const whole = tempFolder();
const log = await trainAdapter(models, { examples, outputDir: whole, ...schedule });

test("a trained adapter gives the replies that it was taught", async () => {
  expect(log.at(-1)?.validation_loss).toBeLessThan(log[0].loss / 10);
  const responder = await loadLlama(context, llm, whole);
  const reply = await collect(
    responder.reply({ messages: chat(31).messages.slice(0, 1) }, { maxTokens: 4 }),
  );
  expect(reply).toEqual(["Yes"]);
  expect(read(whole, "loss.svg").toString()).toContain("<polyline");
});

test("after kill -9 a run resumes to the same adapter and log", async () => {
  const folder = tempFolder();
  const { child, finished } = startPachat(command(folder));
  await vi.waitUntil(() => existsSync(join(folder, "checkpoint.safetensors")), {
    timeout: 120_000,
    interval: 5,
  });
  child.kill("SIGKILL");
  expect((await finished).code).toBeNull();
  const { code, stderr } = await pachat(command(folder));
  expect([code, stderr]).toEqual([0, expect.stringContaining("steps were made already")]);
  for (const name of ["adapter_model.safetensors", "log.jsonl"]) {
    expect(read(folder, name).equals(read(whole, name)), name).toBe(true);
  }
});

test("a run goes on from an adapter of its own sizes, and from no other", async () => {
  const options = { examples, start: whole, steps: 1 };
  const [first] = await trainAdapter(models, { ...options, outputDir: tempFolder() });
  expect(first.loss).toBeLessThan(log[0].loss / 10);
  const other = trainAdapter(models, { ...options, outputDir: tempFolder(), layers: 1 });
  await expect(other).rejects.toThrow(/another model, rank, alpha or number of layers/);
});

test("a folder with another run is refused, and left as it is", async () => {
  const before = read(whole, "log.jsonl");
  const other = trainAdapter(models, { examples, outputDir: whole, ...schedule, seed: 5 });
  await expect(other).rejects.toThrow(/other data or settings/);
  expect(read(whole, "log.jsonl")).toEqual(before);
});

test("a loss that is not finite stops the run before it spoils the checkpoint", async () => {
  const outputDir = tempFolder();
  const run = trainAdapter(models, {
    examples,
    outputDir,
    steps: 400,
    learningRate: 1e9,
    validateEvery: 1,
    precision: "float32",
  });
  await expect(run).rejects.toThrow(/not finite at step/);
  const kept = [...readSafetensors(join(outputDir, "checkpoint.safetensors")).tensors.values()];
  expect(kept.every((tensor) => tensor.read().every(Number.isFinite))).toBe(true);
});

test("a speech adapter trains through all three stages, and says what it takes", async () => {
  const corpus = familyCorpus("train");
  const align = [join(corpus, "manifest.jsonl")];
  const outputDir = tempFolder();
  const rows = await trainAdapter(models, {
    corpus,
    align,
    outputDir,
    steps: 6,
    alignSteps: 3,
    drillSteps: 4,
    learningRate: 0.005,
  });
  expect(rows[5].loss).toBeLessThan(rows[0].loss);
  expect(read(outputDir, "alignment/log.jsonl").toString().trim().split("\n")).toHaveLength(3);
  expect(read(outputDir, "drills/log.jsonl").toString().trim().split("\n")).toHaveLength(4);
  expect((await loadLlama(context, llm, outputDir)).takes).toEqual(["speech", "voice"]);
});
