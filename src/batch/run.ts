import PQueue from "p-queue";
import { explain } from "../core/errors.ts";
import type { Batch, Item, Job, Outcome, Tools, Work } from "./job.ts";

/** For each place of `concurrency`, how many items may pass one that is slow to finish. */
const OVERTAKING = 16;

/**
 * Does a job for each item, and yields the outcomes in the items' order. An item that fails, fails
 * alone. Aborting throws, once the running items have stopped.
 */
export async function* runBatch<T extends Tools, Setup, I extends Item, Result>(
  job: Job<T, Setup, I, Result>,
  batch: Batch<T, Setup, I>,
): AsyncGenerator<Outcome<I, Result>> {
  if (batch.queue === undefined) return yield* runHere(job, batch);
  const { runOnQueue } = await import("./queue/submit.ts");
  yield* runOnQueue(job, batch, batch.queue);
}

async function* runHere<T extends Tools, Setup, I extends Item, Result>(
  job: Job<T, Setup, I, Result>,
  batch: Batch<T, Setup, I>,
): AsyncGenerator<Outcome<I, Result>> {
  const { tools, setup, concurrency = 1, priority, onNotice, onProgress } = batch;
  const leaving = new AbortController();
  const signal = AbortSignal.any([leaving.signal, ...(batch.signal ? [batch.signal] : [])]);
  const turns = new PQueue({ concurrency });
  const coming: (Outcome<I, Result> | Promise<Outcome<I, Result>>)[] = [];

  async function attempt(work: Work<I, Result>, item: I): Promise<Outcome<I, Result>> {
    try {
      signal.throwIfAborted();
      const result = await work(item, { signal, priority, onNotice, onProgress });
      return { status: "done", item, result };
    } catch (error) {
      return { status: "failed", item, error: explain(error) };
    }
  }

  async function* yieldDownTo(count: number): AsyncGenerator<Outcome<I, Result>> {
    while (coming.length > count) {
      const outcome = await coming.splice(0, 1)[0];
      if (outcome.status === "failed") signal.throwIfAborted();
      yield outcome;
    }
  }

  try {
    // A batch that is finished already never loads its tools.
    let work: Work<I, Result> | undefined;
    for await (const item of batch.items) {
      signal.throwIfAborted();
      if (await job.isDone?.(item, setup)) {
        coming.push({ status: "kept", item });
      } else {
        work ??= await job.start(tools, setup);
        // There is no timeout: the option only takes `void` out of the result's type.
        coming.push(turns.add(attempt.bind(null, work, item), { throwOnTimeout: true }));
      }
      yield* yieldDownTo(concurrency * OVERTAKING);
    }
    yield* yieldDownTo(0);
  } finally {
    leaving.abort();
    await Promise.all(coming);
  }
}
