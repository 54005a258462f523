import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { runBatch } from "../../batch/run.ts";
import type { Call, Reporter } from "../../core/call.ts";
import { packageVersion, writeWhole } from "../../core/files.ts";
import { groupBy } from "../../core/lists.ts";
import { sum } from "../../core/numbers.ts";
import { writeSeglst } from "../../formats/transcripts/seglst.ts";
import type { Models } from "../../models/open-models.ts";
import { DEFAULT_WHISPER } from "../../models/settings.ts";
import type { Interval } from "../../score/bootstrap.ts";
import { type Pooled, poolSessions, type Score, scoreTranscripts } from "../../score/score.ts";
import { confidenceIntervals } from "../../score/uncertainty.ts";
import type { NormalizerName } from "../../text/normalizers.ts";
import { FILES_AT_ONCE } from "../../transcribe/job.ts";
import { type ClipItem, clipTranscriptionJob } from "./job.ts";
import { type Journal, openJournal } from "./journal.ts";
import { readTestSet, referencesOf, type Selection } from "./test-set.ts";

export interface TranscriptionEvaluation extends Selection, Call, Reporter {
  /** Takes the report and the transcripts. A run with the same folder resumes. */
  outputDir: string;
  language?: string;
  normalizer?: NormalizerName;
  /** A `redis://` address. With it, workers transcribe the clips. */
  queue?: string;
}

export interface TranscriptionReport extends Score {
  version: 1;
  set: Selection & { path: string; clips: number };
  versions: Record<"pachat" | "node", string>;
  /** `speaker_model` is what was asked for, if anything, and `speaker_model_id` what was used. */
  models: { whisper: string; speaker_model?: string; speaker_model_id: string; language?: string };
  /** Over all the runs that the clips were transcribed in, with the loading of the models. */
  speed: { audio_seconds: number; seconds: number; times_real_time: number; on: string };
  /** Absent for a single clip. */
  intervals?: Record<string, Interval>;
  /** By the number of speakers in the reference. */
  by_speakers: (Pooled & { speakers: number })[];
  /** The clips that could not be transcribed. Their words count as deleted. */
  failures: { id: string; message: string }[];
}

/** Transcribes and scores a test set, and writes `report.json` beside both sides as SegLST. */
export async function evaluateTranscription(
  models: Models,
  set: string,
  options: TranscriptionEvaluation,
): Promise<TranscriptionReport> {
  const { outputDir, language, normalizer, split, limit, seed = 0 } = options;
  const clips = await readTestSet(set, options);
  // Before any transcribing, so that a broken reference does not cost hours.
  const references = await referencesOf(clips);

  const version = packageVersion();
  const { model: whisper = DEFAULT_WHISPER.files, speakerModel } = models.portableSettings;
  const setup = { version, whisper, speakerModel, language };
  const journal = await openJournal(join(outputDir, "transcripts.jsonl"), setup);
  const failures = await transcribeRest(models, clips, journal, options);

  const entries = clips.flatMap((clip) => journal.entryOf(clip) ?? []);
  const hypotheses = entries.map(({ transcript }) => transcript);
  const { sessions, ...score } = scoreTranscripts(references, hypotheses, { normalizer });
  const audio_seconds = sum(hypotheses.map(({ duration }) => duration ?? 0));
  const seconds = sum(entries.map((entry) => entry.seconds));
  const on = options.queue
    ? "a queue's workers"
    : `${models.settings.threads} threads of ${cpus()[0]?.model}`;
  const used = [...new Set(entries.map((entry) => entry.speakerModel))].join(", ");
  const report: TranscriptionReport = {
    version: 1,
    set: { path: resolve(set), split, limit, seed, clips: clips.length },
    versions: { pachat: version, node: process.versions.node },
    models: { whisper, speaker_model: speakerModel, speaker_model_id: used, language },
    speed: { audio_seconds, seconds, times_real_time: audio_seconds / (seconds || 1), on },
    ...score,
    intervals: sessions.length > 1 ? confidenceIntervals({ ...score, sessions }, seed) : undefined,
    by_speakers: [...groupBy(sessions, (session) => session.reference_speakers)]
      .sort(([a], [b]) => a - b)
      .map(([count, own]) => ({ speakers: count, ...poolSessions(own) })),
    failures,
    sessions,
  };
  await writeWhole(join(outputDir, "reference.seglst.json"), writeSeglst(references));
  await writeWhole(join(outputDir, "hypothesis.seglst.json"), writeSeglst(hypotheses));
  await writeWhole(join(outputDir, "report.json"), `${JSON.stringify(report, null, 1)}\n`);
  return report;
}

async function transcribeRest(
  models: Models,
  clips: readonly ClipItem[],
  journal: Journal,
  { language, queue, signal, onNotice, onProgress }: TranscriptionEvaluation,
): Promise<TranscriptionReport["failures"]> {
  const items = clips
    .filter((clip) => !journal.entryOf(clip))
    .map(({ id, audio }) => ({ id, audio }));
  let done = clips.length - items.length;
  if (done > 0) onNotice?.(`${done} of ${clips.length} clips are transcribed already.`);
  const failures: TranscriptionReport["failures"] = [];
  let lastTime = performance.now();
  const outcomes = runBatch(clipTranscriptionJob, {
    tools: models,
    setup: { language },
    items,
    concurrency: FILES_AT_ONCE,
    queue,
    signal,
    onNotice,
  });
  for await (const outcome of outcomes) {
    const now = performance.now();
    if (outcome.status === "done") {
      journal.add(outcome.item, { seconds: (now - lastTime) / 1000, ...outcome.result });
    } else if (outcome.status === "failed") {
      failures.push({ id: outcome.item.id, message: outcome.error.message });
    }
    lastTime = now;
    onProgress?.({ label: "Transcribing", done: ++done, total: clips.length, unit: "items" });
  }
  return failures;
}
