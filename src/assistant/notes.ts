import type { Call } from "../core/call.ts";
import type { Fact, Party, Person, Turn } from "../core/people.ts";
import { type Guarded, guardOf, type Listener, mayHear } from "../people/access.ts";
import type { Store } from "../people/store.ts";
import { inFirstPerson } from "../text/retell.ts";
import { asSentence } from "../text/wording.ts";
import type { Meaning } from "./understand/meaning.ts";
import type { Reader } from "./understand/reader.ts";
import { type Request, understand } from "./understand/understand.ts";

/** A fact or a turn that a reply may draw on. */
export interface Note extends Guarded {
  /** Whose words they are. */
  party: Party;
  meaning: Meaning;
  /** An ISO 8601 time. */
  at: string;
  fact?: Fact;
  turn?: Turn;
  /** Its turn is not plainly shared business. */
  doubtful?: boolean;
}

/** Turns facts and turns into notes, and keeps each note for as long as its source lives. */
export class Notebook {
  readonly #store: Store;
  readonly #notes = new WeakMap<Fact | Turn, Note>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** All that `listener` may hear, now or once they consent. Nothing else ever becomes a note. */
  async notesFor(
    listener: Listener,
    members: readonly Person[],
    turns: readonly Turn[],
    reader: Reader,
    call?: Call,
  ): Promise<Note[]> {
    const audible = (item: Guarded): boolean => mayHear(listener, item, "here") !== "no";
    const notes: Note[][] = [];
    for (const member of members) {
      const facts = this.#store.facts.of(member).filter((fact) => audible(guardOf(fact)));
      notes.push(await this.#factNotes(current(facts), member, reader, call));
    }
    const heard = turns.filter((turn) => audible(guardOfTurn(turn)));
    return [...notes.flat(), ...(await this.#turnNotes(heard, reader, call))];
  }

  /** Spares reading a turn again whose meaning is at hand. */
  keep(turn: Turn, { whole: meaning, doubtful }: Request): void {
    const { party, at } = turn;
    this.#notes.set(turn, { ...guardOfTurn(turn), party, meaning, at, turn, doubtful });
  }

  async #factNotes(facts: Fact[], owner: Person, reader: Reader, call?: Call): Promise<Note[]> {
    const store = this.#store.facts;
    const textOf = ({ source, text }: Fact): string =>
      source === "profile" ? asSentence(inFirstPerson(text, owner.name)) : text;
    const unread = facts.filter((fact) => !store.embeddingOf(fact));
    if (unread.length > 0) {
      store.saveEmbeddings(unread, await reader.encoder.embed(unread.map(textOf), call));
    }
    return facts.flatMap((fact) => {
      const embedding = this.#notes.has(fact) ? undefined : store.embeddingOf(fact);
      if (embedding) {
        const meaning = reader.readEmbedded(textOf(fact), embedding);
        this.#notes.set(fact, {
          ...guardOf(fact),
          party: owner.id,
          meaning,
          at: fact.createdAt,
          fact,
        });
      }
      return this.#notes.get(fact) ?? [];
    });
  }

  async #turnNotes(turns: Turn[], reader: Reader, call?: Call): Promise<Note[]> {
    for (const turn of turns) {
      if (!this.#notes.has(turn)) this.keep(turn, await understand(reader, turn.text, [], call));
    }
    return turns.flatMap((turn) => this.#notes.get(turn) ?? []);
  }
}

function guardOfTurn({ party, audience }: Turn): Guarded {
  return { parties: [party], audience };
}

/** A fact is out of date only to someone who may hear the one that replaced it. */
function current(facts: Fact[]): Fact[] {
  if (!facts.some((fact) => fact.replacedBy)) return facts;
  const ids = new Set(facts.map((fact) => fact.id));
  return facts.filter((fact) => !fact.replacedBy || !ids.has(fact.replacedBy));
}
