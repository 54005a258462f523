import { createHash } from "node:crypto";
import { ASSISTANT, type DialogueTurn } from "../core/dialogue.ts";
import { Random } from "../core/random.ts";
import { malformed } from "../formats/malformed.ts";
import { readText } from "../formats/text-file.ts";
import { readTable } from "../formats/transcripts/table.ts";
import { dialogueId } from "./folder.ts";
import { PHRASES } from "./phrases.ts";
import type { Person, Script } from "./records.ts";
import { Gender } from "./scenarios.ts";

const SCENARIO = "persona chat";
/** The headings of Synthetic-Persona-Chat, without their spaces. */
const LAYOUT = {
  names: { user: /^user1persona/, assistant: /^user2persona/, conversation: /conversation$/ },
  key: "conversation",
  quotes: () => true,
} as const;

const TURN = /^\W*user ?([12]) *:(.*)$/gim;
/** The set's writer left "[user 1's name]" or "(name)" where someone says a name. */
const NAME_GAP = /[[(](?:user ?([12])(?:'s)?(?: name)?|(?:your |user ?)?name)[\])]/gi;
const SELF_DESCRIPTIONS = {
  female: /\bI(?: am|'m) an? (?:\w+ )?(?:woman|girl|mother|mom|wife|grandmother|female)\b/i,
  male: /\bI(?: am|'m) an? (?:\w+ )?(?:man|boy|guy|father|dad|husband|grandfather|male)\b/i,
};

/**
 * An existing set of chats between two personas, as test dialogues: the first persona is the user,
 * and the assistant plays the second.
 */
export function readPersonaChats(
  path: string,
  { seed, maxTurns = Infinity }: { seed: number; maxTurns?: number },
): { person: Person; script: Script }[] {
  const text = readText(path).normalize("NFKC").replace(/\r\n?/g, "\n");
  const rows = readTable({ file: path, id: path, text }, LAYOUT);
  if (rows.length === 0) throw malformed({ file: path }, "there is no conversation in it");
  return rows.map(({ cells, ...place }, index) => {
    if (!cells.user) throw malformed(place, 'there is nothing under "user 1 personas"');
    const person = personOf(linesIn(cells.user), seed);
    const { id, name, role, profile } = person;
    const partner = new Random(seed, "partner", index).pick(
      PHRASES.names.female.filter((other) => other !== name),
    );
    const turns = turnsOf(cells.conversation, [name, partner]).slice(0, maxTurns);
    turns.length = 1 + turns.findLastIndex((turn) => turn.speaker === ASSISTANT);
    const script: Script = {
      id: dialogueId(index),
      split: "test",
      scenario: SCENARIO,
      theme: "getting to know each other",
      users: [{ id, name, role, profile }],
      assistantProfile: linesIn(cells.assistant),
      turns,
      rejected: turns.length > 0 ? undefined : "User 2 gives no reply that can be spoken.",
    };
    return { person, script };
  });
}

/** A profile that comes again is the same person, with the same voice. */
function personOf(profile: string[], seed: number): Person {
  const id = `persona-${createHash("sha256").update(profile.join("\n")).digest("hex").slice(0, 12)}`;
  const random = new Random(seed, id);
  const told = Gender.options.find((gender) => SELF_DESCRIPTIONS[gender].test(profile.join(" ")));
  const gender = told ?? random.pick(Gender.options);
  const name = random.pick(PHRASES.names[gender]);
  return { id, scenario: SCENARIO, name, role: "user", gender, profile, topics: [] };
}

/** From the user's first turn until one with a stage direction or a gap that cannot be spoken. */
function turnsOf(conversation: string, names: [user: string, partner: string]): DialogueTurn[] {
  const turns: DialogueTurn[] = [];
  for (const [, number, written] of conversation.matchAll(TURN)) {
    const text = written
      .replace(NAME_GAP, (_, whose = number) => names[Number(whose) - 1])
      .replaceAll("*", "")
      .trim();
    if (!text || /[[\]]/.test(text)) break;
    if (number === "1") turns.push({ speaker: names[0], text, addressee: ASSISTANT });
    else if (turns.length > 0) {
      turns.push({
        speaker: ASSISTANT,
        text,
        addressee: names[0],
        skill: "persona-aware",
        facts: [],
      });
    }
  }
  return turns;
}

function linesIn(cell: string): string[] {
  return cell
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
