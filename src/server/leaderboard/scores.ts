/** The leaderboard's SQLite file. */

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import type { BoardPage, BoardQuery, Entry } from '../../games/typerogue/rules/board.ts';
import type { Result } from '../../games/typerogue/rules/score.ts';
import { StartupError } from '../startup-error.ts';

export interface ProvedScore extends Result {
  readonly id: string;
  readonly name: string;
  readonly rules: number;
  /** Kept so that a score can be proved again. */
  readonly replay: string;
}

const FILE_NAME = 'leaderboard.sqlite';

/**
 * The schema's version is how many of these have been applied. Never edit a released migration: add another.
 */
const MIGRATIONS = [
  `CREATE TABLE scores (
     serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, score INTEGER NOT NULL,
     hero TEXT NOT NULL, difficulty TEXT NOT NULL, floor INTEGER NOT NULL, won INTEGER NOT NULL,
     wpm INTEGER NOT NULL, accuracy REAL NOT NULL, day TEXT, sentAt TEXT NOT NULL, rules INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE replays (id TEXT PRIMARY KEY REFERENCES scores (id), replay TEXT NOT NULL) STRICT;
   CREATE INDEX byScore ON scores (score DESC, serial);
   CREATE INDEX byDifficulty ON scores (difficulty, score DESC, serial);
   CREATE INDEX byDay ON scores (day, score DESC, serial);`,
];
/** How long to wait for a lock that another process holds, such as a second server or a backup. */
const BUSY_TIMEOUT_MS = 2000;

type Row = Omit<Entry, 'won' | 'rank'> & { readonly won: number; readonly serial: number };

export class Scores {
  readonly #database: Database.Database;

  /** Throws a StartupError if the file cannot be used, and then has changed nothing in it. */
  constructor(folder: string) {
    const path = join(folder, FILE_NAME);
    try {
      mkdirSync(folder, { recursive: true });
      this.#database = new Database(path);
      this.#database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
      this.#database.transaction(() => this.#migrate()).immediate();
      // A commit is on the disk before it returns, and so before it is acknowledged.
      this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    } catch (error) {
      const cause = (error as Error).message;
      throw new StartupError(
        `the leaderboard cannot use ${path}: ${cause}. Choose another folder with --data.`,
      );
    }
  }

  /** A run that is already stored keeps its original name and rank. */
  add(proved: ProvedScore): { entry: Entry; isNew: boolean } {
    const { id, name, score, hero, difficulty, floor, won, wpm, accuracy, day, rules, replay } = proved;
    const insert = () => {
      // Arrays of strings and numbers only: a boolean aborts libsql's process.
      const values = [
        id,
        name,
        score,
        hero,
        difficulty,
        floor,
        Number(won),
        wpm,
        accuracy,
        day ?? '',
        new Date().toISOString(),
        rules,
      ];
      const { changes } = this.#database
        .prepare(
          `INSERT INTO scores (id, name, score, hero, difficulty, floor, won, wpm, accuracy, day, sentAt, rules)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?) ON CONFLICT (id) DO NOTHING`,
        )
        .run(values);
      if (changes > 0) this.#database.prepare('INSERT INTO replays VALUES (?, ?)').run([id, replay]);
      return changes > 0;
    };
    const isNew = this.#database.transaction(insert).immediate();
    const [row] = this.#rows<Row>('SELECT * FROM scores WHERE id = ?', [id]);
    const higherRanked = this.#count('score > ? OR (score = ? AND serial < ?)', [
      row.score,
      row.score,
      row.serial,
    ]);
    return { entry: entryOf(row, higherRanked + 1), isNew };
  }

  /** Of equal scores, the one that was sent first ranks higher. */
  page({ difficulty, day, page, size }: BoardQuery): BoardPage {
    const filters = Object.entries({ difficulty, day }).filter(
      (filter): filter is [string, string] => filter[1] !== undefined,
    );
    const where = ['TRUE', ...filters.map(([column]) => `${column} = ?`)].join(' AND ');
    const values = filters.map(([, value]) => value);
    const offset = (page - 1) * size;
    const total = this.#count(where, values);
    const rows = this.#rows<Row>(
      `SELECT * FROM scores WHERE ${where} ORDER BY score DESC, serial LIMIT ? OFFSET ?`,
      [...values, size, offset],
    );
    const entries = rows.map((row, index) => entryOf(row, offset + index + 1));
    return { entries, page, pages: Math.max(1, Math.ceil(total / size)), total };
  }

  #migrate(): void {
    const [{ user_version: version }] = this.#rows<{ user_version: number }>('PRAGMA user_version', []);
    if (version > MIGRATIONS.length)
      throw new Error(`it is from a newer version of the game (schema ${version})`);
    for (const migration of MIGRATIONS.slice(version)) this.#database.exec(migration);
    this.#database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }

  #count(where: string, values: (string | number)[]): number {
    return this.#rows<{ total: number }>(`SELECT count(*) AS total FROM scores WHERE ${where}`, values)[0]
      .total;
  }

  #rows<Shape>(sql: string, values: (string | number)[]): Shape[] {
    return this.#database.prepare(sql).all(values) as Shape[];
  }
}

function entryOf(
  { id, name, score, hero, difficulty, floor, won, wpm, accuracy, day, sentAt }: Row,
  rank: number,
): Entry {
  return { id, rank, name, score, hero, difficulty, floor, won: won === 1, wpm, accuracy, day, sentAt };
}
