import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Admission, MAX_ADMITTED } from "../../src/transcribe/admission.ts";

/** Offers recordings of these lengths. Each runs until its entry in `started` is settled. */
function offer(lengths) {
  const admission = new Admission();
  const started = [];
  const work = () => new Promise((resolve, reject) => started.push({ resolve, reject }));
  const results = lengths.map((seconds) => admission.run(async () => seconds, work));
  return { started, settled: Promise.allSettled(results) };
}

test.each([
  [5, MAX_ADMITTED],
  [60, 6],
  [3600, 3],
  [Infinity, 3],
])("recordings of %d s run %d at a time", async (seconds, count) => {
  const { started } = offer(Array(20).fill(seconds));
  await nextTurn();
  expect(started).toHaveLength(count);
});

test("a failure frees its place, and short recordings do not pass a long one", async () => {
  const { started, settled } = offer([600, 600, 30, 600, 30]);
  await nextTurn();
  expect(started).toHaveLength(3);
  started[0].reject(new Error("bad file"));
  await nextTurn();
  expect(started).toHaveLength(5);
  for (const { resolve } of started) resolve();
  expect((await settled).filter(({ status }) => status === "rejected")).toHaveLength(1);
});
