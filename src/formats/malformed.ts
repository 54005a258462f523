import type { ZodType } from "zod";
import { PachatError } from "../core/errors.ts";

/** A place in a file, for messages. */
export interface Place {
  file: string;
  line?: number;
}

const MAX_QUOTED_CHARACTERS = 60;

export function malformed({ file, line }: Place, cause: string, remedy?: string): PachatError {
  const where = line === undefined ? file : `${file}, line ${line}`;
  return new PachatError("bad-input", `${where}: ${cause}.`, { remedy });
}

/** A piece of a file as a message shows it: short, and with control characters escaped. */
export function quoted(text: string): string {
  const cut = text.length > MAX_QUOTED_CHARACTERS;
  return JSON.stringify(cut ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text);
}

/** `row` as the schema gives it, or an error that names the place and the key at fault. */
export function checked<T>(row: unknown, schema: ZodType<T>, place: Place): T {
  const result = schema.safeParse(row);
  if (result.success) return result.data;
  throw malformed(place, describeIssue(result.error.issues[0]));
}

/** A schema's complaint, with the key that it is about. */
export function describeIssue(issue: { path: PropertyKey[]; message: string }): string {
  const cause = issue.message.replace(/^Invalid input: /, "");
  return issue.path.length > 0 ? `${quoted(issue.path.join("."))}: ${cause}` : cause;
}
