import type { Party, Person, Turn } from "../core/people.ts";
import type { Store } from "../people/store.ts";

/** Older turns are out of view, so that an hour of talk takes no more memory than a minute. */
const MAX_TURNS = 50;
/** A secret may be told in this many turns, before or after the plea to keep it. */
export const SECRET_TURNS = 3;

/** The recent turns of one conversation. With an id, they are saved too. */
export class History {
  readonly #store: Store;
  readonly #id?: string;
  #turns: Turn[] = [];
  /** Two are enough to know that nobody is alone. */
  #parties: Party[] = [];

  constructor(store: Store, id?: string) {
    this.#store = store;
    this.#id = id;
  }

  /** Oldest first, without any turn whose facts or people have since been changed or removed. */
  turns(): readonly Turn[] {
    if (this.#id !== undefined) this.#takeInSaved(this.#id);
    const people = new Set(this.#store.people.list().map(({ id }) => id));
    const facts = this.#store.facts;
    const intact = facts.allExist(this.#turns.flatMap(({ sources }) => sources.factIds));
    this.#turns = this.#turns.filter(
      ({ sources }) =>
        sources.personIds.every((id) => people.has(id)) &&
        (intact || facts.allExist(sources.factIds)),
    );
    return this.#turns;
  }

  hasOthersThan(party: Party): boolean {
    return this.#parties.some((other) => other !== party);
  }

  add(turn: Turn): void {
    if (this.#id !== undefined && !turn.overheard) this.#store.turns.add(this.#id, turn);
    this.#turns = [...this.#turns, turn].slice(-MAX_TURNS);
    this.notice(turn.party);
  }

  /** Records that someone is there, whether or not their words are kept. */
  notice(party: Party): void {
    this.#parties = [...new Set([...this.#parties, party])].slice(0, 2);
    if (this.#id !== undefined) this.#store.turns.notice(this.#id, party);
  }

  /** Removes a turn, and those that were built on it. */
  remove({ id }: Turn): void {
    if (this.#id !== undefined) this.#store.turns.remove(this.#id, id);
    this.#turns = this.#turns.filter(
      (turn) => turn.id !== id && !turn.sources.turnIds.includes(id),
    );
  }

  /** Removes what a plea for secrecy covers: `last`, and what its speaker said straight before it. */
  removeTelling(last: Turn): void {
    const end = this.#turns.findIndex(({ id }) => id === last.id) + 1;
    const latest = this.#turns.slice(0, end).slice(-SECRET_TURNS);
    const start = latest.findLastIndex(({ party }) => party !== last.party) + 1;
    for (const turn of latest.slice(start)) if (turn.audience !== "confided") this.remove(turn);
  }

  /** Removes a person's turns from every conversation, and those that were built on them. */
  removeAllOf(person: Person): void {
    this.#store.turns.removeAllOf(person);
    this.#turns = this.#turns.filter(({ sources }) => !sources.personIds.includes(person.id));
  }

  /** Another process may have added to a saved conversation, or removed from it. */
  #takeInSaved(id: string): void {
    const known = new Map(this.#turns.map((turn) => [turn.id, turn]));
    const saved = this.#store.turns.latest(id, MAX_TURNS).map((turn) => known.get(turn.id) ?? turn);
    const overheard = this.#turns.filter((turn) => turn.overheard);
    this.#turns = [...saved, ...overheard]
      .sort((a, b) => a.at.localeCompare(b.at))
      .slice(-MAX_TURNS);
    this.#parties = this.#store.turns.partiesOf(id);
  }
}
