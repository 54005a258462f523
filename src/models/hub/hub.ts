import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Reporter } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import { catalogued, type DataPackage } from "../catalogue.ts";
import { CachedRepository } from "./cache.ts";
import { fetchPackage, packageFolder } from "./npm-package.ts";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

export interface HubOptions extends Reporter {
  /** Stops downloads. */
  signal?: AbortSignal;
  /** Asks again for the files that the hub has refused or lacked before. */
  askAgain?: boolean;
}

export function isHubName(source: string): boolean {
  return HUB_NAME.test(source);
}

/**
 * Gives local paths for the files of models. A `source` is a folder or the name of a hub
 * repository. What is in the cache is used as it is: only a missing file opens a connection.
 */
export class Hub {
  readonly #options: HubOptions;
  readonly #downloads = new Map<string, Promise<string>>();

  constructor(options: HubOptions = {}) {
    this.#options = options;
  }

  /** The file, if it can be had without the network. */
  cached(source: string, path: string): string | undefined {
    // Paths come from downloaded indexes and from the names of voices.
    if (path.split(/[\\/]/).some((part) => part === ".." || part === "")) {
      throw new PachatError("bad-input", `"${path}" is not a path inside ${source}.`);
    }
    if (isFolder(source)) return [resolve(source, path)].find((file) => existsSync(file));
    if (isHubName(source)) return new CachedRepository(source).find(path);
    throw new PachatError("not-found", `${source} is neither a folder nor a model's hub name.`, {
      remedy: 'A hub name looks like "openai/whisper-base".',
    });
  }

  async file(source: string, path: string): Promise<string> {
    const cached = this.cached(source, path);
    if (cached) return cached;
    if (isFolder(source))
      throw new PachatError("not-found", `The folder ${source} has no ${path}.`);
    return this.#download(`${source}/${path}`, async () => {
      const { fetchFromHub } = await import("./remote.ts");
      return fetchFromHub(source, path, this.#options);
    });
  }

  /** Undefined if the source lacks or refuses the file. That is remembered until the next pull. */
  async optionalFile(source: string, path: string): Promise<string | undefined> {
    const cached = this.cached(source, path);
    if (cached || isFolder(source) || isOffline()) return cached;
    const repository = new CachedRepository(source);
    if (repository.knownToLack(path) && !this.#options.askAgain) return undefined;
    try {
      return await this.file(source, path);
    } catch (error) {
      const { Refusal } = await import("./http.ts");
      if (!(error instanceof Refusal)) throw error;
      // The user's own model may be gated, and must open as soon as there is a token.
      const lasting = error.status === 404 || catalogued(source);
      // A read-only cache cannot remember, and is still good to read.
      if (lasting) await repository.noteLack(path).catch(() => {});
      return undefined;
    }
  }

  /** The folder of a package's data, if it has been fetched. */
  cachedPackage(data: DataPackage): string | undefined {
    return [packageFolder(data)].find((folder) => existsSync(folder));
  }

  /** The folder with the data of an npm package, which is never installed or run. */
  async package(data: DataPackage): Promise<string> {
    return (
      this.cachedPackage(data) ?? this.#download(data.spec, () => fetchPackage(data, this.#options))
    );
  }

  #download(name: string, start: () => Promise<string>): Promise<string> {
    if (isOffline()) {
      const message = `${name} is not downloaded, and HF_HUB_OFFLINE is set.`;
      throw new PachatError("unavailable", message, {
        remedy: 'Unset it and run "pachat models pull".',
      });
    }
    const download =
      this.#downloads.get(name) ?? start().finally(() => this.#downloads.delete(name));
    this.#downloads.set(name, download);
    return download;
  }
}

function isFolder(source: string): boolean {
  return existsSync(source) && statSync(source).isDirectory();
}

function isOffline(): boolean {
  return /^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? "");
}
