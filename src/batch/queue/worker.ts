import { once } from "node:events";
import { type Job as QueuedTask, WaitingError, Worker } from "bullmq";
import type { Reporter } from "../../core/call.ts";
import { type ErrorKind, explain, PachatError } from "../../core/errors.ts";
import type { Item, Tools } from "../job.ts";
import { connect, unlessAborted } from "./connection.ts";
import { type Plan, PROTOCOL_VERSION, QUEUE_NAME, type Report, type Task } from "./protocol.ts";
import { type AnyJob, type OpenTools, Workbench } from "./workbench.ts";

/** Faults of the item itself, which no other try or machine will get past. */
const FINAL_KINDS: readonly ErrorKind[] = ["usage", "bad-input", "too-large", "conflict"];
/** An item that has outlived this many of its workers is taken to be what kills them. */
const MAX_WORKER_DEATHS = 3;
/** How long a stopping worker tries to hand its item back to a server that may be away. */
const FAREWELL_SECONDS = 5;

export interface WorkerOptions<T extends Tools> extends Reporter {
  address: string;
  jobs: readonly AnyJob<T>[];
  openTools: OpenTools<T>;
  /** After this long without a sign of life from a worker, its item goes to another. */
  leaseSeconds: number;
  /** Stops the worker. Its item goes back to the queue. */
  signal: AbortSignal;
  onReport?(item: Item, report: Report): void;
}

/** Does the items of any batch on the queue, one at a time, until it is stopped. */
export async function serveQueue<T extends Tools>(options: WorkerOptions<T>): Promise<void> {
  const { signal, onNotice, onProgress, onReport } = options;
  const redis = await connect(options.address, options);
  const bench = new Workbench(options.openTools);

  async function attempt({ plan: key, item }: Task): Promise<Report> {
    const stored = await redis.get(key);
    if (!stored) throw new PachatError("system", `The queue has lost the settings for ${item.id}.`);
    const plan: Plan = JSON.parse(stored);
    const job =
      plan.version === PROTOCOL_VERSION && options.jobs.find(({ kind }) => kind === plan.kind);
    if (!job) {
      throw new PachatError("system", `A worker with another version of pachat got ${item.id}.`);
    }
    // The worker before this one may have died between writing the outputs and saying so.
    if (await job.isDone?.(item as never, plan.setup as never)) return { status: "kept" };

    const work = await bench.workFor(key, job, plan);
    const notices: string[] = [];
    const result = await work(item as never, {
      signal,
      onProgress,
      onNotice: (line) => notices.push(line),
    });
    return { status: "done", result, notices };
  }

  async function handle(task: QueuedTask<Task>, token?: string): Promise<Report> {
    const report = await attempt(task.data).catch(async (error): Promise<Report> => {
      if (signal.aborted) {
        await task.moveToWait(token);
        throw new WaitingError();
      }
      const { kind, message } = explain(error);
      const isLast = task.attemptsMade + 1 >= (task.opts.attempts ?? 1);
      if (isLast || FINAL_KINDS.includes(kind)) return { status: "failed", kind, message };
      onNotice?.(`${task.data.item.id} will be tried again: ${message}`);
      throw error;
    });
    onReport?.(task.data.item, report);
    return report;
  }

  const worker = new Worker(QUEUE_NAME, handle, {
    connection: redis,
    lockDuration: 1000 * options.leaseSeconds,
    stalledInterval: 500 * options.leaseSeconds,
    maxStalledCount: MAX_WORKER_DEATHS - 1,
  });
  // The connection tells of its own troubles, and a lease that was lost ends in another's hands.
  worker.on("error", () => {});
  onNotice?.("Waiting for items.");

  if (!signal.aborted) await once(signal, "abort");
  await unlessAborted(worker.close(), AbortSignal.timeout(1000 * FAREWELL_SECONDS)).catch(() => {});
  redis.disconnect();
  await bench.clear();
}
