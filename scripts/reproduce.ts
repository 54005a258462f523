/** From a corpus to the tables of the PAChat paper. Every step resumes, so run it again at will. */
import { spawnSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { wholeNumber } from "../src/cli/parsers.ts";
import { packageFile, writeWhole } from "../src/core/files.ts";
import { readScores, scoreTable } from "../src/evaluate/dialogue/scores.ts";
import { DIALOGUES_FILE, readCorpus } from "../src/formats/dialogues.ts";
import { DEFAULT_LLM } from "../src/models/settings.ts";

const PRESETS = {
  small: {
    llm: "HuggingFaceTB/SmolLM2-135M-Instruct",
    dialogues: 30,
    steps: 30,
    alignSteps: 50,
    drillSteps: 40,
    curve: [8],
    limit: 8,
  },
  /** The paper's sizes of corpus and test set. */
  full: {
    llm: DEFAULT_LLM,
    dialogues: 21_760,
    steps: 40_000,
    alignSteps: 20_000,
    drillSteps: 10_000,
    curve: [1000, 2000, 5000, 10_000],
    limit: 1000,
  },
};
const ABLATIONS = ["profiles", "history", "voice"];
const VALIDATIONS = 4;
/** The talk of Persona-Chat is cut after so many turns. */
const PERSONA_TURNS = 4;

type Flags = Record<string, string | string[] | number | boolean | undefined>;

const count = wholeNumber(1);
const counts = (text: string): number[] => text.split(",").map(count);
const given = new Command("npm run reproduce --")
  .addOption(new Option("--preset <name>").choices(Object.keys(PRESETS)).default("small"))
  .option("--output-dir <folder>", "where everything goes", "reproduction")
  .option("--corpus <folder>", "use this corpus instead of making one")
  .option("--personas <path>", "Synthetic-Persona-Chat, as its CSV or spoken, for a second test")
  .option("--align <manifest>", "recordings for the first stage, beside the corpus's own")
  .option("--voices <manifest>", "speakers for the second stage, beside the corpus's own")
  .option("--llm <name>", "the language model to adapt")
  .option("--judge <name>", "the language model that grades replies", DEFAULT_LLM)
  .option("--judge-url <url>", "OpenAI-compatible server that runs the judge")
  .option("--steps <count>", "of training, for each system", count)
  .option("--align-steps <count>", "of the first stage", count)
  .option("--drill-steps <count>", "of the second stage", count)
  .option("--curve <counts>", "numbers of training dialogues to try", counts)
  .option("--limit <count>", "test dialogues", count)
  .parse()
  .opts();
const preset = PRESETS[given.preset as keyof typeof PRESETS];
const options = { ...preset, ...given } as typeof preset & Record<string, string>;
const within = (...parts: string[]): string => join(options.outputDir, ...parts);

const corpus = options.corpus ?? madeCorpus("corpus", { dialogues: options.dialogues });
const personas = options.personas && spokenPersonas(options.personas);
const trainingSize = (await readCorpus(corpus)).filter(({ split }) => split === "train").length;

const paper = trainPaper("paper");
const systems: Record<string, Flags> = {
  retrieval: { retrieval: true },
  untrained: { adapter: "none" },
  transcript: { adapter: train("transcript", { takes: "transcript" }) },
  "transcript + name": { adapter: train("transcript + name", { takes: "text" }) },
  paper: { adapter: paper },
  combined: { adapter: trainHearing("combined", ["alignment"], { takes: "both" }) },
};
for (const [name, flags] of Object.entries(systems)) {
  evaluate("unseen", name, { ...flags, spoken: name === "paper" });
  if (personas) evaluate("persona-chat", name, { ...flags, corpus: personas });
}
for (const without of ABLATIONS) {
  evaluate("unseen", `paper, no ${without}`, { adapter: paper, without });
}
for (const dialogues of options.curve) {
  const name = `paper, ${dialogues} dialogues`;
  // Each makes as many passes over its data as the whole does.
  const steps = Math.ceil((options.steps * dialogues) / trainingSize);
  evaluate("unseen", name, { adapter: trainPaper(name, { dialogues, steps }) });
}

const sections = await Promise.all((personas ? ["unseen", "persona-chat"] : ["unseen"]).map(table));
await writeWhole(within("tables.md"), sections.join("\n"));
console.log(sections.join("\n"));

function pachat(command: string, flags: Flags): void {
  const args = Object.entries(flags).flatMap(([name, value]) =>
    value ? [`--${name}`, ...(value === true ? [] : [value].flat().map(String))] : [],
  );
  console.error(`\npachat ${command} ${args.join(" ")}`);
  const all = [packageFile("dist/cli.js"), ...command.split(" "), ...args];
  const { status } = spawnSync(process.execPath, all, { stdio: ["ignore", "ignore", "inherit"] });
  if (status !== 0) process.exit(status ?? 1);
}

function madeCorpus(name: string, flags: Flags): string {
  pachat("corpus", { "output-dir": within(name), seed: 1, ...flags });
  return within(name);
}

function spokenPersonas(path: string): string {
  if (existsSync(join(path, DIALOGUES_FILE))) return path;
  const flags = { "from-personas": path, dialogues: options.limit, "max-turns": PERSONA_TURNS };
  return madeCorpus("personas", flags);
}

function train(name: string, flags: Flags & { steps?: number }): string {
  const { llm } = options;
  const { steps = options.steps } = flags;
  const folder = within("adapters", name);
  const schedule = { steps, accumulate: 1, "validate-every": Math.ceil(steps / VALIDATIONS) };
  pachat("train adapter", { corpus, "output-dir": folder, llm, ...schedule, ...flags });
  return folder;
}

/** The `stages` that the paper's model has been through are handed on, not made again. */
function trainHearing(name: string, stages: string[], flags: Flags): string {
  for (const stage of stages) {
    const [from, to] = ["paper", name].map((system) => within("adapters", system, stage));
    if (existsSync(from) && !existsSync(to)) cpSync(from, to, { recursive: true });
  }
  const align = [join(corpus, "nemo", "train.jsonl"), options.align ?? []].flat();
  return train(name, { align, "align-steps": options.alignSteps, ...flags });
}

function trainPaper(name: string, flags: Flags = {}): string {
  const drills = { voices: options.voices, "drill-steps": options.drillSteps };
  return trainHearing(name, ["alignment", "drills"], { takes: "speech", ...drills, ...flags });
}

function evaluate(tableName: string, name: string, flags: Flags): void {
  const { llm, limit, judge, judgeUrl } = options;
  const common = { corpus, llm, limit, judge, "judge-url": judgeUrl };
  pachat("eval dialogue", { ...common, "output-dir": within(tableName), name, ...flags });
}

async function table(name: string): Promise<string> {
  const [header, ...rows] = scoreTable(await readScores(within(name)));
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`);
  return `## ${name}\n\n${lines.join("")}`;
}
