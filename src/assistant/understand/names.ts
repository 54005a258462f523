import type { Person } from "../../core/people.ts";
import { capitalised, plainWords } from "../../text/wording.ts";

/** What a member may be called in a family, by their role. */
const KIN: Record<string, string> = {
  mother: "mother mum mom mummy mommy mama",
  father: "father dad daddy papa",
  grandmother: "grandmother grandma granny gran nan nana",
  grandfather: "grandfather grandpa grandad granddad",
};

/** The words that mean a member: their name, their first name, and "Mum" for a mother. */
export function callings(person: Person): string[] {
  const name = plainWords(person.name);
  const role = person.role?.toLowerCase() ?? "";
  const kin = Object.values(KIN).map((words) => words.split(" "));
  return [
    name.join(" "),
    ...name.slice(0, 1),
    ...(kin.find((words) => words.includes(role)) ?? []),
  ];
}

/** The members whom a text mentions. A whole name goes before a first name that several share. */
export function membersIn(text: string, members: readonly Person[]): Person[] {
  const spaced = ` ${plainWords(text).join(" ").replace(/'s\b/g, "")} `;
  const has = (calling: string): boolean => calling !== "" && spaced.includes(` ${calling} `);
  const mentioned = members.filter(
    (member) => callings(member).some(has) && !isPlainWord(member, text),
  );
  const inFull = mentioned.filter((member) => has(callings(member)[0]));
  return mentioned.filter(
    (member) =>
      inFull.includes(member) ||
      !inFull.some((other) => callings(other)[1] === callings(member)[1]),
  );
}

/** A question about `person` as they would ask it themselves, which is how their notes are worded. */
export function asAskedBy(question: string, person: Person): string {
  return question.replace(/(\p{L}+)(['’]s)?/gu, (whole, word: string, possessive?: string) => {
    if (!callings(person).includes(word.toLowerCase())) return whole;
    return possessive ? "my" : "I";
  });
}

/** Names that are everyday words too. They mean a person only with a capital, within a sentence. */
const EVERYDAY_WORDS = new Set("will may mark bill pat sue rob art hope grace rose".split(" "));

function isPlainWord(member: Person, text: string): boolean {
  const [, first] = callings(member);
  if (!EVERYDAY_WORDS.has(first)) return false;
  return !new RegExp(`(?<![.!?] |^)\\b${capitalised(first)}\\b`).test(text);
}
