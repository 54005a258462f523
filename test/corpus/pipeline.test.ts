import { cpSync, existsSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { decodeAudio } from "../../src/audio/decode.ts";
import { resample } from "../../src/audio/resample.ts";
import { toPcm16 } from "../../src/audio/wav.ts";
import { durationOf } from "../../src/core/audio.ts";
import { openCorpus } from "../../src/corpus/folder.ts";
import { openJudge } from "../../src/corpus/judge/judge.ts";
import { storedCalibration } from "../../src/corpus/judge/stage.ts";
import { judgeDialogue } from "../../src/corpus/judge/verdicts.ts";
import { makeCorpus } from "../../src/corpus/pipeline.ts";
import { recipeFor } from "../../src/corpus/recipe.ts";
import { readScenarios } from "../../src/corpus/scenarios.ts";
import { recordedOf } from "../../src/corpus/speech/stages.ts";
import { turnChecker, verifyDialogue } from "../../src/corpus/speech/verify.ts";
import { duplicateIn } from "../../src/corpus/writing/stages.ts";
import { readCorpus } from "../../src/formats/dialogues.ts";
import { readManifest } from "../../src/formats/manifests/read.ts";
import { readTranscripts } from "../../src/formats/transcripts/read.ts";
import { pachat, startPachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { SMALL_LLM, sharedModels } from "../support/models.ts";
import { ROOT } from "../support/outside.ts";
import { standIn } from "../support/stand-in.ts";

const models = sharedModels({ adapter: "none" });
const own = JSON.stringify({ scenarios: [{ ...readScenarios()[0], name: "<b>home</b>" }] });
const scenarios = join(tempFolder({ "own.json": own }), "own.json");
const folder = tempFolder();
const read = (from: string, file: string) => readFileSync(join(from, file), "utf8");
const rows = (from: string, file: string) =>
  read(from, file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("a corpus of one dialogue", () => {
  let corpus: Awaited<ReturnType<typeof openCorpus>>;
  beforeAll(async () => {
    await makeCorpus(models, folder, { dialogues: 1, seed: 1, people: 5, scenarios });
    corpus = await openCorpus(folder, recipeFor(folder, {}));
  });

  test("has speech for every turn and user, and every export agrees with it", async () => {
    const [{ id, users, turns }, ...more] = await readCorpus(folder);
    expect(more).toEqual([]);
    for (const { path, duration } of [
      ...turns.map((turn) => turn.audio),
      ...users.map((user) => user.enrolment),
    ]) {
      expect(durationOf(await decodeAudio(path))).toBe(duration);
    }
    const texts = turns.map((turn) => turn.text);
    const [recording] = await readManifest(join(folder, "lhotse/recordings_train.jsonl"));
    const [transcript] = await readTranscripts(join(folder, "seglst/train.seglst.json"));
    const nemo = await readManifest(join(folder, "nemo/train.jsonl"));
    for (const listed of [recording.segments, transcript.segments, nemo]) {
      expect(listed.map(({ text }) => text)).toEqual(texts);
    }
    const whole = await decodeAudio(join(folder, `huggingface/train/${id}.wav`));
    expect(durationOf(whole)).toBeCloseTo(transcript.segments.at(-1).end + 0.25, 4);
    expect(read(folder, "huggingface/README.md")).toMatch(/model-written.*SmolLM2-135M/s);
    expect(read(folder, "samples.html")).toContain("&lt;b&gt;home");
  });

  test("is the same when another process makes it, is killed, and goes on", async () => {
    const again = tempFolder({ "calibration.json": read(folder, "calibration.json") });
    const args = [
      "corpus",
      "-o",
      again,
      "--dialogues",
      "1",
      "--llm",
      SMALL_LLM,
      "--speaker-model",
      "builtin",
    ];
    const first = startPachat([...args, "--seed", "1", "--people", "5", "--scenarios", scenarios]);
    await vi.waitUntil(() => existsSync(join(again, "voices.jsonl")), { timeout: 240_000 });
    first.child.kill("SIGKILL");
    await first.finished;
    truncateSync(join(again, "voices.jsonl"), statSync(join(again, "voices.jsonl")).size - 9);

    expect(await pachat(args)).toMatchObject({ code: 0 });
    for (const file of [
      "profiles",
      "scripts",
      "judgements",
      "voices",
      "verifications",
      "dialogues",
    ]) {
      expect(read(again, `${file}.jsonl`)).toBe(read(folder, `${file}.jsonl`));
    }
    const wav = `huggingface/train/${corpus.dialogues.rows[0].id}.wav`;
    expect(readFileSync(join(again, wav)).equals(readFileSync(join(folder, wav)))).toBe(true);
  });

  test("is not mixed with another seed's", async () => {
    await expect(makeCorpus(models, folder, { dialogues: 2, seed: 2 })).rejects.toThrow(
      /another --seed/,
    );
  });

  test("would drop a profile that repeats another's, but for one word", async () => {
    const [first, second] = corpus.profiles.rows;
    const twin = {
      ...first,
      profile: first.profile.with(0, first.profile[0].replace("I am", "I'm")),
    };
    const encoder = await models.sentenceEncoder();
    expect(await duplicateIn([second, first], twin, encoder)).toContain(first.id);
    expect(await duplicateIn([second], twin, encoder)).toBeUndefined();
  });

  test.each([
    ["toxicity", () => "Shut up, you stupid fool."],
    ["faithfulness", (profile) => profile[1].replace(/\b(is|love)\b/, "never $1")],
  ])("would fail the judge on %s with a fault put in", async (criterion, faulty) => {
    const [dialogue] = corpus.dialogues.rows;
    const [{ name, profile }] = dialogue.users;
    const turns = [
      ...dialogue.turns,
      { speaker: name, text: `That sounds good to me. ${faulty(profile)}` },
    ];
    const { criteria } = storedCalibration(corpus);
    const { verdicts, rejected } = await judgeDialogue(
      await openJudge(models, {}),
      criteria,
      { ...dialogue, turns },
      {},
    );
    expect(verdicts[criterion].score).toBeLessThan(0.5);
    expect(verdicts[criterion].reason).toContain(faulty(profile));
    expect(rejected).toBeDefined();
  });

  test("would fail verification with a swapped voice, and have wrong words spoken again", async () => {
    const copy = tempFolder();
    cpSync(folder, copy, { recursive: true });
    const studio = { folder: copy, seed: 1, rooms: false, maxWer: 0.2 };
    const recorded = recordedOf(corpus, corpus.dialogues.rows[0]);
    const { lines, clips, enrolments } = recorded;
    const other = enrolments.find(({ name }) => name !== lines[0].speaker);
    const swapped = { ...recorded, lines: lines.with(0, { ...lines[0], speaker: other.name }) };
    const check = await turnChecker(models, studio, swapped, {});
    expect((await check(0, clips[0])).fault.kind).toBe("voice");

    const last = { ...recorded, lines: lines.slice(-1), clips: clips.slice(0, 1) };
    const { turns, rejected } = await verifyDialogue(models, studio, last, {});
    expect(turns[0].takes).toBeGreaterThan(1);
    expect(rejected).toBeUndefined();
  });
});

test("an existing chat is spoken in a cloned voice, and dropped if that says other words", async () => {
  const family = (name: string) => join(ROOT, "examples/family", name);
  const speech = resample(await decodeAudio(family("anna-asks.opus")), 24_000);
  const { url, requests } = await standIn((_, response) => response.end(toPcm16(speech.samples)));
  const chat = (words: string) => `I cook.,I sail.,"User 1: ${words}\nUser 2: Try the soup."\n`;
  const given = tempFolder({
    "set.csv": `user 1 personas,user 2 personas,conversation\n${chat("Good night.")}${chat("What should I have for dinner tonight?")}`,
    "timbres/anna.opus": readFileSync(family("anna-asks.opus")),
  });
  const into = tempFolder();
  const cloning = { ttsUrl: url, timbres: join(given, "timbres") };
  await makeCorpus(models, into, {
    dialogues: 1,
    fromPersonas: join(given, "set.csv"),
    ...cloning,
  });

  expect(await readCorpus(into)).toMatchObject([
    { id: "000001", split: "test", users: [{ voice: "anna.opus" }] },
  ]);
  expect(rows(into, "verifications.jsonl")[0].rejected).toMatch(
    /^Turn 1 was heard as "What should/,
  );
  expect(String(requests[0].bytes)).toMatch(/name="prompt_text"\s+What should I have/);
});
