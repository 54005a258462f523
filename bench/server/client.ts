import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packageFile } from "../../src/core/files.ts";
import { decodeEvents, encodeEvent, type WyomingEvent } from "../../src/server/wyoming/framing.ts";

export const CLI = packageFile("dist/cli.js");
export const MODEL_FLAGS = ["--model", "base", "--speaker-model", "builtin"];

export interface Client {
  /** Posts `body` as a form or as JSON, or gets `path`, and gives the whole response. */
  call(path: string, body?: object, request?: RequestInit): Promise<string>;
  /** Sends Wyoming events, and reads until one of type `last`. */
  wyoming(events: WyomingEvent[], last: string): Promise<WyomingEvent>;
  socketUrl: string;
  headers: Record<string, string>;
  megabytes(): number;
  stop(): Promise<void>;
}

/** Starts `pachat serve` on loopback, with the example family enrolled. */
export async function startServer(): Promise<Client> {
  const home = mkdtempSync(join(tmpdir(), "pachat-bench-"));
  const env = { ...process.env, PACHAT_HOME: home, PACHAT_SPEAKER_MODEL: "builtin" };
  const household = packageFile("examples/family/household.yaml");
  execFileSync(process.execPath, [CLI, "people", "import", household], { env });
  const flags = ["--port", "0", "--wyoming-port", "0", "--json", "--lazy", ...MODEL_FLAGS];
  const child = spawn(process.execPath, [CLI, "serve", ...flags], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const { url, tokens, wyoming } = JSON.parse(line);
  const headers = { authorization: `Bearer ${tokens.owner}` };

  return {
    socketUrl: `${url.replace("http", "ws")}/api/talk?always=true`,
    headers,
    async call(path, body, request) {
      const isForm = body instanceof FormData;
      const response = await fetch(url + path, {
        method: body ? "POST" : "GET",
        headers: isForm ? headers : { ...headers, "content-type": "application/json" },
        body: isForm ? body : JSON.stringify(body),
        ...request,
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.text();
    },
    async wyoming(events, last) {
      const socket = connect(Number(new URL(wyoming).port), "127.0.0.1");
      socket.write(Buffer.concat(events.map(encodeEvent)));
      for await (const event of decodeEvents(socket)) {
        if (event.type !== last) continue;
        socket.end();
        return event;
      }
      throw new Error(`Wyoming sent no ${last}.`);
    },
    megabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024,
    async stop() {
      child.kill();
      await once(child, "exit");
      rmSync(home, { recursive: true });
    },
  };
}

export function formOf(fields: Record<string, string | Uint8Array>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    form.append(name, typeof value === "string" ? value : new File([Buffer.from(value)], name));
  }
  return form;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
