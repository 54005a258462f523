import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { durationOf, joinAudio, silence } from "../../src/core/audio.ts";
import { collect } from "../../src/core/lists.ts";
import { dot, sum } from "../../src/core/numbers.ts";
import { Random } from "../../src/core/random.ts";
import { blocksOf } from "../../src/transcribe/blocks.ts";
import { hasPartyPerChannel, withoutCrossTalk } from "../../src/transcribe/channels.ts";
import { cleaned } from "../../src/transcribe/clean.ts";
import { hear } from "../../src/transcribe/hear.ts";
import { OneLanguage } from "../../src/transcribe/language.ts";
import { Tape } from "../../src/transcribe/tape.ts";

const random = new Random("steps");
const hiss = (seconds, level = 0.1) => ({
  samples: silence(seconds).samples.map(() => random.uniform(-level, level)),
  sampleRate: 16000,
});
const plus = (a, b, gain) => ({ ...a, samples: a.samples.map((x, n) => x + gain * b.samples[n]) });
const heard = (words, rest = {}) => ({
  words,
  language: "en",
  confidence: -0.1,
  noSpeech: 0,
  finished: true,
  ...rest,
});

test("blocks hold every sample once, and end in a pause", async () => {
  const { samples } = joinAudio([hiss(172), silence(1), hiss(100)]);
  const blocks = await collect(
    blocksOf([[samples.subarray(0, 99_999)], [samples.subarray(99_999)]]),
  );
  expect(blocks).toHaveLength(2);
  expect(blocks[1].offset).toBeGreaterThan(172);
  expect(blocks[1].offset).toBeLessThan(173);
  const joined = joinAudio(blocks.map(({ channels }) => channels[0])).samples;
  expect(Buffer.from(joined.buffer).equals(Buffer.from(samples.buffer))).toBe(true);
});

test("a tape's windows hold all the speech, and none is too long", () => {
  const recording = hiss(80);
  const edges = fc.uniqueArray(fc.integer({ min: 0, max: 800 }), { maxLength: 16 });
  const property = fc.property(edges, (tenths) => {
    const times = tenths.toSorted((a, b) => a - b).map((n) => n / 10);
    const speech = times.flatMap((end, n) => (n % 2 ? [{ start: times[n - 1], end }] : []));
    const lengths = new Tape(recording, speech, 0).windows(12).map(({ clip }) => durationOf(clip));
    expect(sum(lengths)).toBeCloseTo(sum(speech.map(({ start, end }) => end - start)), 2);
    expect(Math.max(0, ...lengths)).toBeLessThanOrEqual(12.001);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("speech that a loop cut off is decoded again", async () => {
  const answers = [
    heard([{ text: "First", start: 0, end: 4 }], { finished: false }),
    heard([{ text: "second", start: 1, end: 2 }]),
  ];
  const recognizer = { recognize: async (clips) => clips.map(() => answers.shift()) };
  const track = { audio: hiss(12), speech: [{ start: 0, end: 12 }] };
  const [words] = await hear(new OneLanguage(recognizer, { language: "en" }), [track]);
  expect(words.map(({ text }) => text)).toEqual(["First", "second"]);
  expect(words[1].start).toBeCloseTo(4.9);
});

test("a clip that is taken for another language is heard again in the recording's", async () => {
  const word = { text: "word", start: 0, end: 1 };
  const recognize = async (clips, { language }) =>
    clips.map((clip) =>
      heard([word], { language: language ?? (durationOf(clip) > 5 ? "nl" : "af") }),
    );
  const results = await new OneLanguage({ recognize }, {}).recognize([silence(20), silence(2)], {
    vote: true,
  });
  expect(results.map(({ language }) => language)).toEqual(["nl", "nl"]);
});

describe("channels", () => {
  const left = joinAudio([hiss(3), silence(4), hiss(2), silence(1)]);
  const right = joinAudio([silence(3.5), hiss(3), silence(3.5)]);
  const leaky = [plus(left, right, 0.18), plus(right, left, 0.18)];
  const both = plus(left, right, 1);

  test.each([
    ["a party on each side", [left, right], true],
    ["cross-talk at -15 dB", leaky, true],
    ["identical sides", [both, both], false],
    ["inverted sides", [both, plus(silence(10), both, -1)], false],
    ["two microphones in a room", [plus(left, right, 0.6), plus(right, left, 0.6)], false],
  ])("%s", (_, channels, separate) => {
    expect(hasPartyPerChannel(channels)).toBe(separate);
  });

  test("cross-talk is silenced, and a side's own sound is kept", () => {
    const [{ samples }] = withoutCrossTalk(leaky);
    const leak = samples.subarray(3.6 * 16000, 6.4 * 16000);
    expect(dot(leak, leak)).toBe(0);
    expect(samples.subarray(0, 48000)).toEqual(left.samples.subarray(0, 48000));
  });
});

test.each([
  ["Um, revenue grew, uh, by ten percent.", "Revenue grew by ten percent."],
  ["We, we think the the margin held, uh.", "We think the margin held."],
  ["I think, I think it's ex- excellent.", "I think it's excellent."],
  ["It had had a very very good year.", "It had had a very very good year."],
  ["The code is 4 4 two two, A A.", "The code is 4 4 two two, A A."],
  ["Go. Go to the ER. Mm-hmm.", "Go. Go to the ER. Mm-hmm."],
  ["Äh, er kommt um acht.", "Er kommt um acht.", "de"],
  ["We err on the, er, safe side.", "We err on the safe side."],
  ["It is 5 mm wide, mm, roughly.", "It is 5 mm wide roughly."],
  ["We flew to to Bora Bora.", "We flew to Bora Bora."],
  ["We grew... uh, slowly.", "We grew... slowly."],
  ["It grew (a lot.) Um, costs fell.", "It grew (a lot.) Costs fell."],
])("cleaning %j", (spoken, written, language = "en") => {
  const words = spoken.split(" ").map((text, n) => ({ text, start: n, end: n + 1 }));
  expect(
    cleaned(words, language)
      .map(({ text }) => text)
      .join(" "),
  ).toBe(written);
});
