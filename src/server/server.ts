import { setMaxListeners } from "node:events";
import { Assistant, type AssistantOptions } from "../assistant/assistant.ts";
import type { Reporter } from "../core/call.ts";
import { explain } from "../core/errors.ts";
import { homeFolder } from "../core/folders.ts";
import type { Models } from "../models/open-models.ts";
import { openStore } from "../people/store.ts";
import { FILES_AT_ONCE } from "../transcribe/job.ts";
import { modelsFor } from "../transcribe/transcribe.ts";
import { type HttpOptions, listenForHttp } from "./http/listener.ts";
import type { Limits } from "./limits.ts";
import type { Listener } from "./listen.ts";
import type { Services } from "./services.ts";
import { loadTokens, type Tokens } from "./tokens.ts";
import { WorkQueue } from "./work-queue.ts";
import { listenForWyoming, type WyomingOptions } from "./wyoming/listener.ts";
import { SatelliteEnrolment } from "./wyoming/satellite-enrolment.ts";

export interface ServerOptions extends Omit<HttpOptions, "tokens">, Pick<Reporter, "onNotice"> {
  /** Without it, Wyoming is off. */
  wyoming?: WyomingOptions;
  limits: Limits;
  assistant?: AssistantOptions;
}

export interface RunningServer {
  port: number;
  wyomingPort?: number;
  tokens: Tokens;
  /** Loads every model ahead of its first use. One that cannot be had is only a notice. */
  warmUp(): Promise<void>;
  /** Takes no more work, and resolves when what was running is finished. */
  close(): Promise<void>;
}

/** Several rooms may talk at once; more at a time would only make each of them slower. */
const TURNS_AT_ONCE = 4;

/** Serves the page, OpenAI's routes and Wyoming from one set of models. */
export async function startServer(models: Models, options: ServerOptions): Promise<RunningServer> {
  const tokens = await loadTokens(homeFolder());
  const { limits } = options;
  const store = openStore();
  const stop = new AbortController();
  // Every live conversation listens to it.
  setMaxListeners(0, stop.signal);
  const assistant = new Assistant(models, store, options.assistant);
  let warming: Promise<void> | undefined;
  const assistantReady = (): Promise<void> => {
    warming ??= assistant.warmUp({ speak: true, signal: stop.signal }).catch((error) => {
      warming = undefined;
      throw error;
    });
    return warming;
  };
  const services: Services = {
    models,
    store,
    limits,
    assistant,
    assistantReady,
    reporter: { onNotice: options.onNotice },
    files: new WorkQueue({ concurrency: FILES_AT_ONCE, length: limits.queue }),
    turns: new WorkQueue({ concurrency: TURNS_AT_ONCE, length: limits.queue }),
    conversations: new Set(),
    satellite: options.wyoming && new SatelliteEnrolment(),
    stopping: stop.signal,
  };
  const listeners: Listener[] = [];

  async function close(): Promise<void> {
    stop.abort();
    await Promise.all(listeners.map((listener) => listener.close()));
    await Promise.all([
      services.files.drained(),
      services.turns.drained(),
      ...services.conversations,
    ]);
    store.close();
  }

  async function warmUp(): Promise<void> {
    for (const load of [() => modelsFor(models), assistantReady]) {
      if (stop.signal.aborted) return;
      await load().catch(
        (error) => stop.signal.aborted || options.onNotice?.(explain(error).message),
      );
    }
  }

  try {
    const wyoming = options.wyoming && (await listenForWyoming(services, options.wyoming));
    if (wyoming) listeners.push(wyoming);
    const http = await listenForHttp(services, { ...options, tokens });
    listeners.push(http);
    return { port: http.port, wyomingPort: wyoming?.port, tokens, warmUp, close };
  } catch (error) {
    await close();
    throw error;
  }
}
