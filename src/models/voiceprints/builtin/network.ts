import { KALDI } from "../../../audio/filterbank.ts";
import { normalised, type Parameter } from "../../../nn/layers.ts";
import type { Value } from "../../../nn/value.ts";
import { FEATURES } from "./features.ts";

/**
 * A voiceprint is two views, each from a network of its own. `voice` is deaf to the colour that a
 * microphone and a room give all sound. `setting` hears it, which helps within one recording.
 */
export const VIEWS = ["voice", "setting"] as const;
export type View = (typeof VIEWS)[number];
export const VIEW_LENGTH = 128;

const WIDTH = 192;
const DETECTORS = 384;
/** How many steps back each layer of context looks. A step is two frames, or 30 ms. */
const DELAYS = [1, 2];

export const POOLED = 2 * DETECTORS;
export const STATISTICS = POOLED + FEATURES;

export interface Statistics {
  /** [clips, POOLED]: how strongly each detector fired. */
  pooled: Value;
  /** [clips, STATISTICS]: that, and the mean frame. */
  all: Value;
}

/**
 * A small time-delay network with statistics pooling (Snyder et al. 2018), over the frames of
 * `clips` clips, [clips, frames, FEATURES].
 */
export function voiceStatistics(
  view: View,
  frames: Value,
  clips: number,
  parameter: Parameter,
): Statistics {
  const dense = (x: Value, name: string, inputs: number, outputs: number): Value =>
    x.matmul(parameter(name, [inputs, outputs], { deviation: 0.6 / Math.sqrt(inputs) }));
  const biased = (x: Value, name: string, width: number): Value =>
    x.add(parameter(name, [1, width], {}).op("Expand", [x.shape()]));

  const steps = inPairs(view === "voice" ? withoutColour(frames) : frames).reshape(
    -1,
    2 * FEATURES,
  );
  let x = normalised(
    relu(biased(dense(steps, "input", 2 * FEATURES, WIDTH), "bias", WIDTH)),
    WIDTH,
  );
  for (const [layer, delay] of DELAYS.entries()) {
    const now = dense(x, `context.${layer}.now`, WIDTH, WIDTH);
    const before = delayed(dense(x, `context.${layer}.before`, WIDTH, WIDTH), clips, delay);
    x = normalised(x.add(relu(now.add(before))), WIDTH);
  }
  const detections = relu(dense(x, "detectors", WIDTH, DETECTORS));
  const pooled = overTime(detections.reshape(clips, -1, DETECTORS));
  return { pooled, all: pooled.concat(-1, frames.mean(1).reshape(clips, -1)) };
}

/** Less the mean of each band. Pitch stays as it is. */
function withoutColour(frames: Value): Value {
  const bands = frames.graph.constant(new Float32Array(FEATURES).fill(1, 0, KALDI.bands));
  return frames.sub(frames.mean(1).mul(bands));
}

function inPairs(frames: Value): Value {
  const everyOther = (start: number, end: number): Value =>
    frames.op(
      "Slice",
      [start, end, 1, 2].map((n) => frames.graph.integers(n)),
    );
  return everyOther(0, -1).concat(-1, everyOther(1, 2 ** 31));
}

function relu(x: Value): Value {
  const y = x.op("Relu");
  y.derivative = { input: x, backward: (gradient) => gradient.mul(y.op("Sign")) };
  return y;
}

/** Each clip's steps, later by `delay`. The last ones wrap around to the start. */
function delayed(x: Value, clips: number, delay: number): Value {
  const steps = x.reshape(clips, -1, WIDTH);
  const y = steps
    .slice(1, -delay)
    .concat(1, steps.slice(1, 0, -delay))
    .reshape(-1, WIDTH);
  y.derivative = { input: x, backward: (gradient) => delayed(gradient, clips, -delay) };
  return y;
}

/** The mean and the root mean square over time, side by side. */
function overTime(x: Value): Value {
  const rootMeanSquare = x.mul(x).mean(1).add(1e-4).op("Sqrt");
  const y = x.mean(1).concat(-1, rootMeanSquare).reshape(-1, POOLED);
  const backward = (gradient: Value): Value => {
    const perStep = gradient.reshape(0, 1, -1).div(x.shape(1, 2).cast("float32"));
    const [ofMean, ofRoot] = perStep.split(-1, DETECTORS, DETECTORS);
    return x.mul(ofRoot.div(rootMeanSquare)).add(ofMean);
  };
  y.derivative = { input: x, backward };
  return y;
}
