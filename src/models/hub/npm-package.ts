import { exec } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { Reporter } from "../../core/call.ts";
import { explain, PachatError } from "../../core/errors.ts";
import { cacheFolder } from "../../core/folders.ts";
import type { DataPackage } from "../catalogue.ts";

const DRAFT_MARK = ".partial-";

export function packageFolder(data: DataPackage): string {
  return join(cacheFolder(), "packages", data.spec);
}

/** npm itself does the download, as only it knows the user's registry, proxy and login. */
export async function fetchPackage(
  data: DataPackage,
  { onNotice, signal }: Reporter & { signal?: AbortSignal },
): Promise<string> {
  const target = packageFolder(data);
  await mkdir(dirname(target), { recursive: true });
  const draft = await mkdtemp(target + DRAFT_MARK);
  try {
    onNotice?.(`Downloading the ${data.folder} of ${data.spec} with npm.`);
    const tarball = await pack(data, draft, signal);
    const { extract } = await import("tar");
    await extract({ file: tarball, cwd: draft, strict: true }, [`package/${data.folder}`]);
    await rename(join(draft, "package", data.folder), target);
  } catch (error) {
    // Another process may have been quicker.
    if (!existsSync(target)) throw explain(error, target);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await removeDrafts(target);
  return target;
}

/** Once the package is there, no draft is of use: not a killed process's, nor a slower one's. */
async function removeDrafts(target: string): Promise<void> {
  for (const name of await readdir(dirname(target))) {
    const path = join(dirname(target), name);
    if (path.startsWith(target + DRAFT_MARK)) await rm(path, { recursive: true }).catch(() => {});
  }
}

async function pack(data: DataPackage, cwd: string, signal?: AbortSignal): Promise<string> {
  const command = `npm pack ${data.spec} --ignore-scripts --no-dry-run --loglevel=error --pack-destination=.`;
  await promisify(exec)(command, { cwd, signal }).catch((cause) => {
    signal?.throwIfAborted();
    throw new PachatError("unavailable", `npm could not download ${data.spec}.`, {
      remedy: `Run "npm view ${data.spec}" to see why.`,
      retryable: true,
      cause,
    });
  });
  const tarball = join(cwd, (await readdir(cwd))[0]);
  const checksum = createHash("sha256").update(await readFile(tarball));
  if (checksum.digest("hex") !== data.checksum) {
    throw new PachatError("unavailable", `The download of ${data.spec} has the wrong checksum.`);
  }
  return tarball;
}
