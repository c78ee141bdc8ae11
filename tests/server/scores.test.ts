import fc from 'fast-check';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { DIFFICULTY_IDS } from '../../src/games/typerogue/rules/data.ts';
import { Connection } from '../../src/server/leaderboard/connection.ts';
import { faultOf } from '../../src/server/leaderboard/database-error.ts';
import { MIGRATIONS, SERIALS_PER_BLOCK } from '../../src/server/leaderboard/schema.ts';
import { addScore, readPage } from '../../src/server/leaderboard/scores.ts';
import { fixtureSql } from './staging.ts';

const DAYS = ['2026-01-01', '2026-01-02'];
const BOARDS = [undefined, ...DAYS].flatMap((day) =>
  [undefined, ...DIFFICULTY_IDS].map((difficulty) => ({ day, difficulty })),
);
const PROVED = {
  ...{ name: 'Ada', score: 0, hero: 'warrior', difficulty: 'normal', day: null },
  ...{ floor: 1, won: false, wpm: 60, accuracy: 1, rules: 1, replay: '{}' },
};
const INSERT =
  "INSERT INTO scores SELECT serial, id, 'Bo', score, 'mage', difficulty, 1, 0, 9, 1, day, '', 1";

function open(sql = '') {
  const database = new Database(':memory:');
  database.exec(sql);
  const connection = new Connection(database);
  connection.migrate();
  return connection;
}

/** A board by brute force: every row, filtered and sorted. */
function idsOn(rows, { day, difficulty }) {
  return rows
    .filter((row) => (!day || row.day === day) && (!difficulty || row.difficulty === difficulty))
    .sort((a, b) => b.score - a.score || a.serial - b.serial)
    .map(({ id }) => id);
}

// Few values, on both sides of the edges of bands and blocks, so that ties and edges are common.
const RUN = fc.record({
  score: fc.constantFrom(0, 1, 126, 127, 128, 129, 255, 256, 9507),
  difficulty: fc.constantFrom(...DIFFICULTY_IDS),
  day: fc.constantFrom(null, ...DAYS),
});
const SERIAL = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: -3, max: 3 }))
  .map(([block, offset]) => block * SERIALS_PER_BLOCK + offset);
const OLD_ROWS = fc.uniqueArray(fc.tuple(SERIAL, RUN), { selector: ([serial]) => serial, size: 'medium' });
const CHANGES = fc.array(
  fc.tuple(fc.constantFrom('send', 'send', 'resend', 'delete', 'update'), RUN, fc.nat()),
  {
    maxLength: 30,
  },
);

test('ranks, totals and pages agree with brute force, after a migration and after edits by hand', () => {
  const property = fc.property(
    OLD_ROWS,
    CHANGES,
    fc.integer({ min: 1, max: 7 }),
    (oldRows, changes, size) => {
      const inserts = oldRows.map(
        ([serial, { score, difficulty, day }]) =>
          `${INSERT} FROM (SELECT ${serial} serial, 'old ${serial}' id, ${score} score, '${difficulty}' difficulty, ${day && `'${day}'`} day);`,
      );
      const connection = open(`${MIGRATIONS[0]} PRAGMA user_version = 1; ${inserts.join('')}`);
      const allRows = () => connection.rows('SELECT * FROM scores');

      for (const [index, [change, run, pick]] of changes.entries()) {
        const rows = allRows();
        const picked = rows[pick % rows.length]?.id ?? 'none';
        if (change === 'delete') connection.run('DELETE FROM scores WHERE id = ?', [picked]);
        else if (change === 'update') {
          const sql = "UPDATE scores SET score = ?, difficulty = ?, day = nullif(?, '') WHERE id = ?";
          connection.run(sql, [run.score, run.difficulty, run.day ?? '', picked]);
        } else {
          const id = change === 'send' ? `new ${index}` : picked;
          const { rank, dayRank, day, isNew } = addScore(connection, { ...PROVED, ...run, id });
          const placeOn = (board) => idsOn(allRows(), board).indexOf(id) + 1;
          expect([rank, dayRank]).toEqual([placeOn({}), day && placeOn({ day })]);
          expect(isNew).toBe(!rows.some((row) => row.id === id));
        }
      }

      for (const board of BOARDS) {
        const ids = idsOn(allRows(), board);
        const pages = Math.max(1, Math.ceil(ids.length / size));
        const read = Array.from({ length: pages + 1 }, (_, index) =>
          readPage(connection, { ...board, size, page: index + 1 }),
        );
        expect(read[0]).toMatchObject({ total: ids.length, pages });
        expect(read.flatMap(({ entries }) => entries.map(({ id, rank }) => [id, rank]))).toEqual(
          ids.map((id, index) => [id, index + 1]),
        );
        expect(ids.map((around) => readPage(connection, { ...board, size, page: 99, around }))).toEqual(
          ids.map((_, index) => read[Math.floor(index / size)]),
        );
      }
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test.each([
  ['spread out', '(serial * 7919) % 10000'],
  ['all tied', '5000'],
])(
  "among 100,000 scores, %s, a rank or a deep page takes far fewer of SQLite's steps than a scan",
  (_, score) => {
    const rowCount = 100_000;
    const connection = open(`${MIGRATIONS[0]} PRAGMA user_version = 1;
    WITH RECURSIVE serials (serial) AS (SELECT 1 UNION ALL SELECT serial + 1 FROM serials LIMIT ${rowCount})
    ${INSERT} FROM (SELECT serial, 'id ' || serial id, ${score} score, 'hard' difficulty, '${DAYS[0]}' day FROM serials);`);
    const totalSteps = () => connection.number('SELECT sum(nstep) AS value FROM sqlite_stmt');
    const stepsOf = (work) => {
      const before = totalSteps();
      work();
      return totalSteps() - before;
    };
    const steps = [
      stepsOf(() => addScore(connection, { ...PROVED, id: 'last', day: DAYS[0] })),
      ...BOARDS.flatMap((board) => [
        stepsOf(() => readPage(connection, { ...board, page: 4999, size: 20 })),
        stepsOf(() => readPage(connection, { ...board, page: 1, size: 20, around: 'id 90000' })),
      ]),
    ];
    const scan = stepsOf(() => connection.number('SELECT count(*) AS value FROM scores WHERE score > 0'));
    expect(Math.max(...steps)).toBeLessThan(scan / 5);
  },
);

test('a version 1 database migrates whole, and to the schema of the version 2 fixture', () => {
  const original = new Database(':memory:');
  original.exec(fixtureSql(1));
  const migrated = open(fixtureSql(1));
  for (const sql of ['SELECT * FROM scores', 'SELECT * FROM replays'])
    expect(migrated.rows(sql)).toEqual(original.prepare(sql).all());
  const schemaOf = (connection) => connection.rows('SELECT name, sql FROM sqlite_schema ORDER BY name');
  expect(schemaOf(migrated)).toEqual(schemaOf(open(fixtureSql(2))));
  expect(schemaOf(migrated)).toEqual(schemaOf(open()));
});

test('a score that is deleted by hand takes its replay with it, and can be sent again', () => {
  const connection = open();
  addScore(connection, { ...PROVED, id: 'a' });
  connection.run('DELETE FROM scores WHERE id = ?', ['a']);
  expect(connection.rows('SELECT * FROM replays')).toEqual([]);
  expect(addScore(connection, { ...PROVED, id: 'a' })).toMatchObject({ isNew: true, rank: 1 });
});

test('a full disk is reported as full, stores nothing, and is forgotten once there is room', () => {
  const connection = open();
  const send = () => addScore(connection, { ...PROVED, id: 'a', replay: 'x'.repeat(100_000) });
  connection.rows('PRAGMA max_page_count = 1');
  let fault = null;
  try {
    send();
  } catch (error) {
    fault = faultOf(error, 'leaderboard.sqlite');
  }
  expect(fault).toEqual({ kind: 'full', message: expect.stringMatching(/disk .* is full/) });
  expect(readPage(connection, { page: 1, size: 1 })).toMatchObject({ total: 0, entries: [] });
  connection.rows('PRAGMA max_page_count = 1000');
  expect(send()).toMatchObject({ isNew: true, rank: 1 });
});
