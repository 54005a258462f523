import { PachatError } from "../../core/errors.ts";
import { groupBy } from "../../core/lists.ts";
import type { Person } from "../../core/people.ts";
import { tidyText } from "../tidy-text.ts";
import type { Database } from "./database.ts";

interface PersonRow extends Pick<Person, "id" | "name" | "kind"> {
  role: string | null;
  voice: string | null;
  pace: number | null;
}

/** Reads the stored people and their profiles. Names match in any letter case. */
export class Roster {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** In order of their names. */
  list(): readonly Person[] {
    return this.#database.cached("people", () => this.#load());
  }

  find(name: string): Person | undefined {
    const wanted = folded(name);
    return this.list().find((person) => folded(person.name) === wanted);
  }

  get(name: string): Person {
    const person = this.find(name);
    if (person) return person;
    throw new PachatError("not-found", `Nobody called ${tidyText(name)} is enrolled.`, {
      remedy: "See `pachat people list`.",
    });
  }

  #load(): Person[] {
    const sentences = this.#database.query<{ person_id: number; text: string; private: number }>(
      `SELECT person_id, text, private FROM people CROSS JOIN facts ON person_id = people.id
       WHERE source = 'profile' ORDER BY facts.id`,
    );
    const profiles = groupBy(sentences, (row) => row.person_id);
    const rows = this.#database.query<PersonRow>("SELECT * FROM people ORDER BY folded_name");
    return rows.map(({ id, name, kind, role, voice, pace }) => ({
      id,
      name,
      kind,
      role: role ?? undefined,
      profile: (profiles.get(id) ?? []).map((row) => ({ text: row.text, private: !!row.private })),
      voice: voice ?? undefined,
      pace: pace ?? undefined,
    }));
  }
}

export function folded(name: string): string {
  return tidyText(name).toLowerCase();
}
