import { spawn } from "node:child_process";
import { once } from "node:events";
import { range } from "../../src/core/lists.ts";
import { OUTPUT_FORMAT_NAMES } from "../../src/formats/transcripts/render.ts";
import { writeSeglst } from "../../src/formats/transcripts/seglst.ts";
import { CLI } from "../server/client.ts";
import { example } from "../server/requests.ts";
import { timed } from "../timed.ts";
import { calls, familyFile, type Inputs, looped, type Row, sentences } from "./inputs.ts";

/** Whole processes, from their start to their exit. */
export async function* commandRows(inputs: Inputs): AsyncGenerator<Row> {
  const family = inputs.path();
  const anna = await example("anna");

  function run(args: string[], home: string): void {
    const settings = [`PACHAT_HOME=${home}`, "PACHAT_MODEL=base", "PACHAT_SPEAKER_MODEL=builtin"];
    timed(["env", ...settings, process.execPath, CLI, ...args]);
  }

  /** The title starts with the command's words. Without `homeOf`, the example family is enrolled. */
  const row = (
    title: string,
    argsOf?: (size: number) => string[],
    homeOf?: (size: number) => string,
  ): Row => ({
    title,
    fixed: !argsOf,
    prepare(size) {
      const args = [...title.replace(/ \(.*/, "").split(" "), ...(argsOf?.(size) ?? [])];
      const home = homeOf?.(size) ?? family;
      return async () => run(args, home);
    },
  });
  const emptyHome = (): string => inputs.path();
  const fullHome = (size: number): string => inputs.home(20 * size);
  const output = (): string[] => ["--output-dir", inputs.path()];
  const copies = (count: number, make: (n: number) => string): string[] => range(count).map(make);
  const seglst = (sessions: number, minutes: number): string[] =>
    Object.values(calls(sessions, minutes)).map((side) => inputs.file(".json", writeSeglst(side)));
  const sides = ([said, heard]: string[]): string[] => ["-r", said, "-h", heard];

  run(["people", "import", familyFile("household.yaml")], family);

  yield row("--help");
  yield row("doctor");
  yield row("models list");
  yield {
    title: "serve --lazy, stopped once it listens",
    fixed: true,
    prepare: () => async () => {
      const env = { ...process.env, PACHAT_HOME: family };
      const server = spawn(process.execPath, [CLI, "serve", "--lazy", "--port", "0"], { env });
      server.stdout.once("data", () => server.kill());
      await once(server, "exit");
    },
  };

  yield row("score (500 calls of 1 min)", (size) => sides(seglst(500 * size, 1)));
  yield row("score (a call of 1 h)", (size) => sides(seglst(1, 60 * size)));
  yield row("score --metrics tcpwer,der (a call of 1 h)", (size) => sides(seglst(1, 60 * size)));
  yield row("score --interval --html (100 calls of 1 min)", (size) => [
    inputs.path(".html"),
    ...sides(seglst(100 * size, 1)),
  ]);
  yield row("convert (a call of 1 h, to every format)", (size) => [
    seglst(1, 60 * size)[0],
    "-f",
    OUTPUT_FORMAT_NAMES.join(),
    ...output(),
  ]);
  yield row("convert -f srt (100 calls of 1 min)", (size) => [
    seglst(100 * size, 1)[0],
    ...output(),
  ]);

  yield row("people list (20 people)", () => [], fullHome);
  yield row("people show (among 20)", () => ["Person 1"], fullHome);
  yield row("people export (20 people)", () => [], fullHome);
  yield row("people edit (among 20)", () => ["Person 1", "--add", "I like tea."], fullHome);
  yield row("people remove (among 20)", () => ["Person 1"], fullHome);
  const household = (size: number): string[] => {
    const people = range(20 * size).map((n) => ({ name: `Person ${n}`, profile: sentences(5) }));
    return [inputs.file(".json", JSON.stringify({ people }))];
  };
  yield row("people import (20 people)", household, emptyHome);
  yield row(
    "people add Anna --samples (12 s)",
    (size) => [inputs.wav(looped(anna, 12 * size))],
    emptyHome,
  );

  yield row("identify (10 s)", (size) => [inputs.wav(inputs.speech(10 * size))]);
  yield row("transcribe (30 s)", (size) => [inputs.wav(inputs.speech(30 * size))]);
  yield row("transcribe (2 files of 10 s)", (size) => [
    ...copies(2 * size, () => inputs.wav(inputs.speech(10))),
    ...output(),
  ]);
  yield row("ask --as Ben --text (a sentence before the question)", (size) => [
    `${"The train leaves at nine. ".repeat(size)}What should I take to eat?`,
  ]);
  yield row("ask --speak (a spoken turn)", (size) => [
    inputs.path(".wav"),
    ...copies(size, () => familyFile("anna-asks.opus")),
  ]);

  yield row("eval transcription (a clip of 15 s)", (size) => {
    const clip = {
      audio_filepath: familyFile("conversation.opus"),
      seglst_filepath: familyFile("conversation.seglst.json"),
      duration: 15,
    };
    return [inputs.manifest(range(size).map(() => clip)), ...output()];
  });
  yield row("eval speakers (15 utterances)", (size) => {
    const utterances = ["anna", "ben", "mia"].flatMap((speaker) => {
      const audio_filepath = familyFile(`${speaker}.opus`);
      return range(5 * size).map((n) => ({ audio_filepath, speaker, offset: n % 5, duration: 3 }));
    });
    return [inputs.manifest(utterances)];
  });
  yield row("eval households (2 cases)", (size) => {
    const turns = [{ speaker: "Anna", text: "What should I cook tonight?" }];
    const cases = range(2 * size).map((n) => ({ id: `case-${n}`, kind: "advice", turns }));
    const people = [{ name: "Anna", profile: ["I am vegetarian."] }];
    return [inputs.file(".json", JSON.stringify([{ people, cases }]))];
  });
}
