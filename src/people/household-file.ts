import { dirname, resolve } from "node:path";
import { LineCounter, parseAllDocuments } from "yaml";
import { z } from "zod";
import { malformed } from "../formats/malformed.ts";
import { readText } from "../formats/text-file.ts";
import { factChanges, type PersonDetails, personDetails, validated } from "./details.ts";

/** More than the members of any household or office that shares one assistant. */
const MAX_PEOPLE = 1_000;

const texts = z.union([z.string().transform((one) => [one]), z.array(z.string())]);

const entry = personDetails.extend({
  age: z.coerce.number().int().min(0).max(130).optional(),
  pace: z.coerce.number().optional(),
  private: texts.optional(),
  samples: texts.optional(),
  // What `people export` adds. Only the memories that are still in force are read back.
  memories: z
    .array(
      z.object({
        ...factChanges.required().shape,
        replacedBy: z.unknown().optional(),
        message: z.unknown().optional(),
      }),
    )
    .optional(),
  sampleSeconds: z.unknown().optional(),
  turns: z.unknown().optional(),
});

export interface HouseholdEntry {
  details: PersonDetails;
  /** Absolute paths. */
  samples: string[];
  memories: { text: string; private: boolean }[];
}

/** The people in a YAML or JSON file: a list, or a map by name, by itself or under `people`. */
export function readHouseholdFile(path: string): HouseholdEntry[] {
  const people = peopleIn(parseYaml(path));
  if (people.length === 0)
    throw malformed(
      { file: path },
      "there are no people in it",
      "List them under `people`, each with a `name`.",
    );
  if (people.length > MAX_PEOPLE)
    throw malformed({ file: path }, `it has more than ${MAX_PEOPLE} people`);

  const entries = people.map((person, index) => {
    const parsed = validated(entry, withPlainKeys(person), `${path}: person ${index + 1}`);
    const { name, kind, role, voice, pace, age, samples = [], memories = [] } = parsed;
    const extra = [
      ...(age === undefined ? [] : [`I am ${age} years old.`]),
      ...(parsed.private ?? []).map((text) => ({ text, private: true })),
    ];
    const profile = extra.length > 0 ? [...(parsed.profile ?? []), ...extra] : parsed.profile;
    return {
      details: { name, kind, role, voice, pace, profile },
      samples: samples.map((sample) => resolve(dirname(path), sample.replaceAll("\\", "/"))),
      memories: memories.filter(({ replacedBy, message }) => !replacedBy && !message),
    };
  });
  const names = entries.map(({ details }) => details.name.toLowerCase());
  const twice = entries.find((_, index) => names.indexOf(names[index]) !== index);
  if (twice) throw malformed({ file: path }, `${twice.details.name} is in it twice`);
  return entries;
}

function parseYaml(file: string): unknown {
  const lineCounter = new LineCounter();
  // YAML has no use for the tabs and hard spaces that editors and web pages put in.
  const text = readText(file)
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ")
    .replaceAll("\t", "  ");
  const documents = parseAllDocuments(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
  });
  const [fault] = documents.flatMap(({ errors }) => errors);
  if (fault) throw malformed({ file, line: lineCounter.linePos(fault.pos[0]).line }, fault.message);
  const values = documents.map((document) => document.toJS()).filter((value) => value !== null);
  return values.length === 1 ? values[0] : values;
}

function peopleIn(value: unknown): unknown[] {
  if (Array.isArray(value))
    return value.flatMap((item) => (listedIn(item) ? peopleIn(item) : (item ?? [])));
  const listed = listedIn(value);
  if (listed) return peopleIn(listed);
  const fields = withPlainKeys(value);
  if (!isMap(fields) || !isMap(value)) return [];
  if ("name" in fields) return [value];
  return Object.entries(value).flatMap(([name, details]) =>
    isMap(details) ? [{ name, ...details }] : [],
  );
}

function listedIn(value: unknown): unknown {
  const fields = withPlainKeys(value);
  return isMap(fields) ? (fields.people ?? fields.members) : undefined;
}

/** `Name:` is `name:`, and a key that was left empty is left out. */
function withPlainKeys(value: unknown): unknown {
  if (!isMap(value)) return value;
  const known = Object.keys(entry.shape);
  const plain = (key: string): string => {
    const lower = key.trim().toLowerCase();
    return known.find((one) => one.toLowerCase() === lower) ?? lower;
  };
  const filled = Object.entries(value).filter(([, field]) => field !== null && field !== "");
  return Object.fromEntries(filled.map(([key, field]) => [plain(key), field]));
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
