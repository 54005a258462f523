/**
 * Times each command, library call and route on a small input and on one ten times as large.
 *
 *   npx tsx bench/interfaces.ts [--rows PATTERN] [--small] [RECORDING...]
 *
 * Speech is cut from the recordings, or else from the example family's. Corpora, training,
 * `eval dialogue`, `talk` and workers have benchmarks of their own.
 */

import { parseArgs } from "node:util";
import { quantile, sum } from "../src/core/numbers.ts";
import { commandRows } from "./interfaces/commands.ts";
import { Inputs, type Row } from "./interfaces/inputs.ts";
import { libraryRows } from "./interfaces/library.ts";
import { routeRows } from "./interfaces/routes.ts";
import { millisecondsOf } from "./server/client.ts";

/** Quick work is repeated, up to so many times or for so long, and the median is taken. */
const REPEATS = { most: 3, milliseconds: 1000 };

const { values: flags, positionals: recordings } = parseArgs({
  options: { rows: { type: "string", default: "" }, small: { type: "boolean" } },
  allowPositionals: true,
});

async function measure({ prepare }: Row, size: number): Promise<number> {
  const times: number[] = [];
  while (times.length < REPEATS.most && sum(times) < REPEATS.milliseconds) {
    times.push(await millisecondsOf(await prepare(size)));
  }
  return quantile(times, 0.5);
}

async function cellsOf(row: Row): Promise<string[]> {
  const shown = (time: number): string => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
  // The first run loads models and builds graphs.
  await (await row.prepare(1))();
  const small = await measure(row, 1);
  if (flags.small || row.fixed) return [shown(small), "", ""];
  const large = await measure(row, 10);
  return [shown(small), shown(large), (large / small).toFixed(1)];
}

const wanted = new RegExp(flags.rows, "i");
const inputs = await Inputs.open(recordings);
console.log("| interface | row (small input) | small | ten times | ratio |\n|---|---|---|---|---|");
try {
  const interfaces = { command: commandRows, library: libraryRows, route: routeRows };
  for (const [name, rowsOf] of Object.entries(interfaces)) {
    for await (const row of rowsOf(inputs)) {
      if (!wanted.test(`${name} ${row.title}`)) continue;
      const cells = await cellsOf(row).catch((error) => {
        process.exitCode = 1;
        return [`failed: ${error.message.split("\n")[0]}`, "", ""];
      });
      console.log(`| ${[name, row.title, ...cells].join(" | ")} |`);
    }
  }
} finally {
  inputs.close();
}
