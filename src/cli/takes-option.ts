import { Option } from "commander";
import { MODEL_INPUTS, type ModelInput } from "../core/language-model.ts";
import { listOf } from "./parsers.ts";

const KINDS = new Map<string, ModelInput[]>([
  ["speech", ["speech", "voice"]],
  ["text", ["transcript", "name"]],
  ["both", [...MODEL_INPUTS]],
]);

/** `--takes`: what a model is given of the turn that it answers. */
export function takesOption(): Option {
  const help = `what the model gets of a turn: speech, text, both, or a list of ${MODEL_INPUTS.join(", ")}`;
  return new Option("--takes <kind>", help).argParser(
    (text) => KINDS.get(text.toLowerCase()) ?? listOf(MODEL_INPUTS)(text),
  );
}
