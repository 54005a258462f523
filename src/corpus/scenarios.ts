import { parse } from "yaml";
import { z } from "zod";
import { SPLITS } from "../core/dialogue.ts";
import { packageFile } from "../core/files.ts";
import { checked, malformed } from "../formats/malformed.ts";
import { readText } from "../formats/text-file.ts";

/** Marks where the language model writes. */
export const BLANK = "...";

export const Gender = z.enum(["female", "male"]);
export type Gender = z.infer<typeof Gender>;

const MAX_TEXT_LENGTH = 300;
const Text = z.string().normalize("NFKC").trim().min(1).max(MAX_TEXT_LENGTH);
const Statement = Text.transform((text) => text.replace(/\s*\.{3}$/, ` ${BLANK}`)).refine(
  (text) => text.indexOf(BLANK) > 0 && text.indexOf(BLANK) === text.length - BLANK.length,
  `expected the start of a sentence, and then "${BLANK}"`,
);

/** Something to be known: how it is said, and the question that it answers. */
const Note = z.strictObject({ says: Statement, asks: Text });

/** Something to be known of a person, with a request that it bears on. */
export const Topic = Note.extend({ wants: Text });
export type Topic = z.infer<typeof Topic>;

const Theme = z.strictObject({
  name: Text,
  questions: z.array(Text).min(1),
  trait: Topic,
  note: Note,
});
export type Theme = z.infer<typeof Theme>;

const Role = z.preprocess(
  (role) => (typeof role === "string" ? { role } : role),
  z.strictObject({ role: Text, gender: Gender.optional() }),
);

export const Scenario = z.strictObject({
  name: Text,
  split: Text.toLowerCase().pipe(z.enum(SPLITS)),
  roles: z.array(Role).min(1),
  themes: z.array(Theme).min(1),
});
export type Scenario = z.infer<typeof Scenario>;

const ScenarioFile = z.object({
  version: z.literal(1).optional(),
  scenarios: z
    .array(Scenario)
    .min(1)
    .refine(
      (all) => new Set(all.map(({ name }) => name.toLowerCase())).size === all.length,
      "two scenarios have the same name",
    ),
});

/** The user's scenarios, or else the 21 that are built in. */
export function readScenarios(path = packageFile("assets/corpus/scenarios.yaml")): Scenario[] {
  return readYaml(path, ScenarioFile).scenarios;
}

/** A YAML or JSON file, as `schema` gives it. */
export function readYaml<T>(file: string, schema: z.ZodType<T>): T {
  const text = readText(file).replace(/\r\n?/g, "\n");
  let data: unknown;
  try {
    data = parse(text, { logLevel: "error" });
  } catch (error) {
    throw malformed({ file }, (error as Error).message.split(/:?\n/)[0]);
  }
  return checked(data, schema, { file });
}
