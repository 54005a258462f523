import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { explain } from "./errors.ts";

/** A file that is shipped in the package, by its path from the package's root. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("pachat/package.json")), path);
}

export function packageVersion(): string {
  return createRequire(import.meta.url)("pachat/package.json").version;
}

/** `length` bytes of a file from `position`, or fewer where it ends. */
export async function readPart(path: string, position: number, length: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), { position });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Writes a file whole or not at all, whenever the process dies, and makes its folder. */
export async function writeWhole(
  path: string,
  data: string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  options: { mode?: number } = {},
): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.partial`);
  try {
    await mkdir(dirname(path), { recursive: true }).catch((error) => {
      // A file is in the folder's place. `open` says so, where this would say "exists already".
      if (error.code !== "EEXIST") throw error;
    });
    const file = await open(draft, "wx", options.mode);
    await writeFile(file, data).finally(() => file.close());
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw explain(error, path);
  }
}
