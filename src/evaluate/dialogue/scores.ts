import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { writeWhole } from "../../core/files.ts";
import { mean } from "../../core/numbers.ts";
import { readCheckedJson } from "../../models/checkpoint.ts";
import { intervalOf, resampled } from "../../score/bootstrap.ts";

const ENDING = ".scores.json";

/** Each figure's title, the factor by which it is shown, and its decimals. */
const COLUMNS = {
  bleu: ["BLEU", 1, 1],
  rouge_l: ["ROUGE-L", 100, 0],
  similarity: ["similarity", 1, 2],
  addressee: ["addressee %", 100, 0],
  fact: ["fact %", 100, 0],
  judge: ["judge", 1, 2],
  loss: ["loss", 1, 2],
  speech_swapped: ["speech swapped", 1, 2],
  voice_swapped: ["voice swapped", 1, 2],
  spoken_wer: ["spoken WER %", 100, 1],
  quality: ["quality", 1, 2],
  mos: ["MOS", 1, 2],
} as const;
type Column = keyof typeof COLUMNS;

const figureSchema = z.object({ value: z.number(), low: z.number(), high: z.number() });
/** With its 95% interval. */
export type Figure = z.infer<typeof figureSchema>;

const scoresSchema = z.object({
  version: z.literal(1),
  system: z.string(),
  cases: z.number(),
  figures: z.partialRecord(z.enum(Object.keys(COLUMNS) as Column[]), figureSchema.optional()),
});
export type Scores = z.infer<typeof scoresSchema>;

export function figureOf<T>(
  items: readonly T[],
  statistic: (items: readonly T[]) => number,
): Figure | undefined {
  if (items.length === 0) return undefined;
  return { value: statistic(items), ...intervalOf(resampled(items, statistic)) };
}

/** Over the values that are there. */
export function meanOf(values: readonly (number | undefined)[]): Figure | undefined {
  return figureOf(
    values.filter((value) => value !== undefined),
    mean,
  );
}

export function writeScores(folder: string, scores: Scores): Promise<void> {
  return writeWhole(
    join(folder, scores.system + ENDING),
    `${JSON.stringify(scores, undefined, 2)}\n`,
  );
}

/** Those of every system that has been evaluated into `folder`. */
export async function readScores(folder: string): Promise<Scores[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(ENDING));
  return names
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => readCheckedJson(join(folder, name), scoresSchema));
}

/** The systems side by side, with the columns that any of them has. */
export function scoreTable(systems: readonly Scores[]): string[][] {
  const columns = (Object.keys(COLUMNS) as Column[]).filter((key) =>
    systems.some(({ figures }) => figures[key]),
  );
  const cell = (key: Column, figure?: Figure): string => {
    const [, factor, decimals] = COLUMNS[key];
    const shown = (value: number): string => (factor * value).toFixed(decimals);
    return figure ? `${shown(figure.value)} (${shown(figure.low)} to ${shown(figure.high)})` : "";
  };
  return [
    ["system", "cases", ...columns.map((key) => COLUMNS[key][0])],
    ...systems.map(({ system, cases, figures }) => [
      system,
      String(cases),
      ...columns.map((key) => cell(key, figures[key])),
    ]),
  ];
}
