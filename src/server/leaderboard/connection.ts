/** One connection to the leaderboard's SQLite file. Every call blocks, so only worker threads use it. */

import type Database from 'libsql';
import { MIGRATIONS } from './schema.ts';

/** Booleans are excluded, because libsql aborts the process when it is given one. */
export type SqlValue = string | number;

export class NewerSchemaError extends Error {}

export class Connection {
  readonly #database: Database.Database;
  /** libsql frees a statement only when it is garbage collected, so each is prepared once. */
  readonly #statements = new Map<string, Database.Statement<SqlValue[]>>();

  constructor(database: Database.Database) {
    this.#database = database;
  }

  /** How long a statement waits for a lock that is held by another process, such as a backup. */
  setBusyTimeout(timeoutMs: number): void {
    this.#database.exec(`PRAGMA busy_timeout = ${Math.max(0, Math.round(timeoutMs))}`);
  }

  /** Throws if the file is damaged, read-only or from a newer version. It changes nothing in the file. */
  check(): void {
    const version = this.#version();
    // SQLite opens a read-only file without complaint, and fails only at the first write.
    this.#database.exec('BEGIN IMMEDIATE');
    try {
      this.#database.exec(`PRAGMA user_version = ${version}`);
    } finally {
      this.#rollBack();
    }
  }

  /** Brings the schema up to date. A file that is already up to date needs no write lock. */
  migrate(): void {
    const isCurrent = this.#version() === MIGRATIONS.length;
    // In WAL mode a writer does not block readers. With FULL, a commit is on the disk before it returns.
    this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    if (isCurrent) return;
    this.transaction('IMMEDIATE', () => {
      // Read again under the lock, since a second server may have migrated the file meanwhile.
      for (const migration of MIGRATIONS.slice(this.#version())) this.#database.exec(migration);
      this.#database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  /**
   * This replaces libsql's `transaction`, which rolls back even when SQLite already has, as on a full disk.
   * libsql then throws the rollback's error and hides the cause.
   */
  transaction<Value>(mode: 'DEFERRED' | 'IMMEDIATE', work: () => Value): Value {
    this.#database.exec(`BEGIN ${mode}`);
    try {
      const value = work();
      this.#database.exec('COMMIT');
      return value;
    } finally {
      this.#rollBack();
    }
  }

  rows<Row>(sql: string, values: SqlValue[] = []): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  /** Runs a query that returns one row with one column, named `value`. */
  number(sql: string, values: SqlValue[] = []): number {
    return this.rows<{ value: number }>(sql, values)[0].value;
  }

  /** Returns how many rows it changed. */
  run(sql: string, values: SqlValue[]): number {
    return this.#statement(sql).run(...values).changes;
  }

  #version(): number {
    const version = this.number('SELECT user_version AS value FROM pragma_user_version');
    if (version > MIGRATIONS.length)
      throw new NewerSchemaError(`it is from a newer version of the game (schema ${version})`);
    return version;
  }

  #rollBack(): void {
    if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
  }

  #statement(sql: string): Database.Statement<SqlValue[]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<SqlValue[]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
