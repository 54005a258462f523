import { PachatError } from "../../core/errors.ts";
import type { Person, ProfileSentence } from "../../core/people.ts";
import {
  type PersonChanges,
  type PersonDetails,
  personChanges,
  personDetails,
  validated,
} from "../details.ts";
import { tidyText } from "../tidy-text.ts";
import type { Database } from "./database.ts";
import type { Facts } from "./facts.ts";
import { folded, Roster } from "./roster.ts";

/** The roster, and the changes to it. */
export class People extends Roster {
  readonly #database: Database;
  readonly #facts: Facts;

  constructor(database: Database, facts: Facts) {
    super(database);
    this.#database = database;
    this.#facts = facts;
  }

  add(details: PersonDetails): Person {
    const { name } = validated(personDetails, details, "The person's details");
    return this.#database.transaction(() => {
      this.#refuseTaken(name);
      const insert = "INSERT INTO people (name, folded_name, kind) VALUES (?, ?, 'member')";
      this.#database.run(insert, name, folded(name));
      this.#database.drop("people");
      return this.update(name, details);
    });
  }

  /** A given profile takes the place of the old one. */
  update(name: string, changes: PersonChanges): Person {
    const given = validated(personChanges, changes, `The details of ${tidyText(name)}`);
    return this.#database.transaction(() => {
      const old = this.get(name);
      const { name: newName = old.name, kind = old.kind } = given;
      const { role = old.role, voice = old.voice, pace = old.pace } = given;
      if (folded(newName) !== folded(old.name)) this.#refuseTaken(newName);
      const update = `UPDATE people SET name = ?, folded_name = ?, kind = ?, role = ?, voice = ?,
        pace = ? WHERE id = ?`;
      const values = [newName, folded(newName), kind, role ?? null, voice ?? null, pace ?? null];
      const overwrites = newName !== old.name || (old.role !== undefined && role !== old.role);
      this.#database[overwrites ? "erase" : "run"](update, ...values, old.id);
      if (given.profile) this.#setProfile(old, given.profile);
      this.#database.drop("people");
      return this.get(newName);
    });
  }

  /** Removes the person with their voice, memories and messages, and every turn built on those. */
  remove(name: string): void {
    this.#database.erase("DELETE FROM people WHERE id = ?", this.get(name).id);
  }

  /** Sentences that stay keep their ids, and with them whatever has replaced them since. */
  #setProfile(person: Person, profile: ProfileSentence[]): void {
    const key = (sentence: ProfileSentence): string => `${sentence.private} ${sentence.text}`;
    // A sentence that is given both ways is private.
    const secrets = new Set(
      profile.flatMap((sentence) => (sentence.private ? [sentence.text] : [])),
    );
    const wanted = profile.filter((sentence) => sentence.private || !secrets.has(sentence.text));
    const missing = new Map(wanted.map((sentence) => [key(sentence), sentence]));
    const old = this.#facts.of(person).filter((fact) => fact.source === "profile");
    for (const fact of old) {
      if (!missing.delete(key(fact))) this.#facts.forget(person, fact.id);
    }
    for (const sentence of missing.values()) {
      this.#facts.add(person, { source: "profile", ...sentence });
    }
  }

  #refuseTaken(name: string): void {
    const other = this.find(name);
    if (other) throw new PachatError("conflict", `${other.name} is enrolled already.`);
  }
}
