import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pachat } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";

const STM =
  "a 1 Speaker_1 0 2 Good morning.\na 1 Speaker_2 2 4 Hello there.\n../b 1 Speaker_1 0 1 Bye.\n";

test("score pairs two single files, and gives meeteval's keys for what was asked", async () => {
  const cwd = tempFolder({
    "truth.txt": "Anna: Good morning.\nBen: Hi.",
    "out.stm": "call 1 x 0 2 good morning hi",
  });
  const call = ["score", "--reference", "truth.txt", "--hypothesis", "out.stm"];
  const [score] = (
    await pachat([...call, "--json", "--metrics", "cpwer", "--html", "page.html"], { cwd })
  ).json();
  expect(Object.keys(score.without_pnc)).toEqual(["cpwer"]);
  expect(score.without_pnc.cpwer).toMatchObject({
    error_rate: 2 / 3,
    errors: 2,
    length: 3,
    insertions: 1,
    deletions: 1,
    substitutions: 0,
    assignment: [
      ["Anna", "x"],
      ["Ben", null],
    ],
  });
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toContain('"wrong-speaker">hi<');
  expect((await pachat(call, { cwd })).stdout).toContain(
    "(cpWER - WER): +66.67 points without PnC",
  );
});

test("score names the sessions that one side lacks, and fails on a malformed file", async () => {
  const cwd = tempFolder({
    "ref.stm": STM,
    "hyp/a.txt": "X: Good morning.",
    "hyp/c.txt": "X: Hm",
    "bad.stm": "a 1",
  });
  const { code, stderr } = await pachat(["score", "-r", "ref.stm", "-h", "hyp"], { cwd });
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/No hypothesis for \.\.\/b.*\n.*No reference for c/),
  ]);
  expect(await pachat(["score", "-r", "ref.stm", "-h", "bad.stm"], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("bad.stm, line 1"),
  });
});

test("convert renames speakers, stays in its folder and replaces nothing unasked", async () => {
  const cwd = tempFolder({ "in.stm": STM });
  const call = ["convert", "in.stm", "--output-format", "vtt", "--output-dir", "out", "--rename"];
  expect((await pachat([...call, "2=Anna"], { cwd })).code).toBe(0);
  expect(readdirSync(join(cwd, "out"))).toEqual(["_._b.vtt", "a.vtt"]);
  expect(await pachat([...call, "2=Ben"], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--overwrite"),
  });
  expect(readFileSync(join(cwd, "out/a.vtt"), "utf8")).toContain("<v Anna>Hello there.");
  expect(await pachat([...call, "3=Mia"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Speaker_1, Speaker_2"),
  });
});

test("convert takes the format from the name of the new file", async () => {
  const cwd = tempFolder({ "in.stm": STM });
  await pachat(["convert", "in.stm", "out.seglst.json"], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "out.seglst.json"), "utf8"))).toHaveLength(3);
});

test("convert refuses sessions that would overwrite each other, and names a file in a folder's place", async () => {
  const cwd = tempFolder({ "in.stm": "a/b 1 X 0 1 One.\na_b 1 X 0 1 Two.\n", "a.txt": "X: Hi." });
  const clash = await pachat(["convert", "in.stm", "--output-dir", "out", "--overwrite"], { cwd });
  expect(clash).toMatchObject({ code: 1, stderr: expect.stringContaining('"a/b" and "a_b"') });
  const blocked = await pachat(["convert", "a.txt", "--output-dir", "in.stm"], { cwd });
  expect(blocked.stderr).toContain("is a file, not a folder");
});

test("a folder of RTTM hypotheses is scored for diarization, not as deleted words", async () => {
  const cwd = tempFolder({
    "ref.stm": "a 1 Anna 0 4 Good morning.\n",
    "hyp/a.rttm": "SPEAKER a 1 0 3 <NA> <NA> x <NA> <NA>\n",
  });
  const [score] = (await pachat(["score", "-r", "ref.stm", "-h", "hyp", "--json"], { cwd })).json();
  expect([score.der.error_rate, score.without_pnc]).toEqual([0.25, {}]);
});
