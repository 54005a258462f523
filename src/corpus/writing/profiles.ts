import { Random } from "../../core/random.ts";
import { retell } from "../../text/retell.ts";
import { filled, PHRASES } from "../phrases.ts";
import type { Person } from "../records.ts";
import type { Scenario } from "../scenarios.ts";
import { completed, fillBlank, openingOf, shown, type Writer } from "./blanks.ts";
import { constraintOf } from "./scene.ts";

const PROFILE_SENTENCES = 5;
/** People of one scenario share some openings, so that only the voice tells whose fact is meant. */
const TRAITS = 2;
/** High, as the likeliest words would give everyone the same tastes. */
const TEMPERATURE = 0.8;

/** A small model likes to copy these from its examples. */
const EXAMPLE_FILLS = ["swim in the lake", "emerald"];
const INTERVIEW = [
  {
    role: "system",
    content: "You are a person being interviewed. Answer in a few words.",
  } as const,
  ...shown(
    ["You are a baker. What do you do to wake up?", "To wake up I like to swim in the lake."],
    ["You are a judge. What is your favorite gem?", "My favorite gem is the emerald."],
  ),
];

/** Someone whose profile is still to be written: its sentences have blanks. */
export function planPerson(scenario: Scenario, id: string, index: number, seed: number): Person {
  const random = new Random(seed, "person", id);
  const { role, gender = random.pick(["female", "male"] as const) } =
    scenario.roles[index % scenario.roles.length];
  const names = new Random(seed, "names", scenario.name).shuffled(PHRASES.names[gender]);
  const identity = filled(random.pick(PHRASES.identities), {
    role: withArticle(role),
    town: random.pick(PHRASES.towns),
  });
  const traits = random.shuffled(scenario.themes).slice(0, TRAITS);
  // Every other person has a constraint, so that any scenario has dialogues about one.
  const constraint = index % 2 === 0 ? [random.pick(PHRASES.constraints).says] : [];
  const topics = [
    ...traits.map((theme) => theme.trait),
    ...random.shuffled(PHRASES.interests),
  ].slice(0, PROFILE_SENTENCES - 1 - constraint.length);
  const profile = [identity, ...topics.map((topic) => topic.says), ...constraint];
  const name = names[index % names.length];
  return { id, scenario: scenario.name, name, role, gender, profile, topics };
}

/** Stage 1: the model fills in each sentence, if it can in another way than those of `others`. */
export async function writeProfile(
  writer: Writer,
  person: Person,
  others: readonly string[],
): Promise<Person> {
  const avoid = [...EXAMPLE_FILLS, ...(constraintOf(person)?.avoid ?? [])];
  const profile = [...person.profile];
  for (const { says: draft, asks } of person.topics) {
    const opening = openingOf(draft);
    const stale = others.flatMap((other) =>
      other.startsWith(opening) ? other.slice(opening.length) : [],
    );
    const content = retell(`I am ${withArticle(person.role)}. ${asks}`, "you");
    const messages = [...INTERVIEW, { role: "user", content } as const];
    const fill = await fillBlank(writer, messages, { draft, avoid, stale }, TEMPERATURE);
    if (!fill) return { ...person, rejected: `The model could not finish "${draft}"` };
    profile[profile.indexOf(draft)] = completed(draft, fill);
  }
  return { ...person, profile };
}

function withArticle(role: string): string {
  return `${/^[aeiou]/i.test(role) ? "an" : "a"} ${role}`;
}
