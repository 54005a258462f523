import { constants, existsSync } from "node:fs";
import { access, readFile, statfs } from "node:fs/promises";
import { availableParallelism, cpus, totalmem } from "node:os";
import { dirname } from "node:path";
import { explain } from "../core/errors.ts";
import { cacheFolder, homeFolder } from "../core/folders.ts";
import { checkPlatform, platformName } from "../core/platform.ts";
import { hubFolder } from "../models/hub/cache.ts";
import { inventory } from "../models/inventory.ts";
import { SETTING_VARIABLES } from "../models/settings.ts";
import { withModels } from "./model-options.ts";
import { formatBytes } from "./terminal.ts";

export interface Finding {
  subject: string;
  detail: string;
  /** Whether it keeps pachat from working. */
  fault: boolean;
}

/** The instructions that decide how fast the networks run, as Linux names them. */
const SPEED_FEATURES =
  /\b(avx2|fma|avx512f|avx512_vnni|avx_vnni|amx_int8|asimd|asimddp|i8mm|sve)\b/g;

const CHECKS: Record<string, () => string | Promise<string>> = {
  platform() {
    checkPlatform();
    return `${platformName()}, Node.js ${process.versions.node}`;
  },
  CPU: () => `${cpus()[0]?.model.trim() ?? "unknown"}, ${availableParallelism()} cores`,
  async "CPU features"() {
    const listing = await readFile("/proc/cpuinfo", "utf8").catch(() => undefined);
    if (listing === undefined) return "not listed on this system";
    return [...new Set(listing.match(SPEED_FEATURES))].join(" ") || "no wide vector instructions";
  },
  memory: () => formatBytes(totalmem()),
  inference: () =>
    withModels({}, async (models) => {
      const { runtime } = await models.context();
      const signedProducts = await runtime.signedProducts();
      return `ONNX Runtime works, with ${signedProducts ? "signed" : "unsigned"} int8 weights`;
    }),
  async decoding() {
    const { getFFmpegInfo } = await import("node-av/lib");
    return `FFmpeg ${getFFmpegInfo().version}`;
  },
  "people folder": () => describeFolder(homeFolder()),
  "cache folder": () => describeFolder(cacheFolder()),
  "model folder": () => describeFolder(hubFolder()),
  settings() {
    const names = [
      ...Object.values(SETTING_VARIABLES),
      "HF_ENDPOINT",
      "HF_HUB_OFFLINE",
      "HF_TOKEN",
    ];
    // Only the names: the report gets pasted into bug trackers, and values may hold passwords.
    return names.filter((name) => process.env[name]).join(" ") || "the defaults";
  },
  async microphone() {
    const { checkMicrophone } = await import("../audio/devices.ts");
    return checkMicrophone().then(() => "found", noDevice);
  },
  async loudspeaker() {
    const { openLoudspeaker } = await import("../audio/devices.ts");
    const opening = openLoudspeaker().then((loudspeaker) => loudspeaker.close());
    return opening.then(() => "found", noDevice);
  },
};

/** What a bug report needs to know about this machine. */
export async function examineMachine(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [subject, check] of Object.entries(CHECKS)) {
    try {
      findings.push({ subject, detail: await check(), fault: false });
    } catch (error) {
      findings.push({ subject, detail: explain(error).message.split("\n")[0], fault: true });
    }
  }
  const models = inventory().map(({ name, status }) => ({
    subject: name,
    detail: status,
    fault: false,
  }));
  return [...findings, ...models];
}

/** A folder that is yet to be made is judged by the nearest one above it. */
async function describeFolder(folder: string): Promise<string> {
  let existing = folder;
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  await access(`${existing}/.`, constants.W_OK);
  const { bavail, bsize } = await statfs(existing);
  return `${folder} (${formatBytes(bavail * bsize)} free)`;
}

function noDevice(): string {
  return "none found; files work without one";
}
