import { createHash } from "node:crypto";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, join, parse, relative, resolve } from "node:path";
import { explain, PachatError } from "../core/errors.ts";
import { collect, groupBy } from "../core/lists.ts";

export interface InputFile {
  /** The path as the user would write it. */
  id: string;
  /** The absolute path. */
  path: string;
  /** Where its outputs go below an output folder, without an ending. No two inputs share one. */
  name: string;
}

/** Ways to tell inputs of one name apart, from the plainest to the one that always works. */
const RENAMINGS: ((file: InputFile) => string)[] = [
  ({ name, path }) => name + extname(path),
  ({ name, path }) => join(dirname(name), `${basename(rootOf(path, name))}-${basename(name)}`),
  ({ name, path }) => `${name}-${createHash("sha256").update(path).digest("hex").slice(0, 8)}`,
];

/**
 * The files that the user means. A folder stands for all below it with one of `endings` (such as
 * `.wav`), and their names mirror it. Any other path is kept as it is, to fail when it is read.
 */
export async function findInputs(
  paths: readonly string[],
  endings: readonly string[],
): Promise<InputFile[]> {
  const wanted = new Set(endings);
  const files = new Map<string, InputFile>();
  const add = (id: string, below: string): void => {
    const path = resolve(id);
    const { dir, name } = parse(below);
    if (!files.has(path)) files.set(path, { id, path, name: join(dir, name) });
  };

  for (const path of paths) {
    if (!(await isFolder(path))) {
      add(path, basename(path));
      continue;
    }
    // A folder that cannot be listed becomes an input, to fail alone.
    const addUnlisted = (folder: string): void => add(folder, relative(path, folder));
    for (const file of await filesBelow(path, addUnlisted)) {
      if (wanted.has(extname(file).toLowerCase())) add(file, relative(path, file));
    }
  }
  if (files.size === 0) {
    throw new PachatError("not-found", `There is no file to work on in ${paths.join(", ")}.`, {
      remedy: `In a folder, only these count: ${endings.join(" ")}.`,
    });
  }
  return withDistinctNames([...files.values()]);
}

/** In sorted order. Hidden files are left out, and links are followed unless they lead in a circle. */
export function filesBelow(root: string, onUnlisted?: (folder: string) => void): Promise<string[]> {
  async function* walk(folder: string, above: readonly string[]): AsyncGenerator<string> {
    const real = await realpath(folder);
    if (above.includes(real)) return;
    const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
      if (!onUnlisted) throw explain(error, folder);
      onUnlisted(folder);
      return [];
    });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith(".")) continue;
      const path = join(folder, entry.name);
      const nested = entry.isSymbolicLink() ? await isFolder(path) : entry.isDirectory();
      if (nested) yield* walk(path, [...above, real]);
      else yield path;
    }
  }
  return collect(walk(root, []));
}

/** The files below a folder, or the one file that `path` is. */
export async function filesAt(path: string): Promise<string[]> {
  return (await isFolder(path)) ? filesBelow(path) : [path];
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** The folder that `name` is counted from. */
function rootOf(path: string, name: string): string {
  return resolve(path, ...name.split(/[\\/]/).map(() => ".."));
}

/** All inputs that clash are renamed, so that a name never depends on the order of the paths. */
function withDistinctNames(files: InputFile[]): InputFile[] {
  const groups = groupBy(files, (file) => folded(file.name));
  const taken = new Set(groups.keys());
  for (const group of groups.values()) {
    if (group.length === 1) continue;
    const options = RENAMINGS.map((rename) => group.map(rename));
    const isFree = (names: string[]): boolean =>
      new Set(names.map(folded).filter((name) => !taken.has(name))).size === group.length;
    const names = options.find(isFree) ?? options[options.length - 1];
    for (const [index, file] of group.entries()) {
      file.name = names[index];
      taken.add(folded(file.name));
    }
  }
  return files;
}

/** The disks of macOS and Windows take names that differ only in these ways for the same. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}
