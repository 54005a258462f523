import { type Audio, SAMPLE_RATE } from "../../core/audio.ts";
import type { Call } from "../../core/call.ts";
import { chunked, range, runsOf } from "../../core/lists.ts";
import type { LocalActivity, Segmenter } from "../../core/speakers.ts";
import { rowOf, stackRows, type Tensor } from "../../nn/tensor.ts";
import type { ModelContext } from "../context.ts";

const REPOSITORY = "onnx-community/pyannote-segmentation-3.0";

/** The voices that talk in each of the model's classes: nobody, one, or two at once. */
const POWERSET = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2]];
const VOICES = 3;

/** The stride and the receptive field of its convolutions, in samples. */
const FRAME = { step: 270, width: 991 };

/** Its recurrent layers are faster on a batch. More windows gain nothing, and take 25 MB each. */
const WINDOWS_PER_CALL = 4;

/** pyannote's segmentation-3.0, as it is published. */
export async function loadSegmenter({ hub, runtime }: ModelContext): Promise<Segmenter> {
  const path = await hub.file(REPOSITORY, "onnx/model.onnx");
  const network = runtime.loadFile<{ logits: Tensor }>(path, { spread: true });

  async function segmentBatch(windows: Audio[], call?: Call): Promise<LocalActivity[]> {
    const rows = windows.map(({ samples }) => samples);
    const { logits } = await network.run(
      { input_values: stackRows(rows, [1, rows[0].length]) },
      call,
    );
    return windows.map((_, index) => fromPowerset(rowOf(logits, index)));
  }

  return {
    windowSeconds: 10,
    frameSeconds: FRAME.step / SAMPLE_RATE,
    firstFrame: FRAME.width / 2 / SAMPLE_RATE,
    async segment(windows, call) {
      const sameLength = runsOf(windows, ([a], b) => a.samples.length !== b.samples.length);
      const batches = sameLength.flatMap((run) => chunked(run, WINDOWS_PER_CALL));
      return (await Promise.all(batches.map((batch) => segmentBatch(batch, call)))).flat();
    },
  };
}

function fromPowerset(logProbabilities: Float32Array): LocalActivity {
  const frames = logProbabilities.length / POWERSET.length;
  const voices = range(VOICES).map(() => new Float32Array(frames));
  const speech = new Float32Array(frames);
  for (let frame = 0; frame < frames; frame++) {
    for (let set = 1; set < POWERSET.length; set++) {
      const probability = Math.exp(logProbabilities[frame * POWERSET.length + set]);
      speech[frame] += probability;
      for (const voice of POWERSET[set]) voices[voice][frame] += probability;
    }
  }
  return { voices, speech };
}
