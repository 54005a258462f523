import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { PachatError } from "../../core/errors.ts";
import { bytesOf, MAX_JSON_MB } from "../limits.ts";
import type { RequestContext } from "./context.ts";

const limitBody = bodyLimit({
  maxSize: bytesOf(MAX_JSON_MB),
  onError: () => {
    throw new PachatError("too-large", `The request is larger than ${MAX_JSON_MB} MiB.`);
  },
});

export const limitJson: MiddlewareHandler = (c, next) => {
  // Hono copies a request of unstated length, which fails on the Node adapter's stand-in for one.
  const { url, method, headers, body } = c.req.raw;
  c.req.raw = new Request(url, { method, headers, body, duplex: "half" });
  return limitBody(c, next);
};

export async function receiveJson(c: RequestContext): Promise<unknown> {
  try {
    return await c.req.json();
  } catch (cause) {
    throw new PachatError("bad-input", "The request's body is not JSON.", { cause });
  }
}
