import type { Command } from "commander";
import { filesAt, isFolder } from "../../batch/inputs.ts";
import { PachatError } from "../../core/errors.ts";
import { writeWhole } from "../../core/files.ts";
import type { Transcript } from "../../core/transcript.ts";
import {
  isPackedSet,
  readTestSet,
  referencesOf,
  type Selection,
} from "../../evaluate/transcription/test-set.ts";
import { readTranscripts, transcriptEnding } from "../../formats/transcripts/read.ts";
import { DEFAULT_METRICS, METRICS, type Metric, type ScoreOptions } from "../../score/options.ts";
import { type Score, scoreTranscripts } from "../../score/score.ts";
import { comparisonTable, sessionTable, speakerLines, wordTable } from "../../score/tables.ts";
import { compareScores, confidenceIntervals } from "../../score/uncertainty.ts";
import { print, printJson, printTable } from "../output.ts";
import { decimalNumber, listOf } from "../parsers.ts";
import { addScoringOptions } from "../scoring-options.ts";
import { terminal } from "../terminal.ts";

interface Options extends Omit<ScoreOptions, "uem">, Selection {
  reference: string[];
  hypothesis: string[];
  compare?: string[];
  uem?: string;
  interval?: boolean;
  html?: string;
  json?: boolean;
}

const MAX_NAMED_SESSIONS = 10;

export function define(command: Command): void {
  command
    // As in meeteval, -h is the hypothesis.
    .helpOption("--help")
    .requiredOption("-r, --reference <paths...>", "transcript files or folders, or a test set")
    .requiredOption("-h, --hypothesis <paths...>", "transcript files or folders")
    .option(
      "--metrics <names>",
      `any of ${METRICS.join(",")}; wer,cpwer by default`,
      listOf(METRICS),
    )
    .option(
      "--collar <seconds>",
      "of tcpwer, 5 by default; of der if tcpwer is not asked for",
      decimalNumber(),
    )
    .option(
      "--der-collar <seconds>",
      "not scored around each reference boundary; 0 by default",
      decimalNumber(),
    )
    .option("--ignore-overlap", "leave overlapping speech out of der")
    .option("--uem <file>", "score only the stretches that this UEM file lists")
    .option(
      "--partial",
      "leave out sessions without a hypothesis, instead of counting them as deleted",
    )
    .option("--interval", "add 95% bootstrap intervals")
    .option("--compare <paths...>", "a second system's transcripts, for a paired comparison")
    .option("--html <file>", "write a page with both transcripts aligned");
  addScoringOptions(command).action(run);
}

async function run(options: Options): Promise<void> {
  const [references, hypotheses] = await readSides(options);
  const scoring = await scoreOptions(options, references);
  const score = scoreTranscripts(references, hypotheses, scoring);
  reportUnpaired(score, options);
  const intervals = options.interval ? confidenceIntervals(score, options.seed) : undefined;
  const rival =
    options.compare &&
    scoreTranscripts(references, await readTranscripts(options.compare, terminal), scoring);
  if (rival) reportUnpaired(rival, options, "second hypothesis");
  const comparison = rival && compareScores(score, rival, options.seed);
  if (options.html) {
    const { alignmentPage } = await import("../../score/page.ts");
    await writeWhole(options.html, alignmentPage(references, hypotheses, scoring));
  }

  if (options.json) return printJson({ ...score, intervals, comparison });
  const tables = [
    sessionTable(score),
    wordTable(score, intervals),
    comparison ? comparisonTable(score, comparison) : [],
  ];
  for (const table of tables.filter((rows) => rows.length > 0)) {
    printTable(table);
    print("");
  }
  print(speakerLines(score, intervals).join("\n"));
}

/** Two single files are scored against each other even if their format names no session. */
async function readSides(options: Options): Promise<[Transcript[], Transcript[]]> {
  const soleId = (side: Transcript[], other: string[]): string | undefined =>
    side.length === 1 && other.length === 1 ? side[0].id : undefined;
  const references = await readReferences(options);
  const hypotheses = await readTranscripts(options.hypothesis, {
    ...terminal,
    id: soleId(references, options.hypothesis),
  });
  const id = soleId(hypotheses, options.reference);
  const misnamed =
    id !== undefined &&
    references.length === 1 &&
    references[0].id !== id &&
    !(await isFolder(options.reference[0]));
  return [misnamed ? await readReferences(options, id) : references, hypotheses];
}

async function readReferences(
  { reference: paths, split, limit, seed }: Options,
  id?: string,
): Promise<Transcript[]> {
  if (split !== undefined || limit !== undefined || (await isPackedSet(paths[0]))) {
    if (paths.length > 1) throw new PachatError("usage", "A test set is named by one path.");
    return referencesOf(await readTestSet(paths[0], { ...terminal, split, limit, seed }));
  }
  const references = await readTranscripts(paths, { ...terminal, id });
  if (references.length > 0) return references;
  throw new PachatError("not-found", `There is no transcript in ${paths.join(", ")}.`);
}

async function scoreOptions(options: Options, references: Transcript[]): Promise<ScoreOptions> {
  const metrics = options.metrics ?? (await defaultMetrics(options));
  // With no tcpWER to take it, --collar is the diarization error's.
  const derCollar = options.derCollar ?? (metrics.includes("tcpwer") ? undefined : options.collar);
  if ((derCollar !== undefined || options.ignoreOverlap) && !metrics.includes("der")) {
    throw new PachatError("usage", "No metric that was asked for takes that option.", {
      remedy:
        "--collar needs tcpwer or der in --metrics; --der-collar and --ignore-overlap need der.",
    });
  }
  if (!options.uem) return { ...options, metrics, derCollar, uem: undefined };

  const uem = (await import("../../formats/transcripts/nist.ts")).readUem(options.uem);
  const unlisted = references.map(({ id }) => id).filter((id) => !uem.has(id));
  reportLack(`line in ${options.uem}`, unlisted, "scored whole");
  return { ...options, metrics, derCollar, uem };
}

/** RTTM has speakers and times but no words, which leaves one thing to score. */
async function defaultMetrics({ reference, hypothesis }: Options): Promise<readonly Metric[]> {
  return (await isAllRttm(reference)) || (await isAllRttm(hypothesis)) ? ["der"] : DEFAULT_METRICS;
}

async function isAllRttm(paths: string[]): Promise<boolean> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  const endings = new Set(files.flatMap((file) => transcriptEnding(file) ?? []));
  return endings.size === 1 && endings.has(".rttm");
}

function reportUnpaired(score: Score, { partial }: Options, side = "hypothesis"): void {
  const outcome = partial ? "left out" : "all the words count as deleted";
  reportLack(side, score.missing_hypothesis, outcome);
  reportLack("reference", score.missing_reference, "not scored");
  if (score.sessions.length === 0) {
    throw new PachatError("bad-input", "The two sides have no session in common.");
  }
}

function reportLack(lacking: string, sessions: string[], outcome: string): void {
  if (sessions.length === 0) return;
  const named = sessions.slice(0, MAX_NAMED_SESSIONS).join(", ");
  const more = sessions.length - MAX_NAMED_SESSIONS;
  terminal.onNotice(
    `No ${lacking} for ${named}${more > 0 ? ` and ${more} more` : ""}: ${outcome}.`,
  );
}
