import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { packageFile } from "../../core/files.ts";
import type { SentenceEncoder } from "../../core/language-model.ts";
import { groupBy } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { readText } from "../../formats/text-file.ts";
import { cuesOf, type Fitted, featuresBy, type Sentence } from "./classifier.ts";
import { fitDiscretion } from "./discretion.ts";
import { HEAD_NAMES, HEADS, type Head } from "./labels.ts";
import { fitLinear } from "./linear.ts";

type Labels = { [Name in Head]?: (typeof HEADS)[Name][number] } & { confided?: boolean };

export interface Example {
  text: string;
  labels: Labels;
  /** As it is written, and as it might be said or typed. */
  wordings: Sentence[];
}

const EXAMPLES_FOLDER = "assets/assistant/examples";
/** A cue that only one example has teaches nothing about others. */
const MIN_EXAMPLES_PER_CUE = 2;

/** A topic is a matter of meaning, and a correction one of wording. */
const DENSE_GAINS: Record<Head, number> = { act: 12, topic: 30, correction: 3, aside: 6 };

const NAMES = `Anna Ben Carlos Dina Eli Fatima George Hana Ivan Jade Kofi Lucy Mateo Noor Owen Petra
  Quinn Rosa Sanjay Tess Uma Victor Wendy Yusuf Zoe Arthur Bea Chen Dmitri Ingrid`.split(/\s+/);
const LEAD_INS = [
  "Oh,",
  "So,",
  "Um,",
  "Okay,",
  "Hey,",
  "Right,",
  "Well,",
  "And",
  "By the way,",
  "Sorry,",
];

/** Reads the model-written examples, and embeds each in two wordings. */
export async function loadExamples(encoder: SentenceEncoder): Promise<Example[]> {
  const folder = packageFile(EXAMPLES_FOLDER);
  const groups: { labels: Labels; texts: string }[] = readdirSync(folder)
    .sort()
    .flatMap((file) => parse(readText(join(folder, file))));
  const examples = groups.flatMap(({ labels, texts }) =>
    texts
      .trim()
      .split("\n")
      .map((text) => ({ text, labels: withImplied(labels) })),
  );
  const texts = examples.flatMap(({ text }) => twoWordings(text));
  const embeddings = await encoder.embed(texts);
  const names = new Set(NAMES.map((name) => name.toLowerCase()));
  const sentences = texts.map((text, n) => ({
    embedding: embeddings[n],
    cues: cuesOf(text, names),
  }));
  return examples.map((example, n) => ({
    ...example,
    wordings: sentences.slice(2 * n, 2 * n + 2),
  }));
}

export function fitClassifier(examples: readonly Example[]): Fitted {
  // So an example that only says whether it is confided leaves the linear heads as they are.
  const headed = examples.filter(({ labels }) => HEAD_NAMES.some((head) => head in labels));
  const cues = headed.flatMap(({ wordings }) => [...new Set(wordings.flatMap((one) => one.cues))]);
  const vocabulary = [...groupBy(cues, (cue) => cue)]
    .filter(([, uses]) => uses.length >= MIN_EXAMPLES_PER_CUE)
    .map(([cue]) => cue);
  const width = examples[0].wordings[0].embedding.length + vocabulary.length;
  const features = featuresBy(vocabulary);

  const heads = HEAD_NAMES.map((head) => {
    const classes: readonly unknown[] = HEADS[head];
    const labelled = examples.flatMap(({ labels, wordings }) => {
      const label = classes.indexOf(labels[head]);
      return label < 0 ? [] : wordings.map((wording) => ({ features: features(wording), label }));
    });
    return [
      head,
      fitLinear(labelled, {
        classes: classes.length,
        width,
        random: new Random(head),
        denseGain: DENSE_GAINS[head],
      }),
    ];
  });
  const judged = examples.flatMap(({ labels: { confided }, wordings: [written] }) =>
    confided === undefined ? [] : [{ features: features(written), label: Number(confided) }],
  );
  const discretion = fitDiscretion(judged, new Random("confided"));
  return { vocabulary, heads: Object.fromEntries(heads), discretion };
}

/** Small talk and statements may be meant for anyone, so they say nothing about `aside`. */
function withImplied(labels: Labels): Labels {
  if (labels.act === "statement") return { correction: false, ...labels };
  return !labels.act || labels.act === "chat" ? labels : { aside: false, ...labels };
}

function twoWordings(template: string): string[] {
  const random = new Random(template);
  const named = (): string => template.replaceAll("{name}", () => random.pick(NAMES));
  const loose = `${random.pick(LEAD_INS)} ${named()}`;
  const bare = named().replace(/[.,?!]/g, "");
  return [named(), random.pick([loose, bare])];
}
