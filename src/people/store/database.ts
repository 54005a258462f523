import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "libsql";
import { type ErrorKind, explain, PachatError } from "../../core/errors.ts";
import { storeFile } from "../../core/folders.ts";
import { MIGRATIONS } from "./schema.ts";

type Value = string | number | Uint8Array | null;

/** How long to wait for another process's write, which takes milliseconds. */
const BUSY_SECONDS = 10;

const SQLITE_FAULTS: [code: string, kind: ErrorKind, problem: string][] = [
  ["SQLITE_BUSY", "busy", "is locked by another program"],
  ["SQLITE_FULL", "system", "cannot be written: the disk is full"],
  ["SQLITE_READONLY", "forbidden", "is read-only"],
  ["SQLITE_NOTADB", "bad-input", "is not a pachat store"],
  ["SQLITE_CORRUPT", "bad-input", "is damaged"],
  ["SQLITE_IOERR", "system", "cannot be read or written"],
];

/**
 * One SQLite file. It keeps the rollback journal, since a write-ahead log would hold on to what
 * was removed.
 */
export class Database {
  readonly #path: string;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<[Value[]]>>();
  readonly #cache = new Map<string, unknown>();
  #cachedVersion = 0;
  #erased = false;

  constructor(home: string) {
    this.#path = storeFile(home);
    createPrivately(this.#path);
    this.#sqlite = new Sqlite(this.#path);
    try {
      this.#exec(`PRAGMA busy_timeout = ${BUSY_SECONDS * 1000}; PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY`);
      if (this.#pendingMigrations().length > 0) this.transaction(() => this.#migrate());
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Runs one statement, and gives the rows that it selects or returns. */
  query<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#explaining(() => this.#prepared(sql).all(values) as Row[]);
  }

  /** Runs one statement that changes rows, and gives the id of the last row inserted. */
  run(sql: string, ...values: Value[]): number {
    return this.#explaining(() => Number(this.#prepared(sql).run(values).lastInsertRowid));
  }

  /** All of `change` happens, or none of it. One within another is part of the outer one. */
  transaction<Result>(change: () => Result): Result {
    if (this.#sqlite.inTransaction) return change();
    this.#exec("BEGIN IMMEDIATE");
    let result: Result;
    try {
      result = change();
      this.#exec("COMMIT");
    } catch (error) {
      if (this.#sqlite.inTransaction) this.#exec("ROLLBACK");
      this.#cache.clear();
      throw error;
    }
    // `secure_delete` misses the copies that a row leaves behind when it moves between pages.
    if (this.#erased) this.#exec("VACUUM");
    this.#erased = false;
    return result;
  }

  /** Runs a statement that deletes or overwrites, and leaves no trace of the old rows in the file. */
  erase(sql: string, ...values: Value[]): void {
    this.transaction(() => {
      this.run(sql, ...values);
      this.#cache.clear();
      this.#erased = true;
    });
  }

  /** What `load` gave, until `drop(key)`, an erasure, or a write by another process. */
  cached<Result>(key: string, load: () => Result): Result {
    const [{ data_version }] = this.query<{ data_version: number }>("PRAGMA data_version");
    if (data_version !== this.#cachedVersion) this.#cache.clear();
    this.#cachedVersion = data_version;
    if (!this.#cache.has(key)) this.#cache.set(key, load());
    return this.#cache.get(key) as Result;
  }

  drop(key: string): void {
    this.#cache.delete(key);
  }

  close(): void {
    this.#statements.clear();
    if (this.#sqlite.open) this.#sqlite.close();
  }

  #pendingMigrations(): string[] {
    const [{ user_version }] = this.query<{ user_version: number }>("PRAGMA user_version");
    if (user_version <= MIGRATIONS.length) return MIGRATIONS.slice(user_version);
    throw new PachatError(
      "conflict",
      `${this.#path} was written by a newer pachat (store version ${user_version}; this one reads up to ${MIGRATIONS.length}).`,
      { remedy: "Upgrade pachat. The file was not changed." },
    );
  }

  /** Asks again for what is pending, since another process may have got the lock first. */
  #migrate(): void {
    for (const step of this.#pendingMigrations()) this.#exec(step);
    this.#exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }

  #exec(sql: string): void {
    this.#explaining(() => this.#sqlite.exec(sql));
  }

  #prepared(sql: string): Sqlite.Statement<[Value[]]> {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #explaining<Result>(action: () => Result): Result {
    if (!this.#sqlite.open) throw new PachatError("usage", "The store is closed.");
    try {
      return action();
    } catch (cause) {
      const { code = "" } = cause as { code?: string };
      const fault = SQLITE_FAULTS.find(([prefix]) => code.startsWith(prefix));
      if (!fault) throw cause;
      const [, kind, problem] = fault;
      throw new PachatError(kind, `${this.#path} ${problem}.`, { cause });
    }
  }
}

/** The bytes of a vector, to be stored as a blob. */
export function toBlob(values: Float32Array): Uint8Array {
  return Buffer.from(values.buffer, values.byteOffset, values.byteLength);
}

/** SQLite would make the file readable by everyone. Its journal copies the file's mode. */
function createPrivately(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code !== "EEXIST" || syscall !== "open") throw explain(error);
  }
}
