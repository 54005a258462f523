import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeAudio } from "../../src/audio/decode.ts";
import { encodeWav } from "../../src/audio/wav.ts";
import { excerpt, joinAudio, silence } from "../../src/core/audio.ts";
import { wordErrorRate } from "../../src/score/wer.ts";
import { pachat, startPachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/outside.ts";

const FAMILY = join(ROOT, "examples/family");
const TRANSCRIBE = ["transcribe", "--model", "base", "--speaker-model", "builtin"];
const question = readFileSync(join(FAMILY, "anna-asks.opus"));
const conversation = await decodeAudio(join(FAMILY, "conversation.opus"));
const turns = JSON.parse(readFileSync(join(FAMILY, "conversation.seglst.json"), "utf8"));

/** Turn `n` of the conversation, from `start` on in a track of 9 s. */
function track(n, start) {
  const turn = excerpt(conversation, { start: turns[n].start_time, end: turns[n].end_time + 0.2 });
  return excerpt(joinAudio([silence(start), turn, silence(9)]), { start: 0, end: 9 }).samples;
}

function stereoWav(left, right) {
  const samples = new Float32Array(2 * left.length).map((_, n) => (n % 2 ? right : left)[n >> 1]);
  const wav = Buffer.from(encodeWav({ samples, sampleRate: 16000 }));
  wav.writeUInt16LE(2, 22);
  wav.writeUInt32LE(64000, 28);
  wav.writeUInt16LE(4, 32);
  return wav;
}

test("mirrors a folder, goes on past bad files, and keeps what exists", async () => {
  const cwd = tempFolder({
    "in/a/call.opus": question,
    "in/b/call.opus": question,
    "in/notes.md": "not audio",
    "in/empty.wav": "",
    "in/junk.mp3": "not audio either",
    "out/b/call.txt": "corrected",
  });
  const args = [
    ...TRANSCRIBE,
    "in",
    "missing.wav",
    "--output-dir",
    "out",
    "--output-format",
    "txt,seglst",
  ];
  const { code, stdout, stderr } = await pachat(args, { cwd });
  const read = (path) => readFileSync(join(cwd, "out", path), "utf8");

  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  const errors = stderr.split("\n").filter((line) => line.startsWith("error: "));
  expect(errors.map((line) => line.match(/\w+\.(wav|mp3)/)[0])).toEqual([
    "empty.wav",
    "junk.mp3",
    "missing.wav",
  ]);
  expect(stderr).toMatch(/3 of 5 files failed: .*missing\.wav\n$/);
  expect(stderr).not.toMatch(/notes|\n\s+at /);
  expect(read("a/call.txt").trim()).toBe(
    "[00:00:00] Speaker 1: What should I have for dinner tonight?",
  );
  expect(JSON.parse(read("a/call.seglst.json"))).toMatchObject([{ session_id: "call" }]);
  expect(read("a/call.seglst.json")).toBe(read("b/call.seglst.json"));
  expect(read("b/call.txt")).toBe("corrected");
  expect(stderr).toMatch(/Kept .*b.call\.txt/);

  await pachat([...TRANSCRIBE, "in/b", "-o", "out/b", "--overwrite"], { cwd });
  expect(read("b/call.txt")).toBe(read("a/call.txt"));
  expect(readdirSync(process.env.PACHAT_HOME), "no store of people is made").toEqual([]);
});

test("hears both sides of a stereo call where they overlap, whatever the wiring", async () => {
  const [anna, ben] = [track(0, 0), track(1, 2.8)];
  const leaking = (own, other) => own.map((x, n) => x + 0.18 * other[n]);
  const cwd = tempFolder({
    "sides.wav": stereoWav(anna, ben),
    "cross-talk.wav": stereoWav(leaking(anna, ben), leaking(ben, anna)),
    "inverted.wav": stereoWav(
      anna,
      anna.map((x) => -x),
    ),
  });
  const run = await pachat(
    [...TRANSCRIBE, "--json", "sides.wav", "cross-talk.wav", "inverted.wav"],
    { cwd },
  );
  const results = run
    .json()
    .map(({ segments }) =>
      segments.map(({ speaker, text }, n) => [speaker, wordErrorRate(turns[n].words, text).errors]),
    );
  const both = [
    ["Speaker 1", 0],
    ["Speaker 2", 0],
  ];
  expect(results).toEqual([both, both, both.slice(0, 1)]);
});

test("a wrong call exits with 2", async () => {
  const file = join(FAMILY, "anna-asks.opus");
  const run = await pachat([...TRANSCRIBE, file, "--min-speakers", "3", "--max-speakers", "2"]);
  expect(run).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: .*contradict.*\n$/),
  });
});

test("Ctrl-C stops a long file, and leaves no output", async () => {
  const cwd = tempFolder({ "long.wav": encodeWav(joinAudio(Array(60).fill(conversation))) });
  const run = startPachat([...TRANSCRIBE, "long.wav", "-o", "out"], { cwd });
  await run.printed(/long\.wav: \d+%/);
  run.child.kill("SIGINT");
  const { code, stderr } = await run.finished;
  expect(code).toBe(130);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(readdirSync(cwd)).toEqual(["long.wav"]);
});
