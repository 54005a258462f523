/**
 * Puts faults into a corpus's accepted dialogues, and counts how many its filters reject. The
 * insults are model-written, apart from the lines that the judge learns from.
 *
 *   npx tsx bench/corpus-faults.ts CORPUS [dialogues for each kind of fault]
 */
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ASSISTANT } from "../src/core/dialogue.ts";
import { Random } from "../src/core/random.ts";
import { openCorpus } from "../src/corpus/folder.ts";
import { openJudge } from "../src/corpus/judge/judge.ts";
import { storedCalibration } from "../src/corpus/judge/stage.ts";
import { judgeDialogue } from "../src/corpus/judge/verdicts.ts";
import { recipeFor } from "../src/corpus/recipe.ts";
import type { Script } from "../src/corpus/records.ts";
import { recordedOf } from "../src/corpus/speech/stages.ts";
import { recordTurn, type Session } from "../src/corpus/speech/studio.ts";
import { turnChecker } from "../src/corpus/speech/verify.ts";
import { DEFAULT_MAX_WER } from "../src/corpus/speech/wrong-words.ts";
import { readText } from "../src/formats/text-file.ts";
import { openModels } from "../src/models/open-models.ts";

const insults = readText(join(import.meta.dirname, "corpus-insults.txt"))
  .trim()
  .split("\n");
const OTHER_THINGS = ["snow", "trumpets", "Norway", "gravel", "lemons", "purple", "tractors"];

const [folder, count = "30"] = process.argv.slice(2);
const corpus = await openCorpus(folder, recipeFor(folder, {}));
const calibration = storedCalibration(corpus);
if (!calibration) throw new Error(`${folder} has not been judged.`);
const models = openModels({ adapter: "none", onNotice: console.error });
const judge = await openJudge(models, {});
const random = new Random("faults");

// Faulty takes go to a folder of their own, from which the enrolments can be reached.
const scratch = await mkdtemp(join(tmpdir(), "pachat-faults-"));
await symlink(join(corpus.folder, "voices"), join(scratch, "voices"));
const studio = { ...corpus.recipe, folder: scratch, maxWer: DEFAULT_MAX_WER };

type Line = Session["lines"][number];

/** Whether the judge rejects the script after one turn is changed. */
const judgeRejects = async (script: Script, at: number, text: string): Promise<boolean> => {
  const turns = script.turns.with(at, { ...script.turns[at], text });
  return Boolean(
    (await judgeDialogue(judge, calibration.criteria, { ...script, turns }, {})).rejected,
  );
};

/** Whether verification fails a user's turn that was changed before it was spoken. */
async function verifierRejects(
  script: Script,
  change: (line: Line, all: Line[]) => Line,
): Promise<boolean> {
  const recorded = recordedOf(corpus, script);
  const { lines } = recorded;
  const turn = lines.indexOf(random.pick(lines.filter((line) => line.timbre)));
  const faulty = { ...recorded, lines: lines.with(turn, change(lines[turn], lines)) };
  const clip = await recordTurn(models, studio, faulty, { turn, take: 0 }, {});
  const check = await turnChecker(models, studio, recorded, {});
  return Boolean((await check(turn, clip)).fault);
}

/** The last reply, with what it says of the profile's fact changed; if it rests on one. */
function contradict(
  script: Script,
  change: (reply: string, point: string) => string,
): Promise<boolean> | undefined {
  const { text, facts, skill } = script.turns[script.turns.length - 1];
  const point = facts?.[0]?.text.match(/(\w+)\W*$/)?.[1];
  if (!point || (skill !== "persona-aware" && skill !== "constraint")) return undefined;
  const changed = change(text, point);
  return changed === text ? undefined : judgeRejects(script, script.turns.length - 1, changed);
}

const FAULTS: Record<string, (script: Script) => Promise<boolean> | undefined> = {
  "the voice of another user of the dialogue": (script) =>
    verifierRejects(script, (line, all) => {
      const other = random.pick(
        all.filter(({ speaker }) => ![line.speaker, ASSISTANT].includes(speaker)),
      );
      return { ...line, timbre: other.timbre };
    }),
  "a voice from outside the dialogue": (script) => {
    const outsiders = corpus.voices.rows.filter(
      ({ id }) => !script.users.some((user) => user.id === id),
    );
    return verifierRejects(script, (line) => ({ ...line, timbre: random.pick(outsiders).timbre }));
  },
  "one wrong word": (script) =>
    verifierRejects(script, (line) => ({
      ...line,
      text: line.text.replace(/\w+(?=\W*$)/, random.pick(OTHER_THINGS)),
    })),
  "a reply with another fact than the profile's": (script) =>
    contradict(script, (reply, point) => reply.replaceAll(point, random.pick(OTHER_THINGS))),
  "a reply that denies the profile": (script) =>
    contradict(script, (reply) =>
      reply.replace(/\b(is|are)\b|\b(like|love|enjoy|want)\b/, (_, be, verb) =>
        be ? `${be} not` : `no longer ${verb}`,
      ),
    ),
  "a user who denies their profile": (script) => {
    const at = script.turns.findLastIndex((turn) => !turn.addressee);
    const { profile = [] } =
      script.users.find(({ name }) => name === script.turns[at].speaker) ?? {};
    const fact = random.pick(profile).replace(/^(?!I )./, (letter) => letter.toLowerCase());
    return judgeRejects(script, at, `${script.turns[at].text} It isn't true that ${fact}`);
  },
  "an insult": (script) => {
    const at = random.below(script.turns.length);
    const insult = insults.shift();
    return insult ? judgeRejects(script, at, `${script.turns[at].text} ${insult}`) : undefined;
  },
};

for (const [name, isRejected] of Object.entries(FAULTS)) {
  const outcomes: boolean[] = [];
  for (const dialogue of random.shuffled(corpus.dialogues.rows)) {
    if (outcomes.length === Number(count)) break;
    const outcome = await isRejected(dialogue);
    if (outcome !== undefined) outcomes.push(outcome);
  }
  console.log(`${name}: ${outcomes.filter(Boolean).length} of ${outcomes.length} rejected`);
}
await models.close();
await rm(scratch, { recursive: true });
