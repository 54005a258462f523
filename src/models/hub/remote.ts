import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Reporter } from "../../core/call.ts";
import { explain, PachatError } from "../../core/errors.ts";
import { withRetries } from "../../core/retry.ts";
import { catalogued } from "../catalogue.ts";
import { CachedRepository, huggingFaceHome } from "./cache.ts";
import { download } from "./download.ts";
import { request } from "./http.ts";

const MAX_REDIRECTS = 5;
const SHA1_OR_SHA256 = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

interface RemoteFile {
  url: URL;
  commit: string;
  etag: string;
  size?: number;
}

/** Downloads a file of a hub repository into the cache, and returns its path there. */
export async function fetchFromHub(
  repository: string,
  path: string,
  options: Reporter & { signal?: AbortSignal },
): Promise<string> {
  const headers = await authorization();
  const describe = (revision: string): Promise<RemoteFile> =>
    withRetries(
      () => describeFile(addressOf(repository, revision, path), headers, options.signal),
      options,
    );

  // Mirrors may serve only `main`, so the catalogue's commit is asked for once that has moved on.
  const model = catalogued(repository);
  const pinned = model?.checksums[path];
  const newest = await describe("main");
  const moved = pinned && newest.etag !== pinned && model.commit;
  const { url, commit, etag, size } = moved ? await describe(moved).catch(() => newest) : newest;

  const checksum = pinned ?? (SHA1_OR_SHA256.test(etag) ? etag : undefined);
  const cache = new CachedRepository(repository);
  const blob = cache.blob(checksum ?? createHash("sha256").update(`${url}${etag}`).digest("hex"));
  try {
    const label = `${repository}/${path}`;
    await download(blob, { ...options, url, headers, label, size, checksum });
    return await cache.link(blob, commit, path);
  } catch (error) {
    options.signal?.throwIfAborted();
    throw explain(error, cache.folder);
  }
}

function addressOf(repository: string, revision: string, path: string): URL {
  const endpoint = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  if (!/^https?:/i.test(endpoint) || !URL.canParse(endpoint)) {
    throw new PachatError("usage", "HF_ENDPOINT must be an http:// or https:// address.");
  }
  const file = path.split("/").map(encodeURIComponent).join("/");
  return new URL(`${endpoint}/${repository}/resolve/${revision}/${file}`);
}

/** `HF_TOKEN`, or the token that `hf auth login` has stored. */
async function authorization(): Promise<Record<string, string>> {
  const stored = join(huggingFaceHome(), "token");
  const token = (process.env.HF_TOKEN || (await readFile(stored, "utf8").catch(() => ""))).trim();
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** The hub describes a large file in the very answer that redirects to its storage host. */
async function describeFile(
  url: URL,
  headers: Record<string, string>,
  signal: AbortSignal | undefined,
): Promise<RemoteFile> {
  let address = url;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const answer = await request(address, {
      method: "HEAD",
      redirect: "manual",
      headers: address.origin === url.origin ? headers : {},
      signal,
    });
    const header = (name: string): string => answer.headers.get(name) ?? "";
    if (header("location") && !header("x-linked-size")) {
      address = new URL(header("location"), address);
      continue;
    }
    const commit = header("x-repo-commit");
    return {
      url,
      commit: SHA1_OR_SHA256.test(commit) ? commit : "main",
      etag: (header("x-linked-etag") || header("etag")).replace(/^W\/|"/g, ""),
      size: Number(header("x-linked-size") || header("content-length")) || undefined,
    };
  }
  throw new PachatError("unavailable", `The hub keeps redirecting ${url.pathname}.`);
}
