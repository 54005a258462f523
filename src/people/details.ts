import { z } from "zod";
import { PachatError } from "../core/errors.ts";
import type { ProfileSentence } from "../core/people.ts";
import { typedSentences } from "../text/wording.ts";
import { tidyText } from "./tidy-text.ts";

/** In characters. Each is several times what people really write. */
const MAX_FACT_LENGTH = 20_000;
const MAX_NAME_LENGTH = 100;
const MAX_PROFILE_LENGTH = 100_000;

/** How `people show` marks a private sentence, and how people mark one in a line of text. */
const PRIVATE_MARK = /^\s*private\s*:|[([]\s*private\s*[)\]]/i;

function line(maxLength: number): z.ZodType<string, string> {
  const tidy = z.string().max(maxLength, `must be ${maxLength} characters at most`);
  return tidy.overwrite(tidyText).min(1, "must not be empty");
}

const sentence = z.strictObject({ text: z.string(), private: z.boolean().optional() });

const profile = z
  .union([z.string().max(MAX_PROFILE_LENGTH), z.array(z.union([z.string(), sentence])).max(1_000)])
  .transform((given) => [given].flat().flatMap(profileSentences))
  .pipe(z.array(z.object({ text: line(MAX_FACT_LENGTH), private: z.boolean() })));

/** What a person is added with. A profile is text, or a list of sentences. */
export const personDetails = z.strictObject({
  name: line(MAX_NAME_LENGTH),
  kind: z.enum(["member", "contact"]).optional(),
  role: line(MAX_NAME_LENGTH).nullish(),
  profile: profile.optional(),
  voice: line(2 * MAX_NAME_LENGTH).nullish(),
  pace: z.number().min(0.5).max(2).nullish(),
});

/** What is left out stays as it is, and null clears it. */
export const personChanges = personDetails.partial();

export const factChanges = z.strictObject({
  text: line(MAX_FACT_LENGTH).optional(),
  private: z.boolean().optional(),
});

export type PersonDetails = z.input<typeof personDetails>;
export type PersonChanges = z.input<typeof personChanges>;
export type FactChanges = z.input<typeof factChanges>;

/** Parses what a user gave, or says which field of `subject` is wrong. */
export function validated<Output>(
  schema: z.ZodType<Output>,
  given: unknown,
  subject: string,
): Output {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = path.length > 0 ? ` (${z.core.toDotPath(path)})` : "";
  throw new PachatError("bad-input", `${subject} cannot be used${field}: ${message}.`);
}

function profileSentences(entry: string | z.infer<typeof sentence>): ProfileSentence[] {
  const { text, private: secret = false } = typeof entry === "string" ? { text: entry } : entry;
  // A mark covers its whole line: which of the line's sentences it meant cannot be known.
  return text.split(/[\r\n]+/).flatMap((row) => {
    const marked = PRIVATE_MARK.test(row);
    const unmarked = row.replace(new RegExp(PRIVATE_MARK, "gi"), "").replace(/^\s*[-*•]\s/, "");
    return typedSentences(unmarked).map((text) => ({ text, private: secret || marked }));
  });
}
