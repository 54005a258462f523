import type { Command } from "commander";
import type { AnyJob } from "../../batch/queue/workbench.ts";
import type { Models } from "../../models/open-models.ts";
import { resolveSettings, SETTING_VARIABLES } from "../../models/settings.ts";
import { interruption } from "../interruption.ts";
import { addModelOptions } from "../model-options.ts";
import { print } from "../output.ts";
import { wholeNumber } from "../parsers.ts";
import { queueOption } from "../queue-option.ts";
import { printable, terminal } from "../terminal.ts";

interface Options {
  queue: string;
  lease: number;
  threads?: number;
}

/** Long enough to outlast a graph's build, during which a worker gives no sign of life. */
const LEASE_SECONDS = 30;

export function define(command: Command): void {
  command
    .description("Do the items of commands that were given --queue, until stopped with Ctrl-C.")
    .addOption(queueOption("the redis:// server to take items from").makeOptionMandatory())
    .option(
      "--lease <seconds>",
      "how long a worker may be silent before its item goes to another",
      wholeNumber(1, 3600),
      LEASE_SECONDS,
    )
    .action(work);
  addModelOptions(command, "threads");
}

async function work(options: Options): Promise<void> {
  const { threads } = resolveSettings(options);
  // The submitter chooses the models, so that the results are what it would get itself.
  for (const variable of Object.values(SETTING_VARIABLES)) delete process.env[variable];

  const { serveQueue } = await import("../../batch/queue/worker.ts");
  const { openModels } = await import("../../models/open-models.ts");
  const signal = interruption();
  await serveQueue({
    ...terminal,
    signal,
    address: options.queue,
    leaseSeconds: options.lease,
    jobs: await loadJobs(),
    openTools: (settings) => openModels({ ...settings, threads, ...terminal, signal }),
    onReport: (item, report) => print(printable(`${report.status} ${item.id}`)),
  });
}

async function loadJobs(): Promise<AnyJob<Models>[]> {
  const { transcriptionJob } = await import("../../transcribe/job.ts");
  const { clipTranscriptionJob } = await import("../../evaluate/transcription/job.ts");
  const { CORPUS_JOBS } = await import("../../corpus/jobs.ts");
  return [transcriptionJob, clipTranscriptionJob, ...CORPUS_JOBS];
}
