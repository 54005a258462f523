import { ASSISTANT, type Dialogue } from "../../core/dialogue.ts";
import { groupBy } from "../../core/lists.ts";
import { quantile, sum } from "../../core/numbers.ts";
import { splitWords } from "../../text/words.ts";
import type { Corpus } from "../folder.ts";
import { PASS_MARK } from "../judge/calibration.ts";
import { storedCalibration } from "../judge/stage.ts";
import { CRITERIA, type Script } from "../records.ts";
import { readEffort } from "../run.ts";

/** How many items a filter let through. */
export interface Yield {
  passed: number;
  of: number;
}

/** `report.json`. */
export interface CorpusReport {
  version: 1;
  seed: number;
  dialogues: number;
  turns: number;
  hours: number;
  people: number;
  voices: number;
  splits: Record<string, { dialogues: number; scenarios: number; people: number; hours: number }>;
  /** Accepted dialogues by scenario, by number of users, by the last reply's skill, and by way of writing. */
  counts: Record<"scenarios" | "users" | "skills" | "writing", Record<string, number>>;
  yields: Record<"profiles" | "scripts" | "judge" | "verify", Yield> & Record<string, Yield>;
  /** Turns that failed, and passed when they were spoken again. */
  retakes: number;
  /** Of the accepted dialogues' words. The others come from the outlines and profiles. */
  modelWordShare: number;
  /** The median likeness between a voice and the nearest that was cast before it. */
  nearestVoice?: number;
  judge?: {
    model: string;
    criteria: Record<string, { examples: number; precision: number; recall: number }>;
  };
  steps: Record<string, { models: string[]; seconds: number; cpuSeconds: number }>;
  dialoguesPerHour: number;
}

export async function reportOn(corpus: Corpus): Promise<CorpusReport> {
  const dialogues = corpus.dialogues.rows;
  const turns = dialogues.flatMap((dialogue) => dialogue.turns);
  const scripts = dialogues.flatMap(({ id }) => corpus.scripts.get(id) ?? []);
  const checks = corpus.verifications.rows.flatMap((row) => row.turns);
  const effort = await readEffort(corpus);
  const nearest = corpus.voices.rows.slice(1).map((voice) => voice.nearest);
  const calibration = storedCalibration(corpus);
  const words = turns.flatMap((turn) => splitWords(turn.text)).length;
  return {
    version: 1,
    seed: corpus.recipe.seed,
    dialogues: dialogues.length,
    turns: turns.length,
    hours: hoursOf(dialogues),
    people: peopleIn(dialogues),
    voices: new Set(dialogues.flatMap(({ users }) => users.map((user) => user.voice))).size,
    splits: summed(
      dialogues,
      ({ split }) => split,
      (group) => ({
        dialogues: group.length,
        scenarios: new Set(group.map(({ scenario }) => scenario)).size,
        people: peopleIn(group),
        hours: hoursOf(group),
      }),
    ),
    counts: {
      scenarios: tallied(scripts, ({ scenario }) => scenario),
      users: tallied(scripts, ({ users }) => String(users.length)),
      skills: tallied(
        scripts,
        ({ turns }) => turns.findLast((turn) => turn.speaker === ASSISTANT)?.skill ?? "none",
      ),
      writing: tallied(scripts, wayOfWriting),
    },
    yields: yieldsOf(corpus),
    retakes: checks.filter(({ takes, fault }) => takes > 1 && !fault).length,
    modelWordShare: sum(scripts.map(({ writing }) => writing?.modelWords ?? 0)) / (words || 1),
    nearestVoice: nearest.length > 0 ? quantile(nearest, 0.5) : undefined,
    judge: calibration && {
      model: calibration.model,
      criteria: Object.fromEntries(
        Object.entries(calibration.criteria).map(([name, { examples, precision, recall }]) => [
          name,
          { examples, precision, recall },
        ]),
      ),
    },
    steps: summed(
      effort,
      ({ step }) => step,
      (group) => ({
        models: [...new Set(group.flatMap(({ models }) => models))],
        seconds: sum(group.map(({ seconds }) => seconds)),
        cpuSeconds: sum(group.map(({ cpuSeconds }) => cpuSeconds)),
      }),
    ),
    dialoguesPerHour:
      (3600 * dialogues.length) / (sum(effort.map(({ seconds }) => seconds)) || Infinity),
  };
}

function yieldsOf({
  profiles,
  scripts,
  judgements,
  verifications,
}: Corpus): CorpusReport["yields"] {
  const share = <Row>(rows: Row[], passes: (row: Row) => boolean): Yield => ({
    passed: rows.filter(passes).length,
    of: rows.length,
  });
  const kept = (rows: { rejected?: string }[]): Yield => share(rows, (row) => !row.rejected);
  const byCriterion = CRITERIA.map((criterion) => [
    `judge: ${criterion}`,
    share(judgements.rows, ({ verdicts }) => verdicts[criterion].score >= PASS_MARK),
  ]);
  const without = (fault: string): Yield =>
    share(verifications.rows, ({ turns }) => !turns.some((turn) => turn.fault?.kind === fault));
  return {
    profiles: kept(profiles.rows),
    scripts: kept(scripts.rows),
    ...summed(scripts.rows, (script) => `scripts: ${wayOfWriting(script)}`, kept),
    judge: kept(judgements.rows),
    ...Object.fromEntries(byCriterion),
    verify: kept(verifications.rows),
    "verify: voice": without("voice"),
    "verify: words": without("words"),
  };
}

function wayOfWriting({ writing }: Script): string {
  if (!writing) return "from an existing set";
  return `${writing.strategy}, ${writing.profilesInView ? "with" : "without"} profiles`;
}

function hoursOf(dialogues: readonly Dialogue[]): number {
  return (
    sum(dialogues.flatMap(({ turns }) => turns.map((turn) => turn.audio?.duration ?? 0))) / 3600
  );
}

function peopleIn(dialogues: readonly Dialogue[]): number {
  return new Set(dialogues.flatMap(({ users }) => users.map((user) => user.id))).size;
}

function summed<Row, Sum>(
  rows: Row[],
  keyOf: (row: Row) => string,
  sumUp: (group: Row[]) => Sum,
): Record<string, Sum> {
  return Object.fromEntries([...groupBy(rows, keyOf)].map(([key, group]) => [key, sumUp(group)]));
}

function tallied<Row>(rows: Row[], keyOf: (row: Row) => string): Record<string, number> {
  return summed(rows, keyOf, (group) => group.length);
}
