import type { ParseError } from "jsonc-parser";
import type { ZodType } from "zod";
import type { PachatError } from "../../core/errors.ts";
import { describeIssue, malformed } from "../malformed.ts";
import type { Source } from "./source.ts";

/** The keys and indices that lead to a value. */
type JsonPath = (string | number)[];

// JSON.parse is quick but knows no lines, so a slower parser is loaded once there is a fault.

export async function parseJson(source: Source): Promise<unknown> {
  try {
    return JSON.parse(source.text);
  } catch {
    const { parseTree, printParseErrorCode } = await import("jsonc-parser");
    const errors: ParseError[] = [];
    withinStack(() => parseTree(source.text, errors, { disallowComments: true }));
    const [first] = errors;
    const cause = first && printParseErrorCode(first.error).replace(/\B[A-Z](?=[a-z])/g, " $&");
    const detail = cause ? ` (${cause.toLowerCase()})` : "";
    throw faultAt(source, first?.offset, `this is not valid JSON${detail}`);
  }
}

/** A whole file's `value` as the schema gives it, or an error that names the line at fault. */
export async function checkedDocument<T>(
  value: unknown,
  schema: ZodType<T>,
  source: Source,
): Promise<T> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw await faultIn(source, issue.path as JsonPath, describeIssue(issue));
}

/** An error at the line of the value at `path`, or of the nearest one around it. */
export async function faultIn(source: Source, path: JsonPath, cause: string): Promise<PachatError> {
  const { parseTree, findNodeAtLocation } = await import("jsonc-parser");
  let node = withinStack(() => parseTree(source.text));
  for (const step of path) node = (node && findNodeAtLocation(node, [step])) ?? node;
  return faultAt(source, node?.offset, cause);
}

function faultAt({ file, text }: Source, offset: number | undefined, cause: string): PachatError {
  const line = offset === undefined ? undefined : text.slice(0, offset).split("\n").length;
  return malformed({ file, line }, cause);
}

/** The slower parser recurses, so it finds no line in a file that is nested thousands deep. */
function withinStack<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
