/** The tables of the leaderboard's file, as the migrations that make them. */

/**
 * The number of scores in a range of level 0, and of serials in a range of level 2. Both are powers of two.
 * Schema 2 depends on these values.
 */
export const SCORES_PER_BAND = 128;
export const SERIALS_PER_BLOCK = 4096;

/** Adds `change` to each range, on each board, that holds a trigger's row. */
function countRow(row: 'NEW' | 'OLD', change: 1 | -1): string {
  return `INSERT INTO rangeCounts SELECT day, difficulty, level, score, serial, ${change}
     FROM (SELECT '' AS day UNION SELECT coalesce(${row}.day, '')),
       (SELECT '' AS difficulty UNION SELECT ${row}.difficulty),
       (SELECT 0 AS level, ${row}.score | ${SCORES_PER_BAND - 1} AS score, 0 AS serial
        UNION ALL SELECT 1, ${row}.score, 0
        UNION ALL SELECT 2, ${row}.score, ${row}.serial & -${SERIALS_PER_BLOCK})
     WHERE TRUE ON CONFLICT DO UPDATE SET total = total + excluded.total;`;
}

/** Fills level 2 for one kind of board from the scores that are already there. */
function countBlocks(day: string, difficulty: string): string {
  return `INSERT INTO rangeCounts SELECT ${day}, ${difficulty}, 2, score, serial & -${SERIALS_PER_BLOCK}, 1
     FROM scores WHERE ${day} IS NOT NULL ON CONFLICT DO UPDATE SET total = total + 1;`;
}

/** The schema's version is the number of migrations applied. Never edit a released migration. */
export const MIGRATIONS = [
  `CREATE TABLE scores (
     serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, score INTEGER NOT NULL,
     hero TEXT NOT NULL, difficulty TEXT NOT NULL, floor INTEGER NOT NULL, won INTEGER NOT NULL,
     wpm INTEGER NOT NULL, accuracy REAL NOT NULL, day TEXT, sentAt TEXT NOT NULL, rules INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE replays (id TEXT PRIMARY KEY REFERENCES scores (id), replay TEXT NOT NULL) STRICT;
   CREATE INDEX byScore ON scores (score DESC, serial);
   CREATE INDEX byDifficulty ON scores (difficulty, score DESC, serial);
   CREATE INDEX byDay ON scores (day, score DESC, serial);`,

  // board-index.ts describes rangeCounts. Triggers keep the counts right even when rows are edited by hand.
  `CREATE TABLE rangeCounts (
     day TEXT NOT NULL, difficulty TEXT NOT NULL, level INTEGER NOT NULL, score INTEGER NOT NULL,
     serial INTEGER NOT NULL, total INTEGER NOT NULL, PRIMARY KEY (day, difficulty, level, score DESC, serial)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX byDayAndDifficulty ON scores (day, difficulty, score DESC, serial) WHERE day IS NOT NULL;
   ${countBlocks("''", "''")}
   ${countBlocks("''", 'difficulty')}
   ${countBlocks('day', "''")}
   ${countBlocks('day', 'difficulty')}
   INSERT INTO rangeCounts SELECT day, difficulty, 1, score, 0, sum(total)
     FROM rangeCounts WHERE level = 2 GROUP BY day, difficulty, level, score;
   INSERT INTO rangeCounts SELECT day, difficulty, 0, score | ${SCORES_PER_BAND - 1} AS band, 0, sum(total)
     FROM rangeCounts WHERE level = 1 GROUP BY day, difficulty, band;
   CREATE TRIGGER scoreInserted AFTER INSERT ON scores BEGIN
     ${countRow('NEW', 1)}
   END;
   CREATE TRIGGER scoreUpdated AFTER UPDATE ON scores BEGIN
     ${countRow('OLD', -1)}
     ${countRow('NEW', 1)}
   END;
   CREATE TRIGGER scoreDeleted AFTER DELETE ON scores BEGIN
     ${countRow('OLD', -1)}
     DELETE FROM replays WHERE id = OLD.id;
   END;`,
];
