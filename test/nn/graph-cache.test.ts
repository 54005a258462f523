import { readdirSync, rmSync, statSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { writeWhole } from "../../src/core/files.ts";
import { GraphCache } from "../../src/nn/graph-cache.ts";
import { Runtime } from "../../src/nn/runtime.ts";
import { computed } from "../../src/nn/weights.ts";
import { pachat, startPachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/outside.ts";

const ones = computed("ones", [2048], () => new Float32Array(2048).fill(1));

function age(path, hours) {
  const then = new Date(Date.now() - hours * 3_600_000);
  utimesSync(path, then, then);
}

/** A folder of files, each with its size in GB and its age in hours. They take no room on disk. */
function folderOf(files: Record<string, [number, number]>) {
  const folder = tempFolder(Object.fromEntries(Object.keys(files).map((name) => [name, ""])));
  for (const [name, [gigabytes, hours]] of Object.entries(files)) {
    truncateSync(join(folder, name), gigabytes * 1e9);
    age(join(folder, name), hours);
  }
  return folder;
}

test("pruning keeps what is in use or being written, and 4 GB of the rest", async () => {
  const kept = {
    ".written.partial": [0, 0],
    "idle.onnx": [0, 48],
    "idle.onnx.data": [3, 900],
    "notes.txt": [0, 900],
    "used.onnx": [0, 2],
    "used.onnx.data": [5, 900],
  };
  const folder = folderOf({
    ...kept,
    ".abandoned.partial": [0, 2],
    "older.onnx": [0, 72],
    "older.onnx.data": [2, 72],
    "orphan.onnx.data": [0, 96],
  });
  await new GraphCache(folder).prune();
  expect(readdirSync(folder).sort()).toEqual(Object.keys(kept));
});

test("finding an old graph counts as using it", async () => {
  const cache = new GraphCache(tempFolder());
  const recipe = { name: "large", identity: "", write: vi.fn((path) => writeWhole(path, "")) };
  const [{ path }] = await Promise.all([cache.get(recipe), cache.get(recipe)]);
  truncateSync(path, 5e9);
  age(path, 900);
  await cache.get(recipe);
  await cache.prune();
  expect(statSync(path).size).toBe(5e9);
  expect(recipe.write).toHaveBeenCalledTimes(1);
});

test.each([
  ["deleted", (path) => rmSync(path)],
  ["cut off", (path) => truncateSync(path, 10)],
])("a graph whose files are %s behind its back is built again", async (_, spoil) => {
  for (const ending of [".onnx", ".data"]) {
    const graphFolder = tempFolder();
    const runtime = new Runtime({ threads: 1, graphFolder });
    const network = await runtime.load({ name: "sum", precision: "float32" }, (graph) =>
      graph.output("y", graph.stored(ones).sum()),
    );
    spoil(
      join(
        graphFolder,
        readdirSync(graphFolder).find((name) => name.endsWith(ending)),
      ),
    );
    expect((await network.run({})).y.data[0]).toBe(2048);
    await runtime.close();
  }
});

test("after kill -9 in the middle of a build, the next run works and tidies up", async () => {
  const cache = tempFolder({ "graphs/.keep": "" });
  const options = { env: { PACHAT_CACHE: cache } };
  const question = join(ROOT, "examples/family/anna-asks.opus");
  const args = ["transcribe", "--model", "base", "--speaker-model", "builtin", question];
  const drafts = () =>
    readdirSync(join(cache, "graphs"))
      .filter((name) => name.endsWith(".partial"))
      .map((name) => join(cache, "graphs", name));
  // Only Whisper's decoder grows this large, and it is then less than half written.
  const isLarge = (path) => statSync(path, { throwIfNoEntry: false })?.size > 30e6;

  const { child, finished } = startPachat(args, options);
  await vi.waitUntil(() => drafts().some(isLarge), { timeout: 240_000, interval: 2 });
  child.kill("SIGKILL");
  await finished;
  expect(drafts()).not.toEqual([]);

  for (const draft of drafts()) age(draft, 2);
  const { code, stdout } = await pachat(args, options);
  expect(code).toBe(0);
  expect(stdout).toContain("What should I have for dinner tonight?");
  expect(drafts()).toEqual([]);
});
