/** Reads the times in a sheet's cells, as `m:ss`, `h:mm:ss` or seconds. */

import { clockTime, ticksIn } from '../../../../engine/sim/time.ts';
import { MAX_CLOCK_TICKS } from '../schedule.ts';
import type { CellNumbers } from './cell-numbers.ts';
import { cellError, type Row } from './rows.ts';
import { WaveError } from './wave-error.ts';

const CLOCK = /^\d+(:[0-5]\d){1,2}([.,]\d+)?$/;
/** A spreadsheet takes a typed 1:30 for hours and minutes, and may save it in this form. */
const WHOLE_MINUTES = /^(\d+):(\d\d):00([.,]0+)?(\s*[ap]m)?$/i;
const POINTED = /^(0|[0-5]?\d[.,][0-5]\d)$/;
const REMEDY = 'Write the times as seconds, or format the column as text and type them as m:ss.';

export function readTick(row: Row, numbers: CellNumbers): number {
  const text = row.cells.time;
  if (text === undefined)
    throw new WaveError(`In row ${row.number}, column "time" is empty. Give every row a time, such as 2:30.`);
  const seconds = CLOCK.test(text)
    ? text.split(':').reduce((sum, part) => sum * 60 + Number(part.replace(',', '.')), 0)
    : numbers.parse(row, 'time');
  if (Number.isNaN(seconds))
    throw cellError(row, 'time', 'is not a time. Write m:ss, h:mm:ss or seconds, such as 2:30 or 150.');
  const tick = Math.round(ticksIn(seconds));
  if (tick <= MAX_CLOCK_TICKS) return tick;
  const remedy = WHOLE_MINUTES.test(text)
    ? `A spreadsheet may have taken minutes for hours. ${REMEDY}`
    : 'Write an earlier time.';
  throw cellError(row, 'time', `is past the game's last minute, ${clockTime(MAX_CLOCK_TICKS)}. ${remedy}`);
}

export function refuseAmbiguousTimes(rows: readonly Row[]): void {
  refuseRewrittenTimes(rows);
  refusePointedTimes(rows);
}

/** In many countries, people write a minute and a half as 1.30. Read as seconds, the table would be over at once. */
function refusePointedTimes(rows: readonly Row[]): void {
  if (!rows.every(({ cells }) => POINTED.test(cells.time ?? ''))) return;
  const row = rows.find(({ cells }) => /[1-9]/.test(cells.time ?? ''));
  if (row)
    throw cellError(
      row,
      'time',
      'is ambiguous, because every time could be either seconds or minutes and seconds. Write the times as m:ss, such as 1:30, or 0:01.3 for 1.3 seconds.',
    );
}

/** A time in plain seconds settles nothing, because a spreadsheet would have left it alone. */
function refuseRewrittenTimes(rows: readonly Row[]): void {
  const clocked = rows.filter(({ cells }) => cells.time?.includes(':'));
  if (!clocked.every(({ cells }) => WHOLE_MINUTES.test(cells.time ?? ''))) return;
  const row = clocked.find(({ cells }) => /[1-9]/.test(cells.time ?? ''));
  if (!row) return;
  const [, first, second] = WHOLE_MINUTES.exec(row.cells.time ?? '') ?? [];
  throw cellError(
    row,
    'time',
    `is ambiguous, because the table's clock times all look like h:mm:00. A spreadsheet takes a typed ${Number(first)}:${second} for hours and minutes, and saves it in this form. ${REMEDY}`,
  );
}
