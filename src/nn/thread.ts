import { basename } from "node:path";
import { Worker } from "node:worker_threads";
import { PachatError } from "../core/errors.ts";
import { packageFile } from "../core/files.ts";
import { type Holder, Resident } from "./resident.ts";
import type { Tensors } from "./tensor.ts";
import type { Request, Response } from "./thread-messages.ts";

/** Longer than any one call. */
const EXIT_WAIT_MS = 10_000;

/** For each running thread, a flag that is 1 while it has a request. */
const working = new Set<Int32Array>();

// `process.exit` ends all threads, and ending one inside native code would abort the process.
process.on("exit", () => {
  for (const flag of working) Atomics.wait(flag, 0, 1, EXIT_WAIT_MS);
});

/** A network's file is missing or damaged. */
export class OpeningFailure extends PachatError {}

/** One inference thread. It serves one request at a time, and is replaced if it dies. */
export class Thread {
  /** Settles when the request in hand is answered. */
  busy?: Promise<unknown>;
  readonly #cores: number;
  readonly #working = new Int32Array(new SharedArrayBuffer(4));
  #worker?: Worker;
  #holder: Holder = { dropped: [] };
  #answer?: (response: Response | PachatError) => void;

  constructor(cores: number) {
    this.#cores = cores;
  }

  #start(): Worker {
    if (this.#worker) return this.#worker;
    // ONNX Runtime reports to its maker unless the process's own environment forbids it.
    process.env.ORT_DISABLE_TELEMETRY = "1";
    const worker = new Worker(packageFile("dist/inference-thread.js"), {
      workerData: { cores: this.#cores, working: this.#working },
      execArgv: [],
    });
    let cause = "it was stopped";
    worker.on("message", (response: Response) => this.#answer?.(response));
    worker.on("error", (error) => {
      cause = error.message.split("\n")[0];
    });
    worker.on("exit", () => {
      working.delete(this.#working);
      this.#worker = undefined;
      this.#holder = { dropped: [] };
      const message = `An inference thread ended: ${cause}`;
      this.#answer?.(new PachatError("system", message, { retryable: true }));
    });
    worker.unref();
    working.add(this.#working);
    this.#worker = worker;
    return worker;
  }

  async send(request: Request): Promise<Tensors> {
    const worker = this.#start();
    const packed = this.#packed(request);
    Atomics.store(this.#working, 0, 1);
    worker.postMessage(packed);
    worker.ref();
    const answered = new Promise<Response | PachatError>((resolve) => {
      this.#answer = resolve;
    });
    this.busy = answered;
    const response = await answered;
    this.busy = undefined;
    worker.unref();
    if (response instanceof PachatError) throw response;
    if ("outputs" in response) return response.outputs;
    const { path } = request.file;
    throw response.opened
      ? new PachatError("system", `${basename(path)} failed: ${response.error}`)
      : new OpeningFailure("system", `${path} cannot be opened: ${response.error}`);
  }

  /** Waits for the request in hand first. */
  async close(): Promise<void> {
    await this.busy;
    await this.#worker?.terminate();
  }

  #packed({ inputs = {}, ...request }: Request): Request {
    const packed = Object.entries(inputs).map(([name, tensor]) => {
      if (tensor instanceof Resident) return [name, tensor.updateFor(this.#holder)];
      const { data, shape } = tensor;
      // Posting a view copies the whole buffer behind it, such as an hour of audio for one window.
      const isView = data.byteLength < data.buffer.byteLength;
      return [name, { data: isView ? data.slice() : data, shape }];
    });
    return {
      ...request,
      inputs: Object.fromEntries(packed),
      dropped: this.#holder.dropped.splice(0),
    };
  }
}
