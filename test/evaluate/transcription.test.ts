import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { evaluateTranscription } from "../../src/evaluate/transcription/evaluate.ts";
import { attributedSegments } from "../../src/evaluate/transcription/spgispeech-reference.ts";
import { readTestSet } from "../../src/evaluate/transcription/test-set.ts";
import { jsonLine } from "../../src/formats/json-lines.ts";
import { pachat, startPachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { sharedModels } from "../support/models.ts";
import { ROOT } from "../support/outside.ts";
import { startRedis, testWithRedis } from "../support/redis.ts";

const SPGISPEECH = join(ROOT, "test/fixtures/spgispeech");
const CONVERSATION = join(ROOT, "examples/family/conversation");
const models = sharedModels();

test("SPGISpeech's text keeps its spelling, and takes speakers and times from the alignment", () => {
  const aligned = "U:1 S:1 long:1 term:1 rose:1 1:1 5%.:1 Thanks.:2 So:1"
    .split(" ")
    .map((pair, start) => {
      const [text, speaker] = pair.split(":");
      return { text, speaker, start, end: start + 1 };
    });
  expect(
    attributedSegments("U.S. long-term -- rose 1.5%. | -- Thanks. | So", aligned, "a.json"),
  ).toMatchObject([
    { speaker: "1", text: "U.S. long-term -- rose 1.5%.", start: 0, end: 7 },
    { speaker: "2", text: "-- Thanks.", start: 7, end: 8 },
    { speaker: "1", text: "So" },
  ]);
});

test("a limit draws by its seed, and a larger one keeps the same clips", async () => {
  const rows = range(40).map((n) =>
    jsonLine({ audio_filepath: `${n}.wav`, split: n % 2 ? "dev" : "test" }),
  );
  const path = join(tempFolder({ "m.jsonl": rows.join("") }), "m.jsonl");
  const ids = async (limit: number, seed: number) =>
    (await readTestSet(path, { split: "dev", limit, seed })).map(({ id }) => Number(id));
  expect((await ids(5, 1)).map((id) => id % 2)).toEqual([1, 1, 1, 1, 1]);
  expect(await ids(9, 1)).toEqual(expect.arrayContaining(await ids(5, 1)));
  expect(await ids(5, 2)).not.toEqual(await ids(5, 1));
  await expect(readTestSet(path, { split: "train" })).rejects.toThrow("Choose from test, dev");
});

test("a folder pairs recordings with references, and says what it leaves out", async () => {
  const folder = tempFolder({
    "test/a.wav": "",
    "test/a.txt": "A: hi",
    "test/b.mp3": "",
    "train/a.wav": "",
  });
  const notices: string[] = [];
  const clips = await readTestSet(folder, {
    split: "test",
    onNotice: (notice) => notices.push(notice),
  });
  expect(clips).toMatchObject([{ id: "a", audio: { path: join(folder, "test/a.wav") } }]);
  expect(notices).toEqual([expect.stringContaining("b.mp3")]);
});

test("a Parquet file that was cut short is named", async () => {
  const whole = readFileSync(join(SPGISPEECH, "data/test-00000-of-00001.parquet"));
  await expect(
    readTestSet(tempFolder({ "test.parquet": whole.subarray(0, 9000) })),
  ).rejects.toThrow("test.parquet: this is not a whole Parquet file");
});

test("a Parquet set is transcribed, resumed, reported and scored again", async () => {
  const outputDir = tempFolder();
  await evaluateTranscription(models, SPGISPEECH, { outputDir, limit: 1 });
  const report = await evaluateTranscription(models, SPGISPEECH, { outputDir });
  expect(readFileSync(join(outputDir, "transcripts.jsonl"), "utf8").match(/\n/g)).toHaveLength(3);
  expect(report.without_pnc.wer?.error_rate).toBeLessThan(0.1);
  expect(report).toMatchObject({
    with_pnc: { wer: { length: 46 } },
    models: { whisper: "base", speaker_model: "builtin" },
    normalizer: "english",
    by_speakers: [{ speakers: 1, speaker_count: { sessions: 2 } }, { speakers: 2 }],
    failures: [],
  });

  const flags = ["--model", "base", "--speaker-model", "builtin", "--output-dir", outputDir];
  const again = await pachat(["eval", "transcription", SPGISPEECH, ...flags]);
  expect(again.stderr).toContain("3 of 3 clips are transcribed already");
  expect(again.stdout).toMatch(/cpWER with PnC.*times real time/s);
  const scored = await pachat([
    "score",
    "-r",
    SPGISPEECH,
    "-h",
    join(outputDir, "hypothesis.seglst.json"),
    "--json",
  ]);
  expect(scored.json()[0].with_pnc).toEqual(report.with_pnc);
});

test("a manifest's clip is cut at its offset, and one that fails counts as deleted", async () => {
  const [, , { start_time: offset, end_time }] = JSON.parse(
    readFileSync(`${CONVERSATION}.seglst.json`, "utf8"),
  );
  const rows = [
    {
      audio_filepath: `${CONVERSATION}.opus`,
      offset,
      duration: end_time - offset,
      seglst_filepath: `${CONVERSATION}.seglst.json`,
    },
    { audio_filepath: "gone.wav", text: "never heard" },
  ];
  const outputDir = tempFolder({ "m.json": rows.map(jsonLine).join("") });
  const { sessions, failures } = await evaluateTranscription(models, join(outputDir, "m.json"), {
    outputDir,
  });
  expect(sessions[0].without_pnc.wer?.error_rate).toBeLessThan(0.2);
  expect(sessions[1].without_pnc.wer).toMatchObject({ deletions: 2 });
  expect(failures).toMatchObject([{ id: "gone" }]);
});

test("clips that share a file of references each get their own session", async () => {
  const names = ["first", "second", "third"];
  const segments = names
    .slice(0, 2)
    .map((name) => ({ session_id: name, speaker: "A", words: name }));
  const rows = names.map((name) => ({
    audio_filepath: `${name}.wav`,
    seglst_filepath: "all.json",
  }));
  const folder = tempFolder({
    "m.jsonl": rows.map(jsonLine).join(""),
    "all.json": JSON.stringify(segments),
  });
  const [, second, third] = await readTestSet(join(folder, "m.jsonl"));
  expect((await second.reference()).segments).toEqual([{ speaker: "A", text: "second" }]);
  await expect(third.reference()).rejects.toThrow('none of its sessions is called "third"');
});

testWithRedis("a worker transcribes the clips that a queue hands it", async () => {
  const { url: queue } = await startRedis();
  const worker = startPachat(["worker", "--queue", queue]);
  onTestFinished(() => void worker.child.kill("SIGKILL"));
  const report = await evaluateTranscription(models, SPGISPEECH, {
    outputDir: tempFolder(),
    limit: 1,
    queue,
  });
  await worker.printed(/done 7_/);
  expect(report.without_pnc.wer?.error_rate).toBeLessThan(0.2);
});
