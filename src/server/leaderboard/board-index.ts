/**
 * Finds the ranks, totals and pages of one board without scanning its scores.
 *
 * A board is ordered by (score DESC, serial). The table rangeCounts cuts that order into ranges and counts
 * the rows in each range. Level 0 has bands of scores, and level 1 has single scores. Level 2 has blocks of
 * serials within a score, so that even a million ties need no scan. A range is keyed by its first position.
 * An empty day or difficulty matches any value.
 */

import type { BoardFilter } from '../../games/typerogue/rules/board.ts';
import type { Connection } from './connection.ts';
import { SCORES_PER_BAND, SERIALS_PER_BLOCK } from './schema.ts';

export interface Position {
  readonly score: number;
  readonly serial: number;
}

const LEVELS = { band: 0, score: 1, block: 2 };
const RANGES = 'FROM rangeCounts WHERE day = ? AND difficulty = ? AND level = ?';

export class BoardIndex {
  readonly #connection: Connection;
  readonly #key: [day: string, difficulty: string];
  readonly #scores: string;
  readonly #filterValues: string[];

  constructor(connection: Connection, { day = '', difficulty }: BoardFilter) {
    this.#connection = connection;
    this.#key = [day, difficulty ?? ''];
    this.#scores = `FROM scores WHERE ${day ? 'day = ?' : 'TRUE'} AND ${difficulty ? 'difficulty = ?' : 'TRUE'}`;
    this.#filterValues = this.#key.filter((value) => value !== '');
  }

  total(): number {
    return this.#sum(LEVELS.band, 'TRUE', []);
  }

  /** Undefined if the entry is not on this board. */
  positionOf(id: string): Position | undefined {
    const sql = `SELECT score, serial ${this.#scores} AND id = ?`;
    return this.#connection.rows<Position>(sql, [...this.#filterValues, id]).at(0);
  }

  /** Ranks count from 1. */
  rankOf({ score, serial }: Position): number {
    const bandTop = score - (score % SCORES_PER_BAND) + SCORES_PER_BAND - 1;
    const blockStart = serial - (serial % SERIALS_PER_BLOCK);
    const earlierInBlock = this.#connection.number(
      `SELECT count(*) AS value ${this.#scores} AND score = ? AND serial >= ? AND serial < ?`,
      [...this.#filterValues, score, blockStart, serial],
    );
    return (
      this.#sum(LEVELS.band, 'score > ?', [bandTop]) +
      this.#sum(LEVELS.score, 'score > ? AND score <= ?', [score, bandTop]) +
      this.#sum(LEVELS.block, 'score = ? AND serial < ?', [score, blockStart]) +
      earlierInBlock +
      1
    );
  }

  /** Up to `count` rows of the table `scores`, after the first `offset`. */
  rows<Row>(offset: number, count: number): Row[] {
    const start = this.#seek(offset);
    if (!start) return [];
    // Two queries are needed, because SQLite cannot seek by a row value whose columns sort in opposite ways.
    const ties = this.#connection.rows<Row>(
      `SELECT * ${this.#scores} AND score = ? AND serial >= ? ORDER BY serial LIMIT ? OFFSET ?`,
      [...this.#filterValues, start.score, start.serial, count, start.skipped],
    );
    const lower = this.#connection.rows<Row>(
      `SELECT * ${this.#scores} AND score < ? ORDER BY score DESC, serial LIMIT ?`,
      [...this.#filterValues, start.score, count - ties.length],
    );
    return [...ties, ...lower];
  }

  /** The block that holds the row at an offset, and how many of the block's rows come before that row. */
  #seek(offset: number): (Position & { skipped: number }) | undefined {
    let range = { score: Number.MAX_SAFE_INTEGER, serial: 0, skipped: offset };
    for (const level of Object.values(LEVELS)) {
      const [inner] = this.#connection.rows<typeof range>(
        `SELECT score, serial, skipped FROM (
           SELECT score, serial, total,
             ? + total - sum(total) OVER (ORDER BY score DESC, serial ROWS UNBOUNDED PRECEDING) AS skipped
           ${RANGES} AND score <= ?
         ) WHERE skipped >= 0 AND skipped < total LIMIT 1`,
        [range.skipped, ...this.#key, level, range.score],
      );
      if (!inner) return undefined;
      range = inner;
    }
    return range;
  }

  #sum(level: number, condition: string, values: number[]): number {
    const sql = `SELECT coalesce(sum(total), 0) AS value ${RANGES} AND ${condition}`;
    return this.#connection.number(sql, [...this.#key, level, ...values]);
  }
}
