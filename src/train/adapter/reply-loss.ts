import { basename } from "node:path";
import { PachatError } from "../../core/errors.ts";
import type { Adapter, AdapterDesign } from "../../models/adapter/adapter.ts";
import { layerOf, loraName } from "../../models/adapter/lora.ts";
import { soundInputs, soundVectors } from "../../models/adapter/sound-model.ts";
import { type Llama, llamaLogits, type Pass } from "../../models/llama/model.ts";
import { numberOf, placesOf } from "../../models/llama/network.ts";
import { plainAttention } from "../../nn/attention.ts";
import type { Graph, Precision } from "../../nn/graph.ts";
import { integers } from "../../nn/integers.ts";
import type { Parameter } from "../../nn/layers.ts";
import type { Runtime } from "../../nn/runtime.ts";
import type { Tensors } from "../../nn/tensor.ts";
import type { Weight } from "../../nn/weights.ts";
import { Parameters } from "../parameters.ts";
import type { Example, Objective, Outcome } from "./objective.ts";
import { pack } from "./packing.ts";

const HIDDEN = -1e30;

export interface ReplyLossSettings extends AdapterDesign {
  /** How many layers get LoRA, from the top. The backward pass ends below them, if no sound learns. */
  layers: number;
  precision: Precision;
  seed: number;
}

/** PAChat's objective: cross-entropy on the reply's tokens, through the frozen language model. */
export async function replyLoss(
  runtime: Runtime,
  llama: Llama,
  settings: ReplyLossSettings,
): Promise<Objective> {
  const parameters = new Parameters(settings.seed);
  const { base, precision } = settings;
  const options = { name: `${basename(base)}-training`, precision, keepsScratch: true };
  const network = await runtime.load<Outcome>(options, (graph) => {
    const parameter = parameters.on(graph);
    const sounds = settings.sound && soundVectors(graph, settings.sound, parameter);
    const logits = llamaLogits(llama, trainingPass(graph, llama, settings, parameter), sounds);
    const operands = [logits, graph.input("targets", ["wanted"], "int32")];
    const [losses] = graph.ops(2, "SoftmaxCrossEntropyLoss", operands, { reduction: "none" });
    parameters.differentiate(losses, graph.scalar(1));
  });
  await network.warm();
  return {
    parameters,
    run: (batch, call) =>
      network.run({ ...parameters.tensors, ...inputsOf(batch, settings) }, call),
    release: () => network.release(),
  };
}

/** Starts from the weights of `adapter`. What it lacks, such as a Q-Former, stays as it is. */
export function takeOver(parameters: Parameters, adapter: Adapter, scale: number): void {
  const find = (name: string): Weight | undefined =>
    adapter.lora.get(name) ?? adapter.sound?.weights.find(name);
  const fits = (name: string): boolean =>
    `${find(name)?.shape}` === `${parameters.tensors[name]?.shape}`;
  const names = [...adapter.lora.keys(), ...Object.keys(parameters.tensors).filter(find)];
  if (adapter.scale !== scale || !names.every(fits)) {
    throw new PachatError(
      "usage",
      `${adapter.name} has another model, rank, alpha or number of layers.`,
    );
  }
  parameters.assign((name) => find(name)?.read());
}

function trainingPass(
  graph: Graph,
  { config }: Llama,
  { rank, alpha, layers }: ReplyLossSettings,
  parameter: Parameter,
): Pass {
  const repeats = graph.integers(config.heads / config.keyHeads, 1);
  const mask = graph.input("mask", ["steps", "steps"]).op("Tile", [repeats]);
  return {
    positions: graph.input("positions", ["batch", "steps"], "int32"),
    attend: (...operands) => plainAttention(operands, config, mask),
    update(x, module) {
      const { path } = module;
      if (layerOf(path) < config.layers - layers) return undefined;
      const [outputs, inputs] = module.get("weight").shape;
      const a = parameter(loraName(path, "A"), [rank, inputs], { deviation: (3 * inputs) ** -0.5 });
      const b = parameter(loraName(path, "B"), [outputs, rank], {});
      return x.matmulTransposed(a, alpha / rank).matmulTransposed(b);
    },
  };
}

/** Each position sees those before it in its own example, wherever they stand in the pack. */
function inputsOf(batch: readonly Example[], { sound }: AdapterDesign): Tensors {
  const { positions, paths } = pack(batch);
  const steps = positions.length;
  const mask = new Float32Array(steps * steps).fill(HIDDEN);
  const depths = new Array<number>(steps);
  for (const path of paths) {
    for (const [depth, step] of path.entries()) {
      depths[step] = depth;
      for (let before = 0; before <= depth; before++) mask[step * steps + path[before]] = 0;
    }
  }
  const sounds = positions.filter((position) => typeof position !== "number");
  return {
    tokens: integers(positions.map(numberOf), [1, steps]),
    positions: integers(depths, [1, steps]),
    mask: { data: mask, shape: [steps, steps] },
    wanted: integers(batch.flatMap(({ replyAt }, index) => paths[index].slice(replyAt - 1))),
    targets: integers(batch.flatMap((one) => one.positions.slice(one.replyAt).map(numberOf))),
    ...(sound && { ...soundInputs(sounds, sound), places: placesOf(positions, steps) }),
  };
}
