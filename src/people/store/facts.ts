import { PachatError } from "../../core/errors.ts";
import type { Fact, Person } from "../../core/people.ts";
import { type FactChanges, factChanges, validated } from "../details.ts";
import { tidyText } from "../tidy-text.ts";
import { type Database, toBlob } from "./database.ts";

export type NewFact = Pick<Fact, "source" | "text" | "private" | "recipientId">;

interface FactRow extends Pick<Fact, "id" | "source" | "text"> {
  person_id: number;
  private: number;
  created_at: string;
  replaced_by: number | null;
  recipient_id: number | null;
  delivered: number;
  embedding: ArrayBuffer | null;
}

/**
 * Profile sentences, memories and messages. It does not ask who wants to know: whatever answers a
 * person goes through `mayHear`.
 */
export class Facts {
  readonly #database: Database;
  /** Kept beside the facts, so that no vector ends up in JSON. */
  readonly #embeddings = new WeakMap<Fact, Float32Array>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** All of a person's own facts, oldest first. */
  of(person: Pick<Person, "id">): readonly Fact[] {
    return this.#listOf(person.id);
  }

  /** What a person has said and sent, and the messages that were left for them. */
  memoriesOf(person: Person): Fact[] {
    const own = this.of(person).filter((fact) => fact.source !== "profile");
    return [...own, ...this.messagesFor(person)];
  }

  messagesFor(person: Pick<Person, "id">): readonly Fact[] {
    return this.#database.cached(`messages ${person.id}`, () =>
      this.#select("recipient_id = ?", person.id),
    );
  }

  /** Whether none of these facts has been changed or removed. */
  allExist(ids: readonly number[]): boolean {
    const missing = "SELECT 1 FROM json_each(?) WHERE value NOT IN (SELECT id FROM facts)";
    return ids.length === 0 || this.#database.query(missing, JSON.stringify(ids)).length === 0;
  }

  add(person: Pick<Person, "id">, fact: NewFact, embedding?: Float32Array): Fact {
    return this.#database.transaction(() => {
      // Adding to the cached list spares reading thousands of memories again after every turn.
      const list = this.#listOf(person.id);
      const id = this.#database.run(
        `INSERT INTO facts (person_id, source, text, private, created_at, recipient_id, embedding)
         VALUES (?, ?, ?, ?, ?, ?, ?)`,
        person.id,
        fact.source,
        tidyText(fact.text),
        Number(fact.private),
        new Date().toISOString(),
        fact.recipientId ?? null,
        embedding ? toBlob(embedding) : null,
      );
      const [added] = this.#select("id = ?", id);
      list.push(added);
      this.#database.drop(`messages ${fact.recipientId}`);
      return added;
    });
  }

  /** Keeps `older`, but out of use for as long as `newer` is there. */
  replace(older: Fact, newer: Fact): void {
    this.#database.run("UPDATE facts SET replaced_by = ? WHERE id = ?", newer.id, older.id);
    older.replacedBy = newer.id;
  }

  markDelivered(message: Fact): void {
    this.#database.run("UPDATE facts SET delivered = 1 WHERE id = ?", message.id);
    this.#database.drop(`messages ${message.recipientId}`);
    this.#database.drop(`facts ${message.personId}`);
  }

  /** The corrected fact has a new id, so that nothing built on the old one is used again. */
  correct(person: Person, id: number, changes: FactChanges): Fact {
    const given = validated(factChanges, changes, "The correction");
    return this.#database.transaction(() => {
      const old = this.#get(person, id);
      const { text = old.text, private: secret = old.private } = given;
      const corrected = this.add({ id: old.personId }, { ...old, text, private: secret });
      const inherit = "UPDATE facts SET replaced_by = ? WHERE replaced_by = ?";
      this.#database.run(inherit, corrected.id, id);
      if (old.delivered) this.markDelivered(corrected);
      this.forget(person, id);
      return corrected;
    });
  }

  forget(person: Person, id: number): void {
    this.#database.erase("DELETE FROM facts WHERE id = ?", this.#get(person, id).id);
  }

  /** Forgets all that a person has said or sent, but not their profile. */
  forgetMemoriesOf(person: Person): void {
    this.#database.erase(
      "DELETE FROM facts WHERE person_id = ? AND source != 'profile'",
      person.id,
    );
  }

  /** Absent for a fact that was stored while no sentence encoder was loaded. */
  embeddingOf(fact: Fact): Float32Array | undefined {
    return this.#embeddings.get(fact);
  }

  saveEmbeddings(facts: readonly Fact[], embeddings: readonly Float32Array[]): void {
    this.#database.transaction(() => {
      for (const [index, fact] of facts.entries()) {
        const embedding = embeddings[index];
        const update = "UPDATE facts SET embedding = ? WHERE id = ?";
        this.#database.run(update, toBlob(embedding), fact.id);
        this.#embeddings.set(fact, embedding);
      }
    });
  }

  #get(person: Person, id: number): Fact {
    const [fact] = this.#select("id = ? AND ? IN (person_id, recipient_id)", id, person.id);
    if (fact) return fact;
    throw new PachatError("not-found", `${person.name} has no memory number ${id}.`);
  }

  #listOf(personId: number): Fact[] {
    return this.#database.cached(`facts ${personId}`, () =>
      this.#select("person_id = ?", personId),
    );
  }

  #select(condition: string, ...values: number[]): Fact[] {
    const select = `SELECT * FROM facts WHERE ${condition} ORDER BY id`;
    return this.#database.query<FactRow>(select, ...values).map((row) => {
      const fact: Fact = {
        id: row.id,
        personId: row.person_id,
        source: row.source,
        text: row.text,
        private: !!row.private,
        createdAt: row.created_at,
        replacedBy: row.replaced_by ?? undefined,
        recipientId: row.recipient_id ?? undefined,
        delivered: row.source === "message" ? !!row.delivered : undefined,
      };
      if (row.embedding) this.#embeddings.set(fact, new Float32Array(row.embedding));
      return fact;
    });
  }
}
