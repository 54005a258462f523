import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from "undici";
import { PachatError } from "../../core/errors.ts";

/** How long the hub may stay silent, unless `HF_HUB_DOWNLOAD_TIMEOUT` says otherwise. */
const PATIENCE_SECONDS = 30;

/** The hub has answered that it will not give the file. */
export class Refusal extends PachatError {
  readonly status: number;

  constructor(url: URL, status: number) {
    const remedy =
      status === 404
        ? "Check the model's name."
        : "Check the model's name; a private or gated model needs HF_TOKEN.";
    super("unavailable", `The hub refused ${shown(url)} (HTTP ${status}).`, { remedy });
    this.status = status;
  }
}

/** Requests through the user's proxy, if any. A status of 400 or more is thrown. */
export async function request(
  url: URL,
  init: Omit<RequestInit, "headers"> & { headers: Record<string, string> },
): Promise<Response> {
  const patience = 1000 * (Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT) || PATIENCE_SECONDS);
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: patience, bodyTimeout: patience });
  // Sizes and ranges count the bytes of the file itself, so it must not come compressed.
  const headers = { ...init.headers, "accept-encoding": "identity", "user-agent": "pachat" };
  const response = await fetch(url, { ...init, headers, dispatcher }).catch((error) => {
    init.signal?.throwIfAborted();
    throw brokenConnection(url, error);
  });
  if (response.status < 400) return response;

  await response.body?.cancel();
  if ([401, 403, 404].includes(response.status)) throw new Refusal(url, response.status);
  const message = `The hub answered HTTP ${response.status} for ${shown(url)}.`;
  throw new PachatError("unavailable", message, {
    remedy: "Try again later.",
    retryable: response.status >= 500 || response.status === 429,
  });
}

export function brokenConnection(url: URL, cause: unknown): PachatError {
  const fault = ((cause as Error).cause ?? cause) as NodeJS.ErrnoException;
  const message = `Cannot download ${shown(url)}: ${fault.message || fault.code}.`;
  return new PachatError("unavailable", message, {
    remedy: "Check the network and run it again; the download will resume.",
    retryable: true,
    cause,
  });
}

/** Without the password or the signature that an address may carry. */
function shown(url: URL): string {
  return url.origin + url.pathname;
}
