import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeAudio } from "../../src/audio/decode.ts";
import { excerpt, joinAudio, silence } from "../../src/core/audio.ts";
import { alignTokens } from "../../src/models/whisper/alignment.ts";
import { openWhisper } from "../../src/models/whisper/config.ts";
import { decode } from "../../src/models/whisper/decoder.ts";
import { repeatedTail } from "../../src/models/whisper/decoding.ts";
import { defineEncoder } from "../../src/models/whisper/encoder.ts";
import { loadWhisper } from "../../src/models/whisper/load.ts";
import { logMel } from "../../src/models/whisper/log-mel.ts";
import { wordsOf } from "../../src/models/whisper/words.ts";
import { KeyValueCache } from "../../src/nn/key-value-cache.ts";
import { sharedModels } from "../support/models.ts";
import { ROOT } from "../support/outside.ts";

const FIXTURES = join(ROOT, "test/fixtures/whisper");
const expected = JSON.parse(readFileSync(join(FIXTURES, "expected.json"), "utf8"));
const question = await decodeAudio(join(FIXTURES, "question.wav"));
const conversation = await decodeAudio(join(ROOT, "examples/family/conversation.opus"));
const window = excerpt(joinAudio([question, silence(30)]), { start: 0, end: 30 }).samples;
const samples = { data: window, shape: [1, 1, window.length] };
const models = sharedModels();

const largestGap = (a, b) => Math.max(...a.map((value, n) => Math.abs(value - b[n])));

describe("beside transformers", () => {
  test.each([80, 128])("log-mels of %i bands are within 0.001", async (bands) => {
    const { runtime } = await models.context();
    const network = await runtime.load({ name: "test-log-mel" }, (graph) =>
      graph.output("mels", logMel(graph.input("samples", [1, 1, "length"]), bands)),
    );
    const { mels } = await network.run({ samples });
    expect(mels.shape).toEqual([1, bands, 3000]);
    const ours = expected.frames.flatMap((frame) =>
      Array.from({ length: bands }, (_, band) => mels.data[band * 3000 + frame]),
    );
    expect(largestGap(ours, expected.mels[bands].flat())).toBeLessThan(0.001);
  });

  test.each([
    ["float32", 0.001],
    ["int8", 2.5],
  ] as const)(
    "logits in %s are within %f, with the same likeliest tokens",
    async (precision, gap) => {
      const { runtime, hub } = await models.context();
      const whisper = await openWhisper(hub, "openai/whisper-base");
      const encoder = await runtime.load({ name: "whisper-base-encoder", precision }, (graph) =>
        defineEncoder(graph, whisper),
      );
      const decoder = await runtime.load({ name: "test-whisper-logits", precision }, (graph) =>
        graph.output("logits", decode(graph, whisper).logits),
      );
      const kept = { data: BigInt64Array.of(0n), shape: [1] };
      const { states: _, ...memory } = await encoder.run({ samples, kept });
      const cache = new KeyValueCache(whisper.decoder, 1);
      for (const [step, token] of expected.tokens.entries()) {
        const tokens = { data: Int32Array.of(token), shape: [1, 1] };
        const { logits, fresh } = await decoder.run({ ...cache.inputs(1), ...memory, tokens });
        cache.append(fresh);
        const ours = expected.likeliest[step].map((id) => logits.data[id]);
        expect(largestGap(ours, expected.logits[step])).toBeLessThan(gap);
        expect(ours[0]).toBe(logits.data.reduce((a, b) => Math.max(a, b)));
      }
    },
  );
});

describe("recognising", () => {
  test("gives cased words, timed where they are spoken", async () => {
    const whisper = await models.recognizer("files");
    const [heard] = await whisper.recognize([
      joinAudio([question, silence(3), excerpt(conversation, { start: 0, end: 3.6 })]),
    ]);
    expect(heard).toMatchObject({ language: "en", finished: true });
    expect(heard.text).toMatch(/^What should I have for dinner tonight\? Good morning/);
    const seconds = question.samples.length / 16000;
    expect(heard.words[0].start).toBeLessThan(0.3);
    expect(heard.words[6].end).toBeLessThan(seconds + 0.2);
    expect(Math.abs(heard.words[7].start - (seconds + 3))).toBeLessThan(0.4);
  });

  test("a clip's result is the same to the bit, whatever is decoded with it", async () => {
    const whisper = await models.recognizer("files");
    const clips = [0, 4, 8, 12, 15].map((start) =>
      excerpt(conversation, { start, end: start + 4 + start / 2 }),
    );
    const together = await whisper.recognize(clips);
    expect(await whisper.recognize([clips[3]])).toEqual([together[3]]);
  });

  test("refuses an unknown language, a long clip and too many terms", async () => {
    const whisper = await models.recognizer("files");
    await expect(whisper.recognize([question], { language: "xx" })).rejects.toThrow(/"xx"/);
    await expect(whisper.recognize([silence(31)])).rejects.toThrow(/up to 30 s/);
    const vocabulary = Array.from({ length: 300 }, (_, n) => `term${n}`);
    await expect(whisper.recognize([question], { vocabulary })).rejects.toThrow(/tokens long/);
  });
});

test("a misspelt size is answered with the sizes", async () => {
  await expect(loadWhisper(await models.context(), "smal")).rejects.toThrow(/base, small, medium/);
});

test("a loop is told from emphasis, and is cut back to its first copy", () => {
  const phrase = [1, 2, 3, 4, 5, 6, 7, 8];
  expect(repeatedTail([9, 5, 5, 5, 5, 5])).toBe(0);
  expect(repeatedTail([9, ...phrase, ...phrase])).toBe(0);
  expect(repeatedTail([9, ...phrase, ...phrase, ...phrase])).toBe(2 * phrase.length);
});

test("tokens get times that run forward within the clip, wherever the decoder looked", () => {
  const focus = fc.array(
    fc.float32Array({ min: 0, max: 1, noNaN: true, minLength: 30, maxLength: 30 }),
    { maxLength: 20 },
  );
  const property = fc.property(focus, fc.integer({ min: 1, max: 30 }), (rows, frames) => {
    const times = alignTokens(rows, frames).flatMap(({ start, end }) => [start, end]);
    expect(times).toHaveLength(2 * rows.length);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times.at(-1) ?? 0).toBeLessThanOrEqual(frames / 50);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [
    [" It", "'s", " $", "1", ".", "5", ",", " -", " sir", "."],
    ["It's", "$1.5,", "- sir."],
  ],
  [
    ["你", "好", "，", "世界", "。"],
    ["你", "好，", "世界。"],
  ],
  [[" ¿", "Qué", " ?"], ["¿Qué ?"]],
])("tokens %j become words", (pieces, words) => {
  const spans = pieces.map((_, n) => ({ start: n, end: n + 1 }));
  const spell = (tokens) => tokens.map((token) => pieces[token]).join("");
  expect(wordsOf([...pieces.keys()], spans, spell).map(({ text }) => text)).toEqual(words);
});
