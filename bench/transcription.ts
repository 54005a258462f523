/**
 * Runs pachat and its peers on the same recordings, and prints the table in docs/benchmarks.md.
 *
 *   npm run bench -- [--data FOLDER] [--peers FOLDER] [--sets calls,panels] [--systems CAM++,senko]
 *
 * `--data` holds a folder for each set, with a `<name>.seglst.json` beside each recording. `--peers`
 * holds the peers' `transcribe` driver and `score`, which scores every system with meeteval.
 */

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { decodeAudio } from "../src/audio/decode.ts";
import { durationOf } from "../src/core/audio.ts";
import { packageFile } from "../src/core/files.ts";
import { sum } from "../src/core/numbers.ts";
import { type Timing, timed } from "./timed.ts";

const peersHome = process.env.PEERS_HOME ?? join(homedir(), ".cache/pachat-peers");
const { values: flags } = parseArgs({
  options: {
    data: { type: "string", default: packageFile("../shared/data/conversations") },
    peers: { type: "string", default: packageFile("../shared/peers") },
    campplus: { type: "string", default: join(peersHome, "models/campplus.onnx") },
    sets: { type: "string", default: "clip,calls,meetings,panels,interviews,long" },
    systems: { type: "string", default: "CAM++,builtin,small,senko,sherpa" },
  },
});

const pachat = (model: string, speakerModel: string): string[] => [
  process.execPath,
  packageFile("dist/cli.js"),
  "transcribe",
  "--output-format=seglst",
  `--model=${model}`,
  `--speaker-model=${speakerModel}`,
  "--overwrite",
];
const peer = (diarizer: string): string[] => [
  join(flags.peers, "transcribe"),
  "--diarizer",
  diarizer,
];
const SYSTEMS = [
  { key: "CAM++", name: "pachat, base, CAM++", command: pachat("base", flags.campplus) },
  { key: "builtin", name: "pachat, base, `builtin`", command: pachat("base", "builtin") },
  { key: "small", name: "pachat, small, CAM++", command: pachat("small", flags.campplus) },
  { key: "senko", name: "faster-whisper base, senko", command: peer("senko"), isPeer: true },
  {
    key: "sherpa",
    name: "faster-whisper base, sherpa-onnx",
    command: peer("sherpa"),
    isPeer: true,
  },
].filter(({ key }) => flags.systems.split(",").includes(key));

const scratch = mkdtempSync(join(tmpdir(), "pachat-bench-"));
// Nobody is enrolled there, so no speaker gets a name.
process.env.PACHAT_HOME = join(scratch, "home");

function recordingsOf(set: string): string[] {
  const names = readdirSync(join(flags.data, set)).filter((name) => !name.endsWith(".json"));
  return names.sort().map((name) => join(flags.data, set, name));
}

/** Prints a row for each system. `references` is the folder to score against. */
async function compare(
  label: string,
  files: string[],
  references?: string,
  runs = 1,
): Promise<void> {
  const audioSeconds = sum(
    await Promise.all(files.map(async (file) => durationOf(await decodeAudio(file)))),
  );
  const results = SYSTEMS.map((system) => {
    const folder = join(scratch, label, system.key);
    return {
      ...system,
      folder,
      ...timed([...system.command, "--output-dir", folder, ...files], runs),
    };
  });
  const fasterPeer = Math.min(
    ...results.filter(({ isPeer }) => isPeer).map(({ seconds }) => seconds),
  );
  const speedOf = ({ seconds, megabytes }: Timing): string[] => [
    seconds.toFixed(1),
    (audioSeconds / seconds).toFixed(0),
    Number.isFinite(fasterPeer) ? (fasterPeer / seconds).toFixed(1) : "",
    megabytes.toFixed(0),
  ];
  for (const result of results) {
    const errors = references ? errorsOf(references, result.folder) : ["", "", ""];
    console.log(`| ${[label, result.name, ...speedOf(result), ...errors].join(" | ")} |`);
  }
}

function errorsOf(references: string, hypotheses: string): string[] {
  const score = JSON.parse(timed([join(flags.peers, "score"), references, hypotheses]).stdout);
  return [score.wer.toFixed(1), score.cpwer.toFixed(1), score.speaker_count_right.toFixed(0)];
}

try {
  const columns = [
    "set",
    "system",
    "seconds",
    "× real time",
    "× faster peer",
    "MB",
    "WER",
    "cpWER",
    "% right count",
  ];
  console.log(`| ${columns.join(" | ")} |\n|${columns.map(() => "---").join("|")}|`);
  for (const set of flags.sets.split(",")) {
    // The median of three leaves out the first run, which downloads models and builds graphs.
    if (set === "clip") await compare(set, recordingsOf("panels").slice(2, 3), undefined, 3);
    else await compare(set, recordingsOf(set), join(flags.data, set));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
