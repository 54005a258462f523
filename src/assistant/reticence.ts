import type { Party, Turn } from "../core/people.ts";
import { narrowest } from "../people/access.ts";
import { constraintsIn } from "./constraints/find.ts";
import type { Note } from "./notes.ts";
import { POSSIBLE, relevance, sharedStems } from "./relevance.ts";
import type { Act } from "./understand/labels.ts";
import type { Request } from "./understand/understand.ts";

/** Whoever speaks this near to a turn was there to hear it. */
const WITNESS_SECONDS = 30;
/** What people say to each other, as opposed to asking the assistant what they have missed. */
const REMARKS: readonly Act[] = ["statement", "chat", "yes", "no"];

/** What a reply may draw on. */
interface View {
  notes: Note[];
  turns: readonly Turn[];
}

/**
 * Most secrets that the classifier misses are among the turns that it finds doubtful. So a doubtful
 * turn that was said without company is in another's view only if they bring up its subject: "When
 * is the vet coming?" gets an answer, and "What did Anna just say?" does not.
 */
export function withoutUnasked(view: View, request: Request, party: Party): View {
  const { notes, turns } = view;
  const unasked = notes
    .filter((note) => note.doubtful && note.party !== party)
    .filter((note) => !wasSaidInCompany(note, view, party) && !isCalledFor(note, request));
  const ids = new Set(unasked.map(({ turn }) => turn?.id));
  const isWithheld = (turn: Turn): boolean =>
    turn.party !== party && [turn.id, ...turn.sources.turnIds].some((id) => ids.has(id));
  return {
    notes: notes.filter(({ turn }) => !turn || !isWithheld(turn)),
    turns: turns.map((turn) => (isWithheld(turn) ? forItsSpeaker(turn) : turn)),
  };
}

/** Someone else spoke just before it, or someone besides the asker went on from it. */
function wasSaidInCompany(
  { turn, party, at }: Note,
  { notes, turns }: View,
  asker: Party,
): boolean {
  const index = turns.findIndex(({ id }) => id === turn?.id);
  const [before, after] = [turns[index - 1], turns[index + 1]];
  const wasThere = (other?: Turn): boolean =>
    other !== undefined &&
    other.party !== party &&
    Math.abs(Date.parse(other.at) - Date.parse(at)) <= WITNESS_SECONDS * 1000;
  if (wasThere(before)) return true;
  if (!wasThere(after) || after.party === asker) return false;
  return notes.some((note) => note.turn === after && REMARKS.includes(note.meaning.act));
}

/** An allergy or a diet is needed by whoever cooks, whether or not they think to ask. */
function isCalledFor({ meaning }: Note, { query }: Request): boolean {
  if (constraintsIn(meaning).length > 0 || sharedStems(query, meaning).length > 0) return true;
  return query.stems.size > 0 && relevance(query, meaning) >= POSSIBLE;
}

function forItsSpeaker(turn: Turn): Turn {
  const { audience, reply } = turn;
  return {
    ...turn,
    audience: narrowest([audience, "own"]),
    reply: reply && { ...reply, audience: narrowest([reply.audience, "own"]) },
  };
}
