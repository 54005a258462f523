import { once } from "node:events";
import type { Command } from "commander";
import type { AssistantOptions } from "../../assistant/assistant.ts";
import { PachatError } from "../../core/errors.ts";
import type { ModelSettings } from "../../models/settings.ts";
import { inUrl, isLoopback } from "../../server/addresses.ts";
import { DEFAULT_LIMITS } from "../../server/limits.ts";
import type { RunningServer, ServerOptions } from "../../server/server.ts";
import { addAssistantOptions } from "../assistant-options.ts";
import { addModelOptions, withModels } from "../model-options.ts";
import { printJson, printTable } from "../output.ts";
import { decimalNumber, wholeNumber } from "../parsers.ts";
import { terminal } from "../terminal.ts";

interface Options extends ModelSettings, AssistantOptions {
  host: string;
  port: number;
  allowedHost?: string[];
  tlsCert?: string;
  tlsKey?: string;
  wyomingPort?: number;
  wyomingHost?: string;
  wyomingAllow?: string[];
  maxUploadMb: number;
  maxMinutes: number;
  maxQueue: number;
  maxConnections: number;
  lazy?: boolean;
  json?: boolean;
}

const DEFAULT_PORT = 8765;
const port = wholeNumber(0, 65_535);

export function define(command: Command): void {
  addAssistantOptions(command)
    .option("--port <port>", "0 picks a free one", port, DEFAULT_PORT)
    .option("--lazy", "load each model on first use, not at the start")
    .option("--json", "print the addresses and tokens as JSON")
    .optionsGroup("Other devices:")
    .option("--host <address>", "where to listen; 0.0.0.0 is everywhere", "127.0.0.1")
    .option("--allowed-host <names...>", "names under which the server is reached", commaList)
    .option("--tls-cert <file>", "certificate in PEM: a phone's microphone needs HTTPS")
    .option("--tls-key <file>", "its private key in PEM")
    .optionsGroup("Home Assistant:")
    .option("--wyoming-port <port>", "serve Wyoming, which has no authentication", port)
    .option("--wyoming-host <address>", "where Wyoming listens; --host by default")
    .option("--wyoming-allow <addresses...>", "addresses or ranges that it answers", commaList)
    .optionsGroup("Limits:")
    .option(
      "--max-upload-mb <size>",
      "of one upload, in MiB",
      decimalNumber(0.001),
      DEFAULT_LIMITS.uploadMb,
    )
    .option(
      "--max-minutes <length>",
      "of one recording",
      decimalNumber(0.001),
      DEFAULT_LIMITS.minutes,
    )
    .option("--max-queue <count>", "requests in each queue", wholeNumber(1), DEFAULT_LIMITS.queue)
    .option(
      "--max-connections <count>",
      "to each port",
      wholeNumber(1),
      DEFAULT_LIMITS.connections,
    );
  addModelOptions(command).action(serve);
}

function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...(text.match(/[^\s,]+/g) ?? [])];
}

async function serve(options: Options): Promise<void> {
  const settings = serverOptionsOf(options);
  const { startServer } = await import("../../server/server.ts");
  await withModels(options, async (models, signal) => {
    const server = await startServer(models, settings);
    announce(server, settings, options.json);
    if (!options.lazy) server.warmUp();
    if (!signal.aborted) await once(signal, "abort");
    terminal.onNotice("Finishing what is running. Press Ctrl-C again to stop at once.");
    await server.close();
  });
}

function serverOptionsOf(options: Options): ServerOptions {
  const { host, tlsCert: cert, tlsKey: key, wyomingPort, wyomingHost, wyomingAllow } = options;
  if (!cert !== !key) throw new PachatError("usage", "--tls-cert and --tls-key go together.");
  if (wyomingPort === undefined && (wyomingHost || wyomingAllow)) {
    throw new PachatError("usage", "--wyoming-host and --wyoming-allow need --wyoming-port.");
  }
  return {
    host,
    port: options.port,
    allowedHosts: options.allowedHost ?? [],
    tls: cert && key ? { cert, key } : undefined,
    wyoming:
      wyomingPort === undefined
        ? undefined
        : { host: wyomingHost ?? host, port: wyomingPort, allow: wyomingAllow ?? [] },
    limits: {
      uploadMb: options.maxUploadMb,
      minutes: options.maxMinutes,
      queue: options.maxQueue,
      connections: options.maxConnections,
    },
    assistant: { name: options.name, sharePrivate: options.sharePrivate },
    onNotice: terminal.onNotice,
  };
}

function announce(server: RunningServer, settings: ServerOptions, asJson = false): void {
  const { host, allowedHosts, tls, wyoming } = settings;
  const everywhere = host === "0.0.0.0" || host === "::";
  const name = everywhere ? (allowedHosts[0] ?? "localhost") : host;
  const url = `${tls ? "https" : "http"}://${inUrl(name)}:${server.port}`;
  const wyomingUrl = wyoming && `tcp://${inUrl(wyoming.host)}:${server.wyomingPort}`;
  if (!tls && !isLoopback(host)) {
    terminal.onNotice("Without --tls-cert, tokens and audio cross the network unencrypted.");
  }
  if (asJson) printJson({ url, tokens: server.tokens, wyoming: wyomingUrl });
  else {
    printTable([
      ["Page, as the owner", `${url}/#token=${server.tokens.owner}`],
      ["Page, only to talk and transcribe", `${url}/#token=${server.tokens.talk}`],
      ["OpenAI base URL (a token is the key)", `${url}/v1`],
      ...(wyomingUrl ? [["Wyoming", wyomingUrl]] : []),
    ]);
  }
}
