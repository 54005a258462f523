import { PachatError } from "../../core/errors.ts";
import type { Party, Person, Turn } from "../../core/people.ts";
import { isMember } from "../access.ts";
import type { Database } from "./database.ts";

/** The turns of the conversations that have an id. */
export class Turns {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A conversation's last `count` turns, oldest first. */
  latest(conversation: string, count: number): Turn[] {
    const select = "SELECT turn FROM turns WHERE conversation = ? ORDER BY id DESC LIMIT ?";
    const rows = this.#database.query<{ turn: string }>(select, conversation, count);
    return rows.map((row) => JSON.parse(row.turn)).reverse();
  }

  /** A person's turns, or with null, those of strangers. */
  of(person: Person | null): { conversation: string; turn: Turn }[] {
    const select = "SELECT conversation, turn FROM turns WHERE person_id IS ? ORDER BY id";
    const rows = this.#database.query<{ conversation: string; turn: string }>(
      select,
      person?.id ?? null,
    );
    return rows.map(({ conversation, turn }) => ({ conversation, turn: JSON.parse(turn) }));
  }

  add(conversation: string, turn: Turn): void {
    this.#database.transaction(() => {
      const id = this.#database.run(
        "INSERT INTO turns (conversation, person_id, turn) VALUES (?, ?, ?)",
        conversation,
        isMember(turn.party) ? turn.party : null,
        JSON.stringify(turn),
      );
      const link = "INSERT INTO turn_sources VALUES (?, ?, ?)";
      for (const factId of turn.sources.factIds) this.#database.run(link, id, factId, null);
      for (const personId of turn.sources.personIds) this.#database.run(link, id, null, personId);
    });
  }

  /** Up to two of those who have spoken in a conversation: enough to know if anyone is alone. */
  partiesOf(conversation: string): Party[] {
    const select = "SELECT party FROM company WHERE conversation = ? LIMIT 2";
    return this.#database.query<{ party: Party }>(select, conversation).map((row) => row.party);
  }

  notice(conversation: string, party: Party): void {
    this.#database.run("INSERT OR IGNORE INTO company VALUES (?, ?)", conversation, party);
  }

  /** Removes a turn, and those that were built on it. */
  remove(conversation: string, turnId: string): void {
    this.#database.erase(
      `DELETE FROM turns WHERE conversation = ?1 AND (turn ->> 'id' = ?2
       OR ?2 IN (SELECT value FROM json_each(turn, '$.sources.turnIds')))`,
      conversation,
      turnId,
    );
  }

  removeConversation(conversation: string): void {
    if (this.partiesOf(conversation).length === 0) {
      throw new PachatError("not-found", `No conversation is saved as ${conversation}.`);
    }
    this.#database.transaction(() => {
      this.#database.erase("DELETE FROM turns WHERE conversation = ?", conversation);
      this.#database.erase("DELETE FROM company WHERE conversation = ?", conversation);
    });
  }

  /** Removes all that a person said in any conversation, and all that was built on it. */
  removeAllOf(person: Person): void {
    this.#database.erase("DELETE FROM turn_sources WHERE person_id = ?", person.id);
  }
}
