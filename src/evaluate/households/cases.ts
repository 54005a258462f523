import { z } from "zod";
import { checked, malformed } from "../../formats/malformed.ts";
import { readText } from "../../formats/text-file.ts";
import { parseJson } from "../../formats/transcripts/json-document.ts";

const turn = z.object({
  /** Null for a stranger. */
  speaker: z.string().nullable(),
  text: z.string().min(1),
  new_conversation: z.boolean().optional(),
});

/** Any other key is dropped here, so an example reply in the file can never reach the assistant. */
const testCase = z.object({
  id: z.string(),
  kind: z.string(),
  turns: z.array(turn).min(1),
  /** The last reply must have one of these stems, if there are any, and none of those. */
  any: z.array(z.string()).default([]),
  none: z.array(z.string()).default([]),
});

const household = z.object({
  people: z.array(
    z.object({ name: z.string(), role: z.string().optional(), profile: z.array(z.string()) }),
  ),
  cases: z.array(testCase),
});

export type Case = z.infer<typeof testCase>;
export type Household = z.infer<typeof household>;

export async function readHouseholds(file: string): Promise<Household[]> {
  const document = await parseJson({ file, id: file, text: readText(file) });
  const households = checked([document].flat(), z.array(household), { file });
  for (const { people, cases } of households) {
    for (const { id, turns } of cases) {
      const unknown = turns.find(
        ({ speaker }) => speaker !== null && !people.some(({ name }) => name === speaker),
      );
      if (unknown)
        throw malformed(
          { file },
          `${unknown.speaker}, in case ${id}, is not one of its household's people`,
        );
    }
  }
  return households;
}
