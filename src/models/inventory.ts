import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { explain, PachatError } from "../core/errors.ts";
import { graphFolder } from "../core/folders.ts";
import { CATALOGUE, type CatalogueEntry, KOKORO_VOICES, type Role } from "./catalogue.ts";
import { CachedRepository } from "./hub/cache.ts";
import { isHubName } from "./hub/hub.ts";
import { packageFolder } from "./hub/npm-package.ts";

export interface ModelStatus {
  name: string;
  role: Role;
  repository: string;
  licence: string;
  megabytes: number;
  /** `refused` means by the hub, and lasts until the next pull. */
  status: "downloaded" | "not downloaded" | "refused";
}

/** The catalogue's models, and how each stands in the cache. */
export function inventory(): ModelStatus[] {
  return CATALOGUE.map((entry) => {
    const { name, role, repository, licence, megabytes } = entry;
    return { name, role, repository, licence, megabytes, status: statusOf(entry) };
  });
}

/** Finds a model by its name, its repository, or for Whisper its size. */
export function entryNamed(name: string): CatalogueEntry | undefined {
  const wanted = [name.toLowerCase(), `whisper-${name.toLowerCase()}`];
  return CATALOGUE.find((entry) =>
    [entry.name, entry.repository].some((known) => wanted.includes(known.toLowerCase())),
  );
}

export function unknownModel(name: string, remedy: string): PachatError {
  return new PachatError("usage", `"${name}" is not in "pachat models list".`, { remedy });
}

/** Deletes a repository from the cache, and says whether it was there. */
export async function removeModel(name: string): Promise<boolean> {
  const entry = entryNamed(name);
  const repository = entry?.repository ?? name;
  if (!isHubName(repository)) throw unknownModel(name, "Give another model by its hub name.");
  const { folder } = new CachedRepository(repository);
  if (!existsSync(folder)) return false;

  // Graphs hold copies of weights. Whoever needs one builds it again, so all of them go.
  const folders = [folder, graphFolder()];
  if (entry?.name === "kokoro") folders.push(packageFolder(KOKORO_VOICES));
  for (const path of folders) {
    await rm(path, { recursive: true, force: true }).catch((error) => {
      throw explain(error, path);
    });
  }
  return true;
}

function statusOf({ repository, checksums }: CatalogueEntry): ModelStatus["status"] {
  const cache = new CachedRepository(repository);
  const paths = Object.keys(checksums);
  if (paths.every((path) => cache.find(path))) return "downloaded";
  return paths.some((path) => cache.knownToLack(path)) ? "refused" : "not downloaded";
}
