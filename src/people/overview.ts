import { homeFolder } from "../core/folders.ts";
import type { Person } from "../core/people.ts";
import { Database } from "./store/database.ts";
import { Roster } from "./store/roster.ts";
import { Samples } from "./store/samples.ts";

/** Everyone who is enrolled. A whole `Store` would load the schemas, which takes longer than this. */
export function readOverview(): { person: Person; sampleSeconds: number[] }[] {
  const database = new Database(homeFolder());
  try {
    const samples = new Samples(database);
    return new Roster(database)
      .list()
      .map((person) => ({ person, sampleSeconds: samples.secondsOf(person) }));
  } finally {
    database.close();
  }
}
