import { expect, test } from "vitest";
import { encodeWav, toPcm16 } from "../../src/audio/wav.ts";
import { silence } from "../../src/core/audio.ts";
import { compareWords, DEFAULT_MAX_WER } from "../../src/corpus/speech/wrong-words.ts";
import { cloneVoice } from "../../src/models/cosyvoice.ts";
import { standIn } from "../support/stand-in.ts";

const SAID = "Sarah, since your favorite food is pizza, you could bake two of them.";

test.each([
  ["Sara since your favourite food is pizza you could bake 2 of them", false],
  ["Sarah, since your favorite food is sushi, you could bake two of them.", true],
  ["Sarah, since your favorite food is pizza, you could bake ten of them.", true],
  ["Sarah, since your favorite food is pizza.", true],
  ["Sarah, since your favorite food is pizza, you could bake two of Norway.", true],
])("hearing %j is wrong: %s", (heard, isWrong) => {
  expect(compareWords(SAID, heard, DEFAULT_MAX_WER).isWrong).toBe(isWrong);
});

test("CosyVoice's server gets its form, and is asked again after an empty answer", async () => {
  const samples = Float32Array.of(0, 0.5, -0.25);
  const answers = ["", toPcm16(samples)];
  const { url, requests } = await standIn((_, response) => response.end(answers.shift()));
  const reference = silence(0.1);
  expect(await cloneVoice(url, reference, "As I sound.").speak("Hello.")).toEqual({
    samples,
    sampleRate: 24_000,
  });

  const [, { path, headers, bytes }] = requests;
  const form = await new Response(bytes, {
    headers: { "content-type": headers["content-type"] },
  }).formData();
  expect(path).toBe("/inference_zero_shot");
  expect([form.get("tts_text"), form.get("prompt_text")]).toEqual(["Hello.", "As I sound."]);
  expect(Buffer.from(await form.get("prompt_wav").arrayBuffer())).toEqual(encodeWav(reference));
});
