import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Hub } from "../../src/models/hub/hub.ts";
import { DEFAULT_VOICE } from "../../src/models/settings.ts";
import { piperPathOf } from "../../src/models/voices/names.ts";
import { PIPER_REPOSITORY } from "../../src/models/voices/piper.ts";
import { tempFolder } from "./folders.ts";

/**
 * A `--voice` that is the default one without its randomness, as `repeatable` makes it. It is for
 * tests that listen to replies, whose speech they do not ask for themselves.
 */
export async function steadyVoice() {
  const published = (ending) =>
    new Hub().file(PIPER_REPOSITORY, piperPathOf(DEFAULT_VOICE) + ending);
  const config = JSON.parse(readFileSync(await published(".json"), "utf8"));
  Object.assign(config.inference, { noise_scale: 0, noise_w: 0 });
  const folder = tempFolder({ "voice.onnx.json": JSON.stringify(config) });
  copyFileSync(await published(""), join(folder, "voice.onnx"));
  return folder;
}
