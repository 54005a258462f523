import { availableParallelism } from "node:os";
import type { Call } from "../core/call.ts";
import { range } from "../core/lists.ts";
import { Graph, type Precision } from "./graph.ts";
import { GraphCache, type Recipe } from "./graph-cache.ts";
import { recipeOf } from "./graph-recipe.ts";
import { project } from "./layers.ts";
import { Scheduler } from "./scheduler.ts";
import type { Tensor, Tensors } from "./tensor.ts";
import { OpeningFailure, Thread } from "./thread.ts";
import type { Request } from "./thread-messages.ts";
import { computed } from "./weights.ts";

export interface RuntimeSettings {
  /** How many cores to use. Defaults to all. */
  threads?: number;
  /** Where built graphs are kept. */
  graphFolder: string;
}

export interface LoadOptions {
  /**
   * Runs bulk calls side by side, each on a share of the cores. Small networks gain by it, at the
   * price of a copy of the weights for each share. Live calls always get every core.
   */
  spread?: boolean;
  /**
   * Keeps the memory for intermediate results from call to call. The allocator hands more than
   * 64 MB back to the system each time, and getting it again takes a quarter of such a call.
   */
  keepsScratch?: boolean;
}

export interface BuildOptions extends LoadOptions {
  /** Starts the name of the cached file. */
  name: string;
  /** Of `project`, `linear` and `embedding`. Defaults to int8. */
  precision?: Precision;
}

export interface NetworkCall extends Call {
  /** Keeps a series of bulk calls on one share of the cores, where their `Resident` inputs are. */
  share?: number;
}

/** A graph that is ready to run. A thread opens it when it first gets a call for it. */
export interface Network<Outputs = Record<string, Tensor>> {
  /** Keep a call under about 0.3 s: a live call waits for those that have begun. */
  run(inputs: Tensors, call?: NetworkCall): Promise<Outputs>;
  /** Opens it now, on the threads that would serve such a call. */
  warm(call?: Call): Promise<void>;
  /** Frees its memory. */
  release(): Promise<void>;
}

/** A network's ONNX file. One that is made here can be made again. */
interface Source {
  path: string;
  optimize: boolean;
  writeAgain?(): Promise<void>;
}

/** Runs networks on threads of their own, so that inference never blocks the event loop. */
export class Runtime {
  /** How many bulk calls to spread networks run at once. */
  readonly shares: number;
  readonly #graphs: GraphCache;
  readonly #scheduler = new Scheduler();
  readonly #wide: Thread;
  readonly #narrow: Thread[];
  #signedProducts?: Promise<boolean>;

  constructor({ threads = availableParallelism(), graphFolder }: RuntimeSettings) {
    this.shares = threads >= 8 ? 4 : Math.min(threads, 2);
    this.#graphs = new GraphCache(graphFolder);
    this.#wide = new Thread(threads);
    const cores = (share: number): number => Math.floor((threads + share) / this.shares);
    this.#narrow =
      threads === 1 ? [this.#wide] : range(this.shares).map((n) => new Thread(cores(n)));
  }

  /** Builds the graph that `define` describes, or finds it on disk. */
  async load<Outputs = Record<string, Tensor>>(
    options: BuildOptions,
    define: (graph: Graph) => void,
  ): Promise<Network<Outputs>> {
    const { precision = "int8" } = options;
    const signedProducts = precision === "float32" || (await this.signedProducts(options));
    const graph = new Graph({ precision, signedProducts });
    define(graph);
    return this.#built(graph, options);
  }

  /** A model that was published as ONNX. */
  loadFile<Outputs = Record<string, Tensor>>(
    path: string,
    options?: LoadOptions,
  ): Network<Outputs> {
    return this.#network({ path, optimize: true }, options);
  }

  /** A published model that `recipe` rewrites first. The copy is cached, as built graphs are. */
  async loadRewritten<Outputs>(recipe: Recipe, options?: LoadOptions): Promise<Network<Outputs>> {
    return this.#network({ ...(await this.#graphs.get(recipe)), optimize: true }, options);
  }

  /** Whether this CPU gets the largest product of unsigned and signed bytes right. */
  signedProducts({ spread }: LoadOptions = {}): Promise<boolean> {
    const probe = async (): Promise<boolean> => {
      const size = 64;
      const ones = (count: number): Float32Array => new Float32Array(count).fill(1);
      const graph = new Graph({ precision: "int8", signedProducts: true });
      const weight = computed("ones", [size, size], () => ones(size * size));
      graph.output("y", project(graph.input("x", [size, size]), weight));
      const network = await this.#built<{ y: Tensor }>(graph, { name: "probe", spread });
      const { y } = await network.run({ x: { data: weight.read(), shape: weight.shape } });
      return Math.abs(y.data[0] - size) < 0.5;
    };
    this.#signedProducts ??= probe().catch((error) => {
      this.#signedProducts = undefined;
      throw error;
    });
    return this.#signedProducts;
  }

  /** Ends the threads, and tidies the folder of graphs. */
  async close(): Promise<void> {
    this.#scheduler.close();
    await Promise.all([this.#wide, ...this.#narrow].map((thread) => thread.close()));
    await this.#graphs.prune();
  }

  async #built<Outputs>(graph: Graph, options: BuildOptions): Promise<Network<Outputs>> {
    const cached = await this.#graphs.get(recipeOf(options.name, graph));
    return this.#network({ ...cached, optimize: false }, options);
  }

  #network<Outputs>(
    { path, optimize, writeAgain }: Source,
    { spread, keepsScratch = false }: LoadOptions = {},
  ): Network<Outputs> {
    const file = { path, optimize, keepsScratch };
    const used = new Set<Thread>();
    const threadsFor = ({ priority, share }: NetworkCall = {}): Thread[] => {
      const shares = share === undefined ? this.#narrow : [this.#narrow[share]];
      const threads = spread && priority !== "live" ? shares : [this.#wide];
      for (const thread of threads) used.add(thread);
      return threads;
    };
    const submit = (request: Request, threads: Thread[], call?: Call): Promise<Tensors> =>
      this.#scheduler.submit(request, threads, call).catch(async (error) => {
        if (!(error instanceof OpeningFailure && writeAgain)) throw error;
        await writeAgain();
        return this.#scheduler.submit(request, threads, call);
      });
    const onEach = async (threads: Thread[], request: Request, call?: Call): Promise<void> => {
      await Promise.all(threads.map((thread) => submit(request, [thread], call)));
    };
    return {
      run: (inputs, call) =>
        submit({ action: "run", file, inputs }, threadsFor(call), call) as Promise<Outputs>,
      warm: (call) => onEach(threadsFor(call), { action: "open", file }, call),
      release: () => onEach([...used], { action: "release", file }),
    };
  }
}
