import { homeFolder } from "../core/folders.ts";
import { Database } from "./store/database.ts";
import { Facts } from "./store/facts.ts";
import { People } from "./store/people.ts";
import { Samples } from "./store/samples.ts";
import { Turns } from "./store/turns.ts";

/** Opens the store in `home`, and makes it if it is not there. Processes may share one. */
export function openStore(home: string = homeFolder()): Store {
  return new Store(new Database(home));
}

/** Everything that is kept about people. What is removed from it is gone from the file too. */
export class Store {
  readonly people: People;
  readonly facts: Facts;
  readonly samples: Samples;
  readonly turns: Turns;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    this.facts = new Facts(database);
    this.people = new People(database, this.facts);
    this.samples = new Samples(database);
    this.turns = new Turns(database);
  }

  /** All of `change` happens, or none of it. */
  transaction<Result>(change: () => Result): Result {
    return this.#database.transaction(change);
  }

  close(): void {
    this.#database.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }
}
