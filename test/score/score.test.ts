import { expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import {
  alignmentPage,
  compareScores,
  confidenceIntervals,
  scoreTranscripts,
  wordErrorRate,
} from "../../src/score.ts";
import { said } from "./cases.ts";

test.each([
  [["a b", "c d"], ["a b c d"], 1],
  [["the cat", "sat on"], ["the cat sat", "on"], 0.5],
  [["a c b d", "e f"], ["a", "b", "c", "d", "e", "f"], 4 / 3],
])(
  "cpWER of %j against %j sees the wrong speakers that the joined variant misses",
  (reference, hypothesis, rate) => {
    const { with_pnc } = scoreTranscripts(
      [said("call", ...reference)],
      [said("call", ...hypothesis)],
      {
        metrics: ["cpwer", "joined-cpwer"],
      },
    );
    expect(with_pnc.cpwer?.error_rate).toBeCloseTo(rate);
    expect(with_pnc.joined_cpwer?.error_rate).toBe(0);
  },
);

test("punctuation and case count in one pair of figures only", () => {
  const score = scoreTranscripts(
    [said("call", "Hello, Ben.", "It’s $5.")],
    [said("call", "hello ben it's five dollars")],
  );
  expect(score.without_pnc).toMatchObject({
    wer: { errors: 0, length: 5 },
    cpwer: { errors: 4 },
    speaker_cost: 0.8,
  });
  expect(score.with_pnc.wer).toMatchObject({ errors: 5, length: 4 });
  expect(score.sessions[0].without_pnc.cpwer?.assignment).toEqual([
    ["s0", null],
    ["s1", "s0"],
  ]);
});

test("where a segment is cut changes no score", () => {
  const cut = {
    id: "call",
    segments: ["thirty", "six million", "dollars"].map((text) => ({ speaker: "a", text })),
  };
  expect(scoreTranscripts([said("call", "$36 million")], [cut]).without_pnc.cpwer?.errors).toBe(0);
});

test("a normalised word keeps the time of the word that it came from", () => {
  const at = (start: number, text: string) => ({ speaker: "a", text, start, end: start + 1 });
  const reference = { id: "call", segments: [at(0, "[laughs] Um, twenty five"), at(60, "didn't")] };
  const hypothesis = { id: "call", segments: [at(0, "25 did"), at(60, "not")] };
  const { tcpwer } = scoreTranscripts([reference], [hypothesis], {
    metrics: ["tcpwer"],
  }).without_pnc;
  expect(tcpwer).toMatchObject({ length: 3, insertions: 1, deletions: 1, substitutions: 0 });
});

test("a session on one side only is reported", () => {
  const references = [said("both", "one thing"), said("unheard", "three more words")];
  const hypotheses = [said("both", "one thing"), said("stray", "else")];
  expect(scoreTranscripts(references, hypotheses)).toMatchObject({
    with_pnc: { cpwer: { deletions: 3, errors: 3, length: 5, missed_speaker: 1 } },
    speaker_count: { right: 1, sessions: 2, accuracy: 0.5 },
    missing_hypothesis: ["unheard"],
    missing_reference: ["stray"],
  });
  expect(scoreTranscripts(references, hypotheses, { partial: true })).toMatchObject({
    with_pnc: { cpwer: { errors: 0, length: 2 } },
    missing_hypothesis: ["unheard"],
  });
});

test("a reference without words has errors but no rate", () => {
  expect(wordErrorRate("", "two words")).toMatchObject({ error_rate: null, insertions: 2 });
});

test("hundreds of speakers are matched", () => {
  const texts = range(300).map((n) => `word${n} and more`);
  const { cpwer } = scoreTranscripts(
    [said("call", ...texts)],
    [said("call", ...texts.toReversed(), "extra")],
  ).with_pnc;
  expect(cpwer).toMatchObject({ errors: 1, falarm_speaker: 1 });
  expect(cpwer?.assignment).toContainEqual(["s0", "s299"]);
});

test("what cannot be scored is refused with its cause", () => {
  const call = [said("call", ...range(17).map(String))];
  expect(() => scoreTranscripts(call, call, { metrics: ["tcpwer"] })).toThrow(
    'tcpWER needs times, and "call"',
  );
  expect(() => scoreTranscripts(call, call, { metrics: ["joined-cpwer"] })).toThrow("17 speakers");
  expect(() => scoreTranscripts([...call, ...call], call)).toThrow("more than one session");
});

const sessions = (wrong: (n: number) => boolean) =>
  range(400).map((n) => said(`clip-${n}`, wrong(n) ? "no" : "yes"));
const references = sessions(() => false);

test("the interval is seeded, and near the binomial one", () => {
  const score = scoreTranscripts(
    references,
    sessions((n) => n < 80),
  );
  const { low, high } = confidenceIntervals(score, 3)["with_pnc.wer"];
  // 0.2 ± 1.96 × √(0.2 × 0.8 / 400)
  expect(Math.abs(low - 0.161)).toBeLessThan(0.008);
  expect(Math.abs(high - 0.239)).toBeLessThan(0.008);
  expect(confidenceIntervals(score, 3)).toEqual(confidenceIntervals(score, 3));
});

test("pairing finds a small gain that is consistent, and none between equals", () => {
  const [first, better, other] = [(n) => n < 80, (n) => n < 68, (n) => n >= 320].map((wrong) =>
    scoreTranscripts(references, sessions(wrong)),
  );
  const gain = compareScores(first, better)["with_pnc.cpwer"];
  expect(gain.difference).toBeCloseTo(-0.03);
  expect(gain.high).toBeLessThan(0);
  expect(gain.p_value).toBeLessThan(0.01);
  expect(compareScores(first, other)["with_pnc.cpwer"].p_value).toBeGreaterThan(0.5);
});

test("the page marks each kind of error and shows markup as text", () => {
  const page = alignmentPage(
    [said("<i>", "we saw lost growth here today", "thanks very <script> much")],
    [said("<i>", "we sew growth here today thanks", "very <script> much indeed")],
  );
  expect(page).toContain('<span class="substitution">sew</span>');
  expect(page).toContain('<span class="deletion">lost</span>');
  expect(page).toContain('<span class="insertion">indeed</span>');
  expect(page).toContain('<span class="wrong-speaker">thanks</span>');
  expect(page).not.toMatch(/<script|<i>/);
});

test("sessions pair however the accents in their names are encoded", () => {
  const segments = [{ speaker: "A", text: "Hello." }];
  const [typed, fromFile] = ["NFC", "NFD"].map((form) => [
    { id: "café".normalize(form), segments },
  ]);
  expect(scoreTranscripts(typed, fromFile)).toMatchObject({
    missing_hypothesis: [],
    with_pnc: { wer: { errors: 0 } },
  });
});
