import { type Command, Option } from "commander";
import type { ModelSettings } from "../../models/settings.ts";
import { TRAINING_DEFAULTS as DEFAULTS } from "../../train/adapter/settings.ts";
import type { TrainAdapterOptions } from "../../train/adapter/train.ts";
import { addModelOptions, withModels } from "../model-options.ts";
import { print, printJson } from "../output.ts";
import { decimalNumber, wholeNumber } from "../parsers.ts";
import { takesOption } from "../takes-option.ts";
import { terminal } from "../terminal.ts";

type Options = TrainAdapterOptions & ModelSettings & { json?: boolean };

export function define(command: Command): void {
  const count = wholeNumber(1);
  const precision = new Option("--precision <type>", "of the frozen weights")
    .choices(["int8", "float32"])
    .default(DEFAULTS.precision);
  command
    .option("--corpus <folder>", "dialogues that `pachat corpus` wrote")
    .option("--examples <file>", "instead of a corpus: JSON Lines of {messages}, the reply last")
    .requiredOption("--output-dir <folder>", "where the adapter goes; a run found there is resumed")
    .addOption(takesOption().default(DEFAULTS.takes, "speech"))
    .option("--steps <count>", "updates to make", count, DEFAULTS.steps)
    .option("--start <adapter>", "go on from this adapter instead of random weights")
    .option("--dialogues <count>", "use only so many training dialogues", count)
    .option("--align <manifests...>", "first align speech to text on these recordings")
    .option("--align-steps <count>", "updates of that first stage", count, DEFAULTS.alignSteps)
    .option(
      "--drill-steps <count>",
      "updates that teach it to name voices and take dictation",
      wholeNumber(),
      DEFAULTS.drillSteps,
    )
    .option("--voices <manifest>", "more speakers for it to name")
    .option("--learning-rate <rate>", "at its peak", decimalNumber(), DEFAULTS.learningRate)
    .option(
      "--batch-tokens <count>",
      "tokens in a batch",
      wholeNumber(1, 4096),
      DEFAULTS.batchTokens,
    )
    .option("--accumulate <count>", "batches in a step", count, DEFAULTS.accumulate)
    .option("--validate-every <count>", "steps between validations", count, DEFAULTS.validateEvery)
    .option("--rank <count>", "LoRA's rank", wholeNumber(1, 256), DEFAULTS.rank)
    .option("--alpha <number>", "LoRA's alpha", decimalNumber(), DEFAULTS.alpha)
    .option("--layers <count>", "layers that get LoRA, from the top; all by default", count)
    .addOption(precision)
    .option(
      "--seed <number>",
      "of the first weights and the order of batches",
      wholeNumber(),
      DEFAULTS.seed,
    )
    .option("--json", "print the result as JSON");
  addModelOptions(command, "llm", "model", "speakerModel").action(run);
}

async function run(options: Options): Promise<void> {
  const { trainAdapter } = await import("../../train/adapter/train.ts");
  const log = await withModels(options, (models, signal) =>
    trainAdapter(models, { ...options, ...terminal, signal }),
  );
  const validated = log.filter((row) => row.validation_loss !== undefined);
  const [best] = validated.sort((a, b) => Number(a.validation_loss) - Number(b.validation_loss));
  const { step, loss, validation_loss } = best ?? log[log.length - 1];
  if (options.json) return printJson({ adapter: options.outputDir, step, loss, validation_loss });
  const figure = best
    ? `validation loss ${validation_loss?.toFixed(3)}`
    : `loss ${loss.toFixed(3)}`;
  print(`${options.outputDir} holds the adapter of step ${step}, with ${figure}.`);
}
