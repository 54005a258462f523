import { dot } from "../core/numbers.ts";
import type { Note } from "./notes.ts";
import { TOPICS, type Topic } from "./understand/labels.ts";
import type { Meaning } from "./understand/meaning.ts";

export interface Ranked {
  note: Note;
  /** About 1 for a note that plainly answers the question, and under 0.3 for an unrelated one. */
  score: number;
}

/** From this relevance a note is given as the answer, and from the lower one as a guess. */
export const SURE = 0.5;
export const POSSIBLE = 0.3;

const TOPIC_WEIGHT = 0.4;
/** A person has one job, but many things in many places: these topics say less about which note is meant. */
const BROAD_TOPICS: Partial<Record<Topic, number>> = {
  other: 0,
  place: 0.3,
  schedule: 0.3,
  number: 0.3,
  family: 0.5,
};
const WORD_WEIGHT = 0.25;

/** How well each note answers `query`, best first. */
export function rank(
  query: Meaning,
  notes: readonly Note[],
  bonus?: (note: Note) => number,
): Ranked[] {
  return notes
    .map((note) => ({ note, score: relevance(query, note.meaning) + (bonus?.(note) ?? 0) }))
    .sort((a, b) => b.score - a.score || b.note.at.localeCompare(a.note.at));
}

/** Embeddings alone put "my job" far from "I am a midwife"; that both are about work closes the gap. */
export function relevance(query: Meaning, note: Meaning): number {
  const sameTopic = TOPICS.reduce(
    (total, topic) => total + (BROAD_TOPICS[topic] ?? 1) * query.about(topic) * note.about(topic),
    0,
  );
  const sameWords = sharedStems(query, note).length / Math.max(1, query.stems.size);
  return closeness(query, note) + TOPIC_WEIGHT * sameTopic + WORD_WEIGHT * sameWords;
}

export function closeness(a: Meaning, b: Meaning): number {
  return dot(a.embedding, b.embedding);
}

export function sharedStems(a: Meaning, b: Meaning): string[] {
  return [...a.stems].filter((stem) => b.stems.has(stem));
}
