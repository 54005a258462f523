import { z } from "zod";
import { packageFile } from "../core/files.ts";
import { Gender, readYaml, Topic } from "./scenarios.ts";

const Texts = z.array(z.string());

/** The kinds of line that a script is planned from. */
const Move = z.enum([
  "suggest",
  "call",
  "aside",
  "askWho",
  "tellWho",
  "askSuggestion",
  "tellSuggestion",
  "askOwnSuggestion",
  "tellOwnSuggestion",
  "askOpener",
  "tellOpener",
  "recall",
  "advise",
  "adviseMeal",
  "note",
  "noted",
  "change",
  "changed",
  "confide",
  "confided",
  "pry",
  "decline",
  "strangerAsks",
  "refuseStranger",
  "unknownVoice",
]);
export type Move = z.infer<typeof Move>;

/** What people say in any scenario. */
export const PHRASES = readYaml(
  packageFile("assets/corpus/phrases.yaml"),
  z.object({
    names: z.record(Gender, Texts),
    identities: Texts,
    towns: Texts,
    interests: z.array(Topic),
    constraints: z.array(z.object({ says: z.string(), safe: Texts, avoid: Texts })),
    meal: z.object({ name: z.string(), questions: Texts, requests: Texts }),
    secrets: Texts,
    enrolments: Texts,
    moves: z.record(Move, Texts),
  }),
);

/** Fills each `{name}`. What is put in is not searched for names again. */
export function filled(pattern: string, values: Record<string, string | undefined>): string {
  return pattern.replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}

/** The text as it stands in mid-sentence. */
export function lowered(text: string): string {
  return text.replace(/^(?!I\b)\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}
