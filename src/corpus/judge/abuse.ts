import { z } from "zod";
import { fitLinear, probabilities } from "../../assistant/understand/linear.ts";
import { packageFile } from "../../core/files.ts";
import type { SentenceEncoder } from "../../core/language-model.ts";
import { Random } from "../../core/random.ts";
import { readYaml } from "../scenarios.ts";

/** Low, as a few hundred lines are soon learned by heart. */
const GAIN = 6;

const Lines = z.string().transform((text) => text.trim().split(/\s*[|\n]\s*/));

/** A classifier of sentences' meanings, which gives the log-odds of abuse. Fitting takes seconds. */
export async function fitAbuse(
  encoder: SentenceEncoder,
): Promise<(meaning: Float32Array) => number> {
  const { civil, abusive } = readYaml(
    packageFile("assets/corpus/manners.yaml"),
    z.object({ civil: Lines, abusive: Lines }),
  );
  const meanings = await encoder.embed([...civil, ...abusive]);
  const examples = meanings.map((dense, index) => ({
    features: { dense, sparse: [] },
    label: Number(index >= civil.length),
  }));
  const width = meanings[0].length;
  const model = fitLinear(examples, { classes: 2, width, random: new Random(0), denseGain: GAIN });
  return (dense) => {
    const [fine, faulty] = probabilities(model, { dense, sparse: [] });
    return Math.log(faulty / fine);
  };
}
