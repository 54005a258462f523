import {
  ASSISTANT,
  type CitedFact,
  type Dialogue,
  type DialogueTurn,
  type Skill,
} from "../../core/dialogue.ts";
import { Random } from "../../core/random.ts";
import { PHRASES } from "../phrases.ts";
import { type Person, STRATEGIES } from "../records.ts";
import type { Scenario } from "../scenarios.ts";
import type { Draft } from "./blanks.ts";
import { PLOTS } from "./plots.ts";
import { constraintOf, Scene } from "./scene.ts";

/** How many users a dialogue has, with small groups the likelier. */
const GROUP_SIZES = [2, 2, 2, 3, 3, 3, 4, 5];
export const MIN_PEOPLE = Math.max(...GROUP_SIZES);

/** The paper's three levels make up two thirds of the corpus. */
const SKILL_WEIGHTS: Record<Skill, number> = {
  "speaker-aware": 2,
  "speaker-understanding": 3,
  "persona-aware": 7,
  remembering: 1,
  "changed-fact": 1,
  constraint: 2,
  stranger: 1,
  declining: 1,
};

/** A turn that is planned, but for its blank. */
export interface Line extends Draft, Omit<DialogueTurn, "text" | "facts" | "audio"> {
  /** The question for the model to answer in the blank. Without one, it repeats `restsOn`'s. */
  cue?: string;
  restsOn?: Omit<CitedFact, "text">;
}

/** All that code decides about a script. */
export interface Outline extends Omit<Dialogue, "turns"> {
  lines: Line[];
  strategy: (typeof STRATEGIES)[number];
  profilesInView: boolean;
}

/** Draws the users, the theme, the skill to be shown and the way of writing. */
export function planOutline(
  id: string,
  scenario: Scenario,
  people: readonly Person[],
  seed: number,
): Outline {
  const random = new Random(seed, "outline", id);
  const cast = random.shuffled(people).slice(0, random.pick(GROUP_SIZES));
  const skills = Object.entries(SKILL_WEIGHTS)
    .flatMap(([skill, weight]): Skill[] => Array(weight).fill(skill))
    .filter((skill) => skill !== "constraint" || cast.some(constraintOf));
  const skill = random.pick(skills);
  const theme = random.pick(scenario.themes);
  const scene = new Scene(random, cast, theme, skill);
  PLOTS[skill](scene);
  return {
    id,
    split: scenario.split,
    scenario: scenario.name,
    theme: skill === "constraint" ? PHRASES.meal.name : theme.name,
    users: random.shuffled(cast).map((person) => ({
      id: person.id,
      name: person.name,
      role: person.role,
      profile: person.profile,
      stranger: person === scene.stranger || undefined,
    })),
    lines: scene.lines,
    strategy: random.pick(STRATEGIES),
    profilesInView: random.pick([true, false]),
  };
}

/** The words in the blanks, by the index of their line. */
export type Fills = Map<number, string>;

/** The lines that the model has to finish, each with its index. */
export function openLines({ lines }: Outline): [number, Line][] {
  return [...lines.entries()].filter(([, line]) => line.cue);
}

/** What a line's blank may not hold: another line's words, nor a user's question back. */
export function barredFrom({ speaker, cue = "", avoid = [] }: Line, fills: Fills): string[] {
  return [...avoid, ...fills.values(), ...(speaker === ASSISTANT ? [] : [cue])];
}
