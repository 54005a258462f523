import { watch } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { exportPerson, openStore } from "../../src/people.ts";
import { pachat, startPachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { SMALL_LLM } from "../support/models.ts";
import { ROOT } from "../support/outside.ts";

const family = (name) => join(ROOT, "examples/family", name);
const home = tempFolder();
const env = { PACHAT_HOME: home, PACHAT_SPEAKER_MODEL: "builtin", PACHAT_LLM: SMALL_LLM };
const run = (...args) => pachat(args, { env });

function withStore(use) {
  const store = openStore(home);
  try {
    return use(store);
  } finally {
    store.close();
  }
}

/** Sends SIGKILL the moment that the command begins to write, or to write after printing `after`. */
async function killWhileWriting(args, after?: RegExp) {
  const { child, finished } = startPachat(args, { env });
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  const watcher = watch(home, (_, file) => {
    if (file === "people.sqlite-journal" && (after?.test(printed) ?? true)) child.kill("SIGKILL");
  });
  await finished;
  watcher.close();
  expect(child.signalCode).toBe("SIGKILL");

  const file = new Sqlite(join(home, "people.sqlite"));
  expect(file.prepare("PRAGMA integrity_check").all()).toEqual([{ integrity_check: "ok" }]);
  expect(file.prepare("PRAGMA foreign_key_check").all()).toEqual([]);
  file.close();
}

test("kill -9 during an enrolment leaves all of the person or nothing, and it can be done again", async () => {
  withStore((store) => store.people.add({ name: "Ben" }));
  const adding = ["people", "add", "Anna", "--samples", family("anna.opus"), "--profile", "I row."];
  await killWhileWriting(adding);
  const stored = () =>
    withStore((store) =>
      store.people.list().map((person) => {
        return [person.name, person.profile.length, store.samples.secondsOf(person).length];
      }),
    );
  const [anna, ben] = [
    ["Anna", 1, 1],
    ["Ben", 0, 0],
  ];
  expect([[ben], [anna, ben]]).toContainEqual(stored());

  expect((await run(...adding)).code).toBe(0);
  expect(stored()).toEqual([anna, ben]);
  expect((await run("identify", family("anna-asks.opus"))).stdout).toMatch(/: Anna \(/);
});

test("kill -9 during a conversation keeps the turns before it, and the conversation goes on", async () => {
  const asking = (text) => ["ask", "--conversation", "evening", "--as", "Ben", "--text", text];
  await run(...asking("My bike is in the cellar."));
  const recordings = Array(3).fill(family("anna.opus"));
  await killWhileWriting(["ask", "--conversation", "evening", ...recordings], /\n/);

  const { memories, turns } = withStore((store) => exportPerson(store, "Anna"));
  expect([1, 2]).toContain(turns.length);
  // Each of these turns states something, and is stored with its memory or not at all.
  expect(memories).toHaveLength(turns.length);
  expect((await run(...asking("Where is my bike?"))).stdout).toMatch(/your bike is in the cellar/i);
});
