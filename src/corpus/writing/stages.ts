import { PachatError } from "../../core/errors.ts";
import type { SentenceEncoder } from "../../core/language-model.ts";
import { dot } from "../../core/numbers.ts";
import { DEFAULT_LLM } from "../../models/settings.ts";
import type { Corpus } from "../folder.ts";
import { profileJob, scriptJob } from "../jobs.ts";
import type { Person } from "../records.ts";
import { type Run, runStep, TEXTS_AT_ONCE } from "../run.ts";
import type { Scenario } from "../scenarios.ts";
import { MIN_PEOPLE, planOutline } from "./outline.ts";
import { planPerson } from "./profiles.ts";

/** By MiniLM, two profiles that differ in one sentence are about this alike. */
const NEAR_DUPLICATE = 0.93;
/** A scenario stays short of people once this many profiles were written for each place. */
const PROFILES_PER_PLACE = 2;

/** Dialogues take the scenarios in turn, so that any first part of a corpus covers them evenly. */
function scenarioOf({ recipe }: Corpus, id: string): Scenario {
  return recipe.scenarios[Number(id) % recipe.scenarios.length];
}

/** A scenario starts with few people and gains one with each dialogue, so a small corpus is quick. */
function placesFor({ recipe }: Corpus, id: string): number {
  return Math.min(recipe.people, MIN_PEOPLE + Math.floor(Number(id) / recipe.scenarios.length));
}

/** Stage 1. Each pass adds one person to every scenario that needs one, who sees those before. */
export async function writeProfiles(run: Run, ids: readonly string[]): Promise<void> {
  const { corpus, models } = run;
  const { seed, people, reword, scenarios } = corpus.recipe;
  const needed = [...new Map(ids.map((id) => [scenarioOf(corpus, id), placesFor(corpus, id)]))];
  for (let index = 0; index < PROFILES_PER_PLACE * people; index++) {
    const items = needed.flatMap(([scenario, places]) => {
      const id = `s${scenarios.indexOf(scenario)}-p${index}`;
      const others = peopleOf(corpus, scenario.name);
      if (others.length >= places || corpus.profiles.has(id)) return [];
      const sentences = others.flatMap((other) => other.profile);
      return [{ ...planPerson(scenario, id, index, seed), others: sentences }];
    });
    await runStep(run, "profiles", {
      job: profileJob,
      setup: { seed, reword },
      items,
      concurrency: TEXTS_AT_ONCE,
      models: [writerName(run)],
      async keep(person) {
        const others = peopleOf(corpus, person.scenario);
        const rejected =
          person.rejected ?? (await duplicateIn(others, person, await models.sentenceEncoder()));
        corpus.profiles.add({ ...person, rejected });
      },
    });
  }
}

/** Stage 2. */
export function writeScripts(run: Run, ids: readonly string[]): Promise<void> {
  const { corpus } = run;
  const { seed, reword } = corpus.recipe;
  const items = ids
    .filter((id) => !corpus.scripts.has(id))
    .map((id) => {
      const scenario = scenarioOf(corpus, id);
      const people = peopleOf(corpus, scenario.name).slice(0, placesFor(corpus, id));
      if (people.length >= MIN_PEOPLE) return planOutline(id, scenario, people, seed);
      throw new PachatError(
        "not-found",
        `A script needs ${MIN_PEOPLE} profiles to draw from, and "${scenario.name}" has ${people.length}.`,
        {
          remedy: "Run the stage profiles first, and see profiles.jsonl for any that were dropped.",
        },
      );
    });
  return runStep(run, "scripts", {
    job: scriptJob,
    setup: { seed, reword },
    items,
    concurrency: TEXTS_AT_ONCE,
    models: [writerName(run)],
    keep: (script) => corpus.scripts.add(script),
  });
}

/** Why `person` is too like one of `others`, if so. */
export async function duplicateIn(
  others: readonly Person[],
  person: Person,
  encoder: SentenceEncoder,
): Promise<string | undefined> {
  const texts = [person, ...others].map(({ profile }) => profile.join(" "));
  const [own, ...theirs] = await encoder.embed(texts);
  const twin = others.find((_, index) => dot(own, theirs[index]) >= NEAR_DUPLICATE);
  return twin && `The profile is nearly that of ${twin.id}.`;
}

export function writerName({ models: { settings } }: Pick<Run, "models">): string {
  return settings.llm ?? (settings.llmUrl ? "the server's model" : DEFAULT_LLM);
}

function peopleOf(corpus: Corpus, scenario: string): Person[] {
  return corpus.profiles.rows.filter((person) => person.scenario === scenario && !person.rejected);
}
