import { stat } from "node:fs/promises";
import { explain, PachatError } from "../../core/errors.ts";
import { isCutOff } from "./cut-off.ts";

/** Refuses what cannot be a recording, and says whether the file is shorter than it claims. */
export async function inspectFile(path: string, name: string): Promise<{ cutOff: boolean }> {
  try {
    const status = await stat(path);
    // Reading a pipe or a device could wait for ever. A folder fails below, with its own message.
    if (!status.isFile() && !status.isDirectory()) {
      throw new PachatError("bad-input", `${name} is a pipe or a device.`, {
        remedy: "Save the recording to a file first.",
      });
    }
    const cutOff = await isCutOff(path, status.size);
    if (status.size === 0) throw new PachatError("bad-input", `${name} is empty.`);
    return { cutOff };
  } catch (error) {
    throw explain(error, name);
  }
}
