import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { PachatError } from "../core/errors.ts";
import { writeWhole } from "../core/files.ts";
import { readScenarios, readYaml, Scenario } from "./scenarios.ts";

const RECIPE_FILE = "recipe.json";
/** With the 21 built-in scenarios, this makes 210 people and as many voices. */
const DEFAULT_PEOPLE = 10;

/** The choices that shape a corpus. They are stored with it, and hold when it is resumed. */
export interface RecipeOptions {
  seed?: number;
  /** A YAML or JSON file that replaces the built-in scenarios. */
  scenarios?: string;
  /** How many people each scenario has. */
  people?: number;
  /** Lets the model put whole lines in its own words, which takes a large model. */
  reword?: boolean;
  /** A CSV file in the shape of Synthetic-Persona-Chat, to be spoken instead of written. */
  fromPersonas?: string;
  /** How many turns of each of its conversations are spoken. */
  maxTurns?: number;
  /** A folder of reference clips, whose voices are cloned. */
  timbres?: string;
  /** Adds reverberation and noise to the users' turns. */
  rooms?: boolean;
}

const Recipe = z.object({
  version: z.literal(1, "this corpus was made by a later version of pachat"),
  seed: z.int(),
  people: z.int(),
  reword: z.boolean(),
  rooms: z.boolean(),
  fromPersonas: z.string().optional(),
  maxTurns: z.int().optional(),
  timbres: z.string().optional(),
  scenarios: z.array(Scenario),
});
export type Recipe = z.infer<typeof Recipe>;

/** The recipe of the corpus in `folder`, if it agrees with `options`; or a new one. */
export function recipeFor(folder: string, options: RecipeOptions): Recipe {
  const { seed, people, reword, rooms, maxTurns } = options;
  const asked = Object.entries({
    seed,
    people,
    reword,
    rooms,
    maxTurns,
    fromPersonas: options.fromPersonas && resolve(options.fromPersonas),
    timbres: options.timbres && resolve(options.timbres),
    scenarios: options.scenarios && readScenarios(options.scenarios),
  }).filter(([, value]) => value !== undefined) as [keyof Recipe, unknown][];

  const path = join(folder, RECIPE_FILE);
  if (!existsSync(path)) {
    const usual = { version: 1, seed: 0, people: DEFAULT_PEOPLE, reword: false, rooms: false };
    return Recipe.parse({ ...usual, scenarios: readScenarios(), ...Object.fromEntries(asked) });
  }
  const stored = readYaml(path, Recipe);
  const [clash] = asked.find(([name, value]) => !isDeepStrictEqual(stored[name], value)) ?? [];
  if (!clash) return stored;
  const flag = clash.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new PachatError("conflict", `The corpus in ${folder} was begun with another --${flag}.`, {
    remedy: "Leave that option out to go on with it, or choose another folder.",
  });
}

export function saveRecipe(folder: string, recipe: Recipe): Promise<void> {
  return writeWhole(join(folder, RECIPE_FILE), `${JSON.stringify(recipe, null, 2)}\n`);
}
