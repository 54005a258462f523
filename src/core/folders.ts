import { join, resolve } from "node:path";
import envPaths from "env-paths";

const platformFolders = envPaths("pachat", { suffix: "" });

/** Where people and their memory are kept: `PACHAT_HOME`, or the platform's data folder. */
export function homeFolder(): string {
  return resolve(process.env.PACHAT_HOME || platformFolders.data);
}

/** The store of people in a home folder. */
export function storeFile(home = homeFolder()): string {
  return join(home, "people.sqlite");
}

/** What can be made again at any time: `PACHAT_CACHE`, or the platform's cache folder. */
export function cacheFolder(): string {
  return resolve(process.env.PACHAT_CACHE || platformFolders.cache);
}

/** Where the graphs that were built from checkpoints are kept. */
export function graphFolder(): string {
  return join(cacheFolder(), "graphs");
}
