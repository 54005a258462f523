// Fits the classifier behind `understand`, and reports its recall on wordings that it has not seen.
import { saveFitted } from "../src/assistant/understand/classifier.ts";
import { type Example, fitClassifier, loadExamples } from "../src/assistant/understand/fit.ts";
import { classifierOf } from "../src/assistant/understand/meaning.ts";
import { printTable } from "../src/cli/output.ts";
import { groupBy, range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { openModels } from "../src/models/open-models.ts";

const FOLDS = 5;
const OUTPUTS = ["act", "topic", "confided", "doubtful", "correction", "aside"] as const;

interface Outcome {
  label: string;
  right: boolean;
}

/** Each example is judged by a classifier that was fitted without it. */
function crossValidate(examples: Example[]): Outcome[] {
  const foldOf = (example: Example): number => new Random("fold", example.text).below(FOLDS);
  return range(FOLDS).flatMap((fold) => {
    const classify = classifierOf(fitClassifier(examples.filter((one) => foldOf(one) !== fold)));
    const unseen = examples.filter((example) => foldOf(example) === fold);
    return unseen.flatMap(({ text, labels, wordings: [{ embedding, cues }] }) => {
      const meaning = classify(text, embedding, () => cues);
      const wanted = { ...labels, doubtful: labels.confided };
      return OUTPUTS.filter((output) => wanted[output] !== undefined).flatMap((output) => {
        const right = meaning[output] === wanted[output];
        return [output, `${output}: ${wanted[output]}`].map((label) => ({ label, right }));
      });
    });
  });
}

const models = openModels();
const examples = await loadExamples(await models.sentenceEncoder());
await models.close();
await saveFitted(fitClassifier(examples));

const rows = [...groupBy(crossValidate(examples), ({ label }) => label)].map(([label, all]) => {
  const recall = all.filter(({ right }) => right).length / all.length;
  return [label, String(all.length), `${(100 * recall).toFixed(1)}%`];
});
printTable([["label", "examples", "recall"], ...rows.sort()]);
