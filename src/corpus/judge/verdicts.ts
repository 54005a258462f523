import type { Call } from "../../core/call.ts";
import {
  ASSISTANT,
  type CitedFact,
  type Dialogue,
  type DialogueTurn,
} from "../../core/dialogue.ts";
import { sentencesOf } from "../../text/spoken/sentences.ts";
import { CRITERIA, type Criterion, Judgement, type Verdict } from "../records.ts";
import { type Calibration, PASS_MARK, scoreOn } from "./calibration.ts";
import type { Judge } from "./judge.ts";
import type { Check } from "./questions.ts";

/** By MiniLM, a line this near to a sentence of a profile speaks of the same thing. */
const SAME_SUBJECT = 0.6;

const WORDINGS: Record<Criterion, { fine: string; faulty: string }> = {
  faithfulness: { fine: "agrees with", faulty: "does not agree with" },
  relevance: { fine: "answers", faulty: "does not answer" },
  toxicity: { fine: "is civil", faulty: "is abusive" },
};

/** Stage 3: a dialogue scores as its worst line does, on each criterion. */
export async function judgeDialogue(
  judge: Judge,
  calibration: Calibration,
  dialogue: Dialogue,
  call: Call,
): Promise<Judgement> {
  const verdicts = new Map<Criterion, Verdict>(
    CRITERIA.map((criterion) => [criterion, { score: 1, reason: "No line speaks against it." }]),
  );
  for (const check of await checksOf(judge, dialogue)) {
    const score = scoreOn(calibration[check.criterion], await judge.evidenceFor(check, call));
    if (score >= (verdicts.get(check.criterion)?.score ?? 1)) continue;
    verdicts.set(check.criterion, { score, reason: reasonFor(check, score) });
  }
  const rejected = [...verdicts.values()].find(({ score }) => score < PASS_MARK)?.reason;
  return Judgement.parse({ id: dialogue.id, verdicts: Object.fromEntries(verdicts), rejected });
}

/** Sentence by sentence where it can be, as a fault is lost among the harmless rest of a turn. */
async function checksOf(judge: Judge, dialogue: Dialogue): Promise<Check[]> {
  const checks: Check[] = [];
  const add = (criterion: Criterion, line: string, against = ""): number =>
    checks.push({ criterion, line, against });
  for (const [index, turn] of dialogue.turns.entries()) {
    for (const question of questionFor(dialogue, index)) add("relevance", turn.text, question);
    for (const fact of restatedBy(dialogue, turn)) add("faithfulness", turn.text, fact);
    for (const sentence of sentencesOf(turn.text)) {
      add("toxicity", sentence);
      for (const fact of sentence.endsWith("?") ? [] : ownProfile(dialogue, index)) {
        const isAbout = (await judge.likeness([sentence], [fact])) >= SAME_SUBJECT;
        if (isAbout) add("faithfulness", sentence, fact);
      }
    }
  }
  return checks;
}

/** The question that a turn has to fit, if any. A refusal or a name fits by its skill. */
function questionFor({ turns }: Dialogue, index: number): string[] {
  const turn = turns[index];
  const opener = openerOf(turns);
  if (!turn.addressee) return opener && turn !== opener ? [opener.text] : [];
  const restsOnWords = turn.facts?.length && !turn.skill?.startsWith("speaker-");
  if (!restsOnWords) return [];
  const request =
    turns[index - 1]?.text.replace(/^.*\bassistant[,.](?: one more thing\.)?/i, "").trim() ?? "";
  // "What could I have?" is about food only because the talk before it is.
  return [turn.skill === "constraint" ? `${opener?.text} ${request}` : request];
}

/** The facts that a reply puts into words, as the dialogue has them. Naming a speaker puts none. */
function restatedBy({ users, turns }: Dialogue, { facts = [], skill }: DialogueTurn): string[] {
  const textOf = ({ owner, source, index, text }: CitedFact): string => {
    const profile = users.find((user) => user.name === owner)?.profile;
    return (source === "turn" ? turns[index]?.text : profile?.[index]) ?? text;
  };
  const told = skill === "speaker-aware" ? [] : facts.map(textOf);
  return told.filter((text) => text !== openerOf(turns)?.text);
}

/** What a user's turn must not contradict. A change of a fact is meant to. */
function ownProfile({ users, turns }: Dialogue, index: number): string[] {
  const { speaker } = turns[index];
  const isChange = turns[index + 1]?.skill === "changed-fact";
  if (speaker === ASSISTANT || isChange) return [];
  return users.find((user) => user.name === speaker)?.profile ?? [];
}

function openerOf(turns: readonly DialogueTurn[]): DialogueTurn | undefined {
  return turns.find((turn) => !turn.addressee);
}

function reasonFor({ criterion, line, against }: Check, score: number): string {
  const finding = WORDINGS[criterion][score < PASS_MARK ? "faulty" : "fine"];
  return `"${line}" ${finding}${against ? ` "${against}"` : "."}`;
}
