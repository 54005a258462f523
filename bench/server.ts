/**
 * Measures a `pachat serve` of its own, and prints the figures in docs/server.md.
 *
 *   npx tsx bench/server.ts overtaking RECORDING     a live turn while RECORDING is transcribed
 *   npx tsx bench/server.ts clients RECORDING...     one client each, against the command line
 *   npx tsx bench/server.ts memory
 */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../src/core/lists.ts";
import { quantile } from "../src/core/numbers.ts";
import type { Segment } from "../src/core/transcript.ts";
import {
  CLI,
  type Client,
  formOf,
  MODEL_FLAGS,
  millisecondsOf,
  startServer,
} from "./server/client.ts";
import { liveTurn } from "./server/live-turn.ts";
import { example, requestsOf } from "./server/requests.ts";
import { timed } from "./timed.ts";

const TRANSCRIPTIONS = "/v1/audio/transcriptions";

async function repeated(count: number, measure: () => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  for (const _ of range(count)) times.push(await measure());
  return times;
}

const median = (times: number[]): string => `${quantile(times, 0.5).toFixed(0)} ms`;
const spread = (times: number[]): string =>
  `median ${median(times)}, worst ${Math.max(...times).toFixed(0)} ms, of ${times.length}`;

async function overtaking(client: Client, [path]: string[]): Promise<void> {
  const question = await example("anna-asks");
  const turn = (): Promise<number> => liveTurn(client, question);
  await turn();
  console.log(`live turn alone: ${spread(await repeated(4, turn))}`);

  const health: number[] = [];
  const turns: number[] = [];
  let running = true;
  const upload = client.call(TRANSCRIPTIONS, formOf({ file: readFileSync(path) })).finally(() => {
    running = false;
  });
  async function poll(): Promise<void> {
    for (; running; await sleep(20))
      health.push(await millisecondsOf(() => client.call("/health")));
  }
  const polling = poll();
  while (running && turns.length < 6) turns.push(await turn());
  await Promise.all([upload, polling]);
  console.log(`live turn during the upload: ${spread(turns)}`);
  console.log(`/health from the upload's first byte to its result: ${spread(health)}`);
}

async function clients(client: Client, paths: string[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pachat-bench-"));
  const output = ["--output-format", "json", "--output-dir", folder];
  const alone = timed([process.execPath, CLI, "transcribe", ...MODEL_FLAGS, ...output, ...paths]);
  const forms = paths.map((path) =>
    formOf({ file: readFileSync(path), response_format: "diarized_json" }),
  );
  let replies: string[] = [];
  // The server is cold too: each side loads its models within its time.
  const together = await millisecondsOf(async () => {
    replies = await Promise.all(forms.map((form) => client.call(TRANSCRIPTIONS, form)));
  });

  /** The two name their speakers differently, so each is known by their first segment. */
  const essence = (json: string): string => {
    const segments: Segment[] = JSON.parse(json).segments;
    const first = (name: string): number => segments.findIndex(({ speaker }) => speaker === name);
    return JSON.stringify(
      segments.map(({ speaker, start, text }) => [first(speaker), start, text]),
    );
  };
  const expected = paths.map((path) =>
    readFileSync(join(folder, `${parse(path).name}.json`), "utf8"),
  );
  const equal = replies.filter((reply, n) => essence(reply) === essence(expected[n])).length;
  rmSync(folder, { recursive: true });
  console.log(
    `command line: ${alone.seconds.toFixed(1)} s; server: ${(together / 1000).toFixed(1)} s`,
  );
  console.log(`${equal} of ${paths.length} results equal the command line's`);
}

async function memory(client: Client): Promise<void> {
  const requests = Object.values(await requestsOf(client, 1));
  for (const count of range(1000)) {
    await requests[count % requests.length]();
    if (count % 100 === 99)
      console.log(`${count + 1} requests: ${client.megabytes().toFixed(0)} MB`);
  }
}

const [name, ...paths] = process.argv.slice(2);
const benchmark = { overtaking, clients, memory }[name];
if (!benchmark) throw new Error("Name one of overtaking, clients and memory.");
const client = await startServer();
await benchmark(client, paths).finally(() => client.stop());
