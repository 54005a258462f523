import { LRUCache } from "lru-cache";
import type { Reporter } from "../core/call.ts";
import { PachatError } from "../core/errors.ts";
import { graphFolder } from "../core/folders.ts";
import type { Responder, SentenceEncoder } from "../core/language-model.ts";
import { checkPlatform } from "../core/platform.ts";
import type { Recognizer } from "../core/recognizer.ts";
import type { Segmenter, SpeakerEncoder } from "../core/speakers.ts";
import type { Synthesizer } from "../core/synthesizer.ts";
import type { ModelContext } from "./context.ts";
import type { HubOptions } from "./hub/hub.ts";
import {
  DEFAULT_LLM,
  DEFAULT_VOICE,
  DEFAULT_WHISPER,
  type ModelSettings,
  portable,
  resolveSettings,
} from "./settings.ts";

/** A blend of Kokoro's voices takes 0.5 MB and opens in moments, and there are countless blends. */
const VOICES_KEPT = 32;

type Loaded = Map<string, Promise<unknown>> | LRUCache<string, Promise<unknown>>;

export interface OpenOptions extends ModelSettings, HubOptions {}

/** Nothing is downloaded or loaded until it is asked for. Close the models when done. */
export function openModels(options: OpenOptions = {}): Models {
  return new Models(options);
}

/** The one place where parts are chosen. Each is loaded on first use, and then shared. */
export class Models {
  readonly settings: ModelSettings & { threads: number };
  readonly #reporter: Reporter;
  readonly #closing = new AbortController();
  readonly #loading: HubOptions;
  readonly #parts = new Map<string, Promise<unknown>>();
  readonly #voices = new LRUCache<string, Promise<unknown>>({ max: VOICES_KEPT });
  #context?: Promise<ModelContext>;

  constructor({ onProgress, onNotice, signal, askAgain, ...settings }: OpenOptions) {
    this.settings = resolveSettings(settings);
    this.#reporter = { onProgress, onNotice };
    const stop = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    this.#loading = { ...this.#reporter, signal: stop, askAgain };
  }

  /** What a queue's workers need to open the same models. */
  get portableSettings(): ModelSettings {
    return portable(this.settings);
  }

  recognizer(use: keyof typeof DEFAULT_WHISPER): Promise<Recognizer> {
    const name = this.settings.model ?? DEFAULT_WHISPER[use];
    return this.#shared(`recognizer ${name}`, async (context) => {
      const { loadWhisper } = await import("./whisper/load.ts");
      return loadWhisper(context, name);
    });
  }

  segmenter(): Promise<Segmenter> {
    return this.#shared("segmenter", async (context) => {
      const { loadSegmenter } = await import("./segmentation/load.ts");
      return loadSegmenter(context);
    });
  }

  speakerEncoder(): Promise<SpeakerEncoder> {
    return this.#shared("speaker encoder", async (context) => {
      const { loadSpeakerEncoder } = await import("./voiceprints/load.ts");
      return loadSpeakerEncoder(context, this.settings.speakerModel);
    });
  }

  /** `llm` may name another model than the settings do, such as a judge, on the same server if any. */
  responder(llm: string | undefined = this.settings.llm): Promise<Responder> {
    const { llmUrl } = this.settings;
    // An adapter fits only the model that it was given with.
    const adapter = llm === this.settings.llm ? this.settings.adapter : "none";
    return this.#shared(`responder ${llm}`, async (context) => {
      if (llmUrl) {
        const { connectResponder } = await import("./openai/responder.ts");
        return connectResponder(llmUrl, llm, "PACHAT_LLM_KEY", this.#loading);
      }
      const { loadLlama } = await import("./llama/load.ts");
      return loadLlama(context, llm ?? DEFAULT_LLM, adapter);
    });
  }

  sentenceEncoder(): Promise<SentenceEncoder> {
    return this.#shared("sentence encoder", async (context) => {
      const { loadSentenceEncoder } = await import("./minilm/load.ts");
      return loadSentenceEncoder(context);
    });
  }

  synthesizer(voice: string = this.settings.voice ?? DEFAULT_VOICE): Promise<Synthesizer> {
    const load = async (context: ModelContext): Promise<Synthesizer> => {
      const { loadSynthesizer } = await import("./voices/load.ts");
      return loadSynthesizer(context, voice);
    };
    return this.#shared(voice, load, this.#voices);
  }

  /** The runtime and the hub, for code that builds networks of its own. */
  async context(): Promise<ModelContext> {
    if (this.#closing.signal.aborted) throw new PachatError("usage", "The models are closed.");
    this.#context ??= this.#start();
    return this.#context;
  }

  /** Stops downloads and the inference threads. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#parts.clear();
    this.#voices.clear();
    const context = await this.#context?.catch(() => undefined);
    await context?.runtime.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #start(): Promise<ModelContext> {
    checkPlatform();
    const [{ Runtime }, { Hub }] = await Promise.all([
      import("../nn/runtime.ts"),
      import("./hub/hub.ts"),
    ]);
    return {
      runtime: new Runtime({ threads: this.settings.threads, graphFolder: graphFolder() }),
      hub: new Hub(this.#loading),
      settings: this.settings,
      reporter: this.#reporter,
    };
  }

  /** A load that failed is forgotten, so that a server gets over a download that broke off. */
  #shared<Part>(
    key: string,
    load: (context: ModelContext) => Promise<Part>,
    loaded: Loaded = this.#parts,
  ): Promise<Part> {
    let part = loaded.get(key) as Promise<Part> | undefined;
    if (!part) {
      part = this.context().then(load);
      loaded.set(key, part);
      part.catch(() => loaded.delete(key));
    }
    return part;
  }
}
