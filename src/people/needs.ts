import type { Person } from "../core/people.ts";

/** Children up to this age are spoken to slowly and simply. */
const YOUNG_CHILD_YEARS = 8;

const AGES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const NUMBER = `(\\d{1,3}|${AGES.join("|")})\\b`;
/** "I am nine" is an age, and so is "I am nine and in year four"; "I am six feet tall" is none. */
const AGE_ENDS = "(?=[ -]years?[ -]old|\\s*(?:$|[.,;!]|and\\b|now\\b))";
const YOUNG_ROLE = /\b(?:toddler|pre-?schooler|(?:young|small|little) (?:child|boy|girl))\b/i;
const ASKS_FOR_SIMPLE_SPEECH =
  /\b(?:speak|talk|explain)\w*\b.*\b(?:slow(?:ly|er)?|simply)\b|\b(?:simple|easy|plain) (?:words|language|english|sentences)\b|\bhard of hearing\b/i;

/** The age that a sentence gives for the person whose it is, not for their child or their dog. */
export function ageIn(sentence: string, name: string): number | undefined {
  const plain = sentence.toLowerCase().replaceAll("’", "'");
  const callings = [name, ...name.split(" ", 1)].map((calling) => calling.toLowerCase());
  const opening = callings.find(
    (one) => plain.startsWith(`${one} `) || plain.startsWith(`${one}'`),
  );
  const own = opening ? `she${plain.slice(opening.length)}` : plain;
  const subject = "(?:^|\\bi(?: am|'m| (?:have )?(?:just )?turned)|^s?he(?: is|'s)|^aged?:?)";
  const age = own.match(`${subject} ?(?:an? |only |nearly |almost )?${NUMBER}${AGE_ENDS}`)?.[1];
  if (age === undefined) return undefined;
  return AGES.includes(age) ? AGES.indexOf(age) : Number(age);
}

/** True for a young child, and for someone whose profile asks for slow or simple speech. */
export function prefersSimpleSpeech({ name, role = "", profile }: Person): boolean {
  const young = (text: string): boolean => (ageIn(text, name) ?? Infinity) <= YOUNG_CHILD_YEARS;
  if (YOUNG_ROLE.test(role) || young(role)) return true;
  return profile.some(({ text }) => young(text) || ASKS_FOR_SIMPLE_SPEECH.test(text));
}
