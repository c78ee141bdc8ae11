/** Stores a proved score, and reads a page of a board. Among equal scores, the earliest ranks highest. */

import type { BoardPage, BoardQuery, Entry, SentEntry } from '../../games/typerogue/rules/board.ts';
import type { Result } from '../../games/typerogue/rules/score.ts';
import { BoardIndex } from './board-index.ts';
import type { Connection } from './connection.ts';

export interface ProvedScore extends Result {
  readonly id: string;
  readonly name: string;
  readonly rules: number;
  /** The replay is kept so that the score can be proved again. */
  readonly replay: string;
}

type Row = Omit<Entry, 'won' | 'rank'> & { readonly won: number; readonly serial: number };

/** A run that is already stored keeps its original name and rank. */
export function addScore(connection: Connection, proved: ProvedScore): SentEntry {
  const { id, name, score, hero, difficulty, floor, won, wpm, accuracy, day, rules, replay } = proved;
  const sentAt = new Date().toISOString();
  return connection.transaction('IMMEDIATE', () => {
    const inserted = connection.run(
      `INSERT INTO scores (id, name, score, hero, difficulty, floor, won, wpm, accuracy, day, sentAt, rules)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?) ON CONFLICT (id) DO NOTHING`,
      [id, name, score, hero, difficulty, floor, Number(won), wpm, accuracy, day ?? '', sentAt, rules],
    );
    const isNew = inserted > 0;
    // Under schema 1, a score that was deleted by hand could leave its replay behind.
    if (isNew) connection.run('INSERT OR REPLACE INTO replays VALUES (?, ?)', [id, replay]);
    const [row] = connection.rows<Row>('SELECT * FROM scores WHERE id = ?', [id]);
    const dayRank = row.day === null ? null : new BoardIndex(connection, { day: row.day }).rankOf(row);
    return { ...entryOf(row, new BoardIndex(connection, {}).rankOf(row)), dayRank, isNew };
  });
}

export function readPage(connection: Connection, query: BoardQuery): BoardPage {
  const { size, around } = query;
  const board = new BoardIndex(connection, query);
  // Use one transaction, so that the counts and the rows describe the same moment.
  return connection.transaction('DEFERRED', () => {
    const position = around && board.positionOf(around);
    const page = position ? Math.ceil(board.rankOf(position) / size) : query.page;
    const offset = (page - 1) * size;
    const entries = board.rows<Row>(offset, size).map((row, index) => entryOf(row, offset + index + 1));
    const total = board.total();
    return { entries, page, pages: Math.max(1, Math.ceil(total / size)), total };
  });
}

function entryOf(
  { id, name, score, hero, difficulty, floor, won, wpm, accuracy, day, sentAt }: Row,
  rank: number,
): Entry {
  return { id, rank, name, score, hero, difficulty, floor, won: won === 1, wpm, accuracy, day, sentAt };
}
