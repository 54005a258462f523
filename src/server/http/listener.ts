import { readFile } from "node:fs/promises";
import { createServer, IncomingMessage, type Server } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { createSecureContext } from "node:tls";
import { createAdaptorServer } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { WebSocketServer } from "ws";
import { explain, PachatError } from "../../core/errors.ts";
import { createApp } from "../app.ts";
import { type Listener, listen, stopListening } from "../listen.ts";
import type { Services } from "../services.ts";
import type { Tokens } from "../tokens.ts";
import type { Env } from "./context.ts";
import { type Exposure, identifyCaller, sameSiteOnly } from "./guards.ts";

type KeyPair<Form> = Record<"cert" | "key", Form>;

export interface HttpOptions extends Exposure {
  port: number;
  tokens: Tokens;
  /** The paths of a certificate and its key, in PEM. */
  tls?: KeyPair<string>;
}

/** In milliseconds. A long upload from a phone needs far more than Node's five minutes. */
const TIMEOUTS = { headersTimeout: 15_000, requestTimeout: 3_600_000, keepAliveTimeout: 15_000 };
/** Half a minute of microphone at 16 kHz, where a client sends a fraction of a second. */
const MAX_SOCKET_MESSAGE_BYTES = 2 ** 20;

/** Java's client asks to upgrade every request to HTTP/2, and must get a plain answer instead. */
class UpgradesOnlyToWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return (
      this.headers.upgrade?.toLowerCase() === "websocket" &&
      /upgrade/i.test(this.headers.connection ?? "")
    );
  }

  set upgrade(_: boolean) {}
}

export async function listenForHttp(services: Services, options: HttpOptions): Promise<Listener> {
  const { connections: limit } = services.limits;
  const open = { connections: 0, requests: 0 };
  const limitConnections: MiddlewareHandler<Env> = (c, next) => {
    if (open.connections <= limit) return next();
    c.header("connection", "close");
    throw new PachatError("busy", `The server has its limit of ${limit} connections.`);
  };
  const guards = [limitConnections, sameSiteOnly(options), identifyCaller(options.tokens, options)];
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_SOCKET_MESSAGE_BYTES });
  const serverOptions = { ...TIMEOUTS, IncomingMessage: UpgradesOnlyToWebSocket };
  const transport = options.tls
    ? {
        createServer: createSecureServer,
        serverOptions: { ...serverOptions, ...(await readTls(options.tls)) },
      }
    : { createServer, serverOptions };
  const server = createAdaptorServer({
    fetch: createApp(services, guards).fetch,
    websocket: { server: sockets },
    // The OpenAI client and the downloader share this process, and need the real `Response`.
    overrideGlobalObjects: false,
    ...transport,
  }) as Server;

  // Past the limit a connection is told so; far past it, it is not accepted at all.
  server.maxConnections = 2 * limit + 16;
  server.on("connection", (socket) => {
    open.connections++;
    socket.once("close", () => open.connections--);
  });
  server.on("request", (_, response) => {
    open.requests++;
    response.once("close", () => open.requests--);
  });

  return {
    port: await listen(server, options.host, options.port),
    close: () =>
      stopListening(server, () => {
        // Browsers open connections ahead of need, and Node does not count those as idle.
        if (open.requests === 0) server.closeAllConnections();
        else server.closeIdleConnections();
      }),
  };
}

async function readTls(paths: KeyPair<string>): Promise<KeyPair<Buffer>> {
  const read = (path: string): Promise<Buffer> =>
    readFile(path).catch((error) => Promise.reject(explain(error, path)));
  const pair = { cert: await read(paths.cert), key: await read(paths.key) };
  try {
    createSecureContext(pair);
  } catch (cause) {
    const message = `${paths.cert} and ${paths.key} are not a certificate and its key in PEM.`;
    throw new PachatError("bad-input", message, { cause });
  }
  return pair;
}
