import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeAudio } from "../../src/audio/decode.ts";
import { checkMicrophone } from "../../src/audio/devices.ts";
import { encodeWav } from "../../src/audio/wav.ts";
import { durationOf, SAMPLE_RATE } from "../../src/core/audio.ts";
import { openModels } from "../../src/models/open-models.ts";
import { pachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { SMALL_LLM } from "../support/models.ts";
import { testIf } from "../support/outside.ts";
import { steadyVoice } from "../support/steady-voice.ts";

const lacksMicrophone = await checkMicrophone().then(
  () => false,
  () => true,
);

test("a recording is answered by the chosen name, and the reply is written in time with it", async () => {
  const models = openModels();
  const voice = await models.synthesizer();
  const question = await voice.speak("Jarvis, what time is it?", { repeatable: true });
  await models.close();
  const cwd = tempFolder({ "question.wav": encodeWav(question) });

  const flags = ["--input", "question.wav", "--speak", "reply.wav", "--name", "Jarvis", "--json"];
  const small = ["--llm", SMALL_LLM, "--speaker-model", "builtin", "--voice", await steadyVoice()];
  const run = await pachat(["talk", ...flags, ...small], { cwd });
  expect(run.code).toBe(0);
  const [, heard, , speech, done] = run.json();
  expect(heard).toMatchObject({ type: "heard", speaker: null, addressed: true });
  expect(speech.text).toMatch(/\d:\d\d/);
  expect(done).toEqual({ type: "done" });

  const reply = await decodeAudio(join(cwd, "reply.wav"));
  const onset = reply.samples.findIndex((sample) => Math.abs(sample) > 0.01) / SAMPLE_RATE;
  expect(onset).toBeGreaterThan(heard.at);
  expect(Math.abs(onset - speech.at)).toBeLessThan(0.15);
  expect(durationOf(reply)).toBeGreaterThan(onset + 1);
});

testIf(lacksMicrophone, "a machine without a microphone")("it says so in one line", async () => {
  const { code, stderr } = await pachat(["talk"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: No microphone was found\.[^\n]*\n$/);
});

test.each([
  [["--input", "missing.wav"], 1, /missing.wav does not exist/],
  [["--speak", "reply.wav"], 2, /--speak needs --input/],
  [["--input", "a.wav", "--speak", "./a.wav"], 2, /would overwrite/],
  [["--name", " "], 2, /must be a word/],
])("%s is refused", async (flags, code, message) => {
  const run = await pachat(["talk", ...flags], { cwd: tempFolder() });
  expect([run.code, run.stderr]).toEqual([code, expect.stringMatching(message)]);
});
