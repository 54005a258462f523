import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "../core/lists.ts";
import { sum } from "../core/numbers.ts";

const HOUR_MS = 3_600_000;
/** A draft that nobody has written to for this long was left by a process that died. */
const ABANDONED_AFTER_MS = HOUR_MS;
/** A graph that was loaded more recently than this is never pruned. */
const IDLE_AFTER_MS = 24 * HOUR_MS;
/** Room for the graphs of the default models, about four times over. */
const MAX_IDLE_BYTES = 4e9;

/** How to make an ONNX file. */
export interface Recipe {
  /** Starts the name of the file. */
  name: string;
  /** Differs between any two recipes that write other bytes. */
  identity: string;
  /** May put weights beside `path`, in `<path>.data`, before it writes `path` itself. */
  write(path: string): Promise<void>;
}

export interface CachedGraph {
  path: string;
  /** For a file that has been pruned or damaged since. */
  writeAgain(): Promise<void>;
}

interface CacheFile {
  path: string;
  bytes: number;
  ageMs: number;
}

/** A folder of ONNX files that processes share. A file's time of change is that of its last use. */
export class GraphCache {
  readonly #folder: string;
  readonly #writing = new Map<string, Promise<void>>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The recipe's file, which is written only if the folder lacks it. */
  async get({ name, identity, write }: Recipe): Promise<CachedGraph> {
    const hash = createHash("sha256").update(identity).digest("hex").slice(0, 20);
    const path = join(this.#folder, `${name.replace(/[^\w.-]+/g, "-")}-${hash}.onnx`);
    const writeAgain = (): Promise<void> => this.#writeOnce(path, write);
    // A read-only cache cannot be marked, and is still good to read.
    if (existsSync(path)) await utimes(path, new Date(), new Date()).catch(() => {});
    else await writeAgain();
    return { path, writeAgain };
  }

  /** Deletes abandoned drafts, and the idle graphs that there is no room for, the oldest first. */
  async prune(): Promise<void> {
    const files = await this.#files();
    const abandoned = files.filter(
      ({ path, ageMs }) => path.endsWith(".partial") && ageMs > ABANDONED_AFTER_MS,
    );
    // Another process may be pruning too, and Windows keeps the files that are open.
    for (const { path } of [...abandoned, ...surplusOf(files)]) await rm(path).catch(() => {});
  }

  #writeOnce(path: string, write: Recipe["write"]): Promise<void> {
    const writing =
      this.#writing.get(path) ?? write(path).finally(() => this.#writing.delete(path));
    this.#writing.set(path, writing);
    return writing;
  }

  async #files(): Promise<CacheFile[]> {
    const files: CacheFile[] = [];
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const path = join(this.#folder, name);
      const found = await stat(path).catch(() => undefined);
      if (found) files.push({ path, bytes: found.size, ageMs: Date.now() - found.mtimeMs });
    }
    return files;
  }
}

function surplusOf(files: CacheFile[]): CacheFile[] {
  const newestFirst = files
    .filter(({ path }) => /\.onnx(\.data)?$/.test(path))
    .sort((a, b) => a.ageMs - b.ageMs);
  const graphs = groupBy(newestFirst, ({ path }) => path.replace(/\.data$/, ""));
  let idleBytes = 0;
  return [...graphs.values()].flatMap((parts) => {
    if (parts[0].ageMs < IDLE_AFTER_MS) return [];
    idleBytes += sum(parts.map(({ bytes }) => bytes));
    return idleBytes > MAX_IDLE_BYTES ? parts : [];
  });
}
