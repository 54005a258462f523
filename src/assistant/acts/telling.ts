import { isFirstPerson, retell } from "../../text/retell.ts";
import { asSentence, capitalised, uncapitalised } from "../../text/wording.ts";
import type { Note } from "../notes.ts";
import { isOwn, nameOf, type Situation } from "./plan.ts";

/** Words whose meaning depends on the day they were said. */
const RELATIVE_TIME =
  /\b(?:today|tonight|tomorrow|yesterday|(?:this|next|last) \w+|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;

/** A note as it is said to the listener. It keeps the note's own words, so it cannot be wrong about them. */
export function tell(situation: Situation, note: Note): string {
  const text = asSentence(note.meaning.text);
  const name = nameOf(situation, note.party) ?? "a guest";
  const own = isOwn(situation, note);
  const source = note.fact?.source;
  if (source === "profile") {
    if (!isFirstPerson(text)) return `${own ? "Your" : `${name}'s`} profile says, "${text}"`;
    return own ? retell(text, "you") : `${name} says ${uncapitalised(retell(text, "they"))}`;
  }
  if (source === "message") {
    const recipient = nameOf(situation, note.fact?.recipientId ?? "") ?? "someone";
    return own
      ? `You left ${recipient} a message: "${text}"`
      : `${name} left you a message: "${text}"`;
  }
  if (!own || !source) return `${own ? "You" : capitalised(name)} said, "${text}"`;

  const said = new Date(note.at);
  const isStale = said.toDateString() !== situation.now.toDateString() && RELATIVE_TIME.test(text);
  if (isStale)
    return `On ${dayInWords(said)} you told me that ${uncapitalised(retell(text, "you"))}`;
  return isFirstPerson(text) ? retell(text, "you") : `You told me that ${uncapitalised(text)}`;
}

export function tellAll(situation: Situation, notes: readonly Note[]): string {
  const told = notes.map((note, index) => {
    const isProfile = (one?: Note): boolean =>
      one?.fact?.source === "profile" && one.party === note.party;
    const goesOn = isProfile(note) && isProfile(notes[index - 1]) && !isOwn(situation, note);
    return goesOn ? retell(note.meaning.text, "they") : tell(situation, note);
  });
  return told.join(" ");
}

/** "Saturday, 2 January". */
function dayInWords(date: Date): string {
  const weekday = date.toLocaleDateString("en-GB", { weekday: "long" });
  return `${weekday}, ${date.toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`;
}

export function dateInWords(date: Date): string {
  return `${dayInWords(date)} ${date.getFullYear()}`;
}
