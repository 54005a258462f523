/** The program that each inference thread runs, and the only one that loads ONNX Runtime. */
import { MessageChannel, parentPort, workerData } from "node:worker_threads";
import ort from "onnxruntime-node";
import { applyPatch } from "./resident.ts";
import { type Elements, elementTypeOf, sizeOf, type Tensors } from "./tensor.ts";
import type { Request, Response, SessionFile } from "./thread-messages.ts";

const FATAL_ONLY = 4;
const sessions = new Map<string, ort.InferenceSession>();
const residents = new Map<number, Elements>();
const nowhere = new MessageChannel().port1;

nowhere.close();
ort.env.logLevel = "fatal";

async function open({ path, optimize, keepsScratch }: SessionFile): Promise<ort.InferenceSession> {
  const session =
    sessions.get(path) ??
    (await ort.InferenceSession.create(path, {
      intraOpNumThreads: workerData.cores,
      graphOptimizationLevel: optimize ? "all" : "disabled",
      // Shapes change from call to call, and a plan for each would pile up.
      enableMemPattern: false,
      // With an arena each session holds on to its own peak, while the allocator lets them share one.
      enableCpuMemArena: keepsScratch,
      logSeverityLevel: FATAL_ONLY,
      // Idle sessions would otherwise spin against the busy one.
      extra: { session: { force_spinning_stop: "1", set_denormal_as_zero: "1" } },
    }));
  sessions.set(path, session);
  return session;
}

/**
 * Frees an array at once, by moving it into a closed port. This thread makes so few objects that
 * V8 would let tens of megabytes pile up before it collects them.
 */
function free(data: Elements): void {
  // One array may be fed under two names, and is empty once it has been freed.
  if (data.length > 0) nowhere.postMessage(undefined, [data.buffer as ArrayBuffer]);
}

function drop(id: number): void {
  const copy = residents.get(id);
  if (copy) free(copy);
  residents.delete(id);
}

function feedsOf({ inputs = {} }: Request): Record<string, ort.Tensor> {
  const feeds: Record<string, ort.Tensor> = {};
  for (const [name, { data, shape, patch }] of Object.entries(inputs)) {
    const whole = patch ? applyPatch(residents, patch, data) : data;
    feeds[name] = new ort.Tensor(elementTypeOf(whole), whole.subarray(0, sizeOf(shape)), shape);
  }
  return feeds;
}

async function serve(request: Request): Promise<Tensors> {
  for (const id of request.dropped ?? []) drop(id);
  const feeds = feedsOf(request);
  if (request.action === "release") {
    await sessions.get(request.file.path)?.release();
    sessions.delete(request.file.path);
    return {};
  }
  const session = await open(request.file);
  if (request.action === "open") return {};
  const outputs: Tensors = {};
  for (const [name, { data, dims }] of Object.entries(await session.run(feeds))) {
    outputs[name] = { data: data as Elements, shape: dims };
  }
  return outputs;
}

parentPort?.on("message", async (request: Request) => {
  const response: Response = await serve(request).then(
    (outputs) => ({ outputs }),
    (error: Error) => ({ error: error.message, opened: sessions.has(request.file.path) }),
  );
  for (const { data, patch } of Object.values(request.inputs ?? {})) {
    const isKept = patch && !patch.ranges;
    if (!isKept) free(data);
  }
  Atomics.store(workerData.working, 0, 0);
  Atomics.notify(workerData.working, 0);
  const outputs = "outputs" in response ? Object.values(response.outputs) : [];
  parentPort?.postMessage(
    response,
    outputs.map(({ data }) => data.buffer as ArrayBuffer),
  );
});
