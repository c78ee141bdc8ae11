/** Turns rows of text into a checked wave table. A file and a link both come through here. */

import { CellNumbers } from './cell-numbers.ts';
import { isSlipOfName } from './misspelling.ts';
import { type ReadRow, readRow } from './read-row.ts';
import { cellError, type Sheet } from './rows.ts';
import { STANDARD_ENEMIES, WAVE_LIMITS, type WaveTable } from './table.ts';
import { WaveError } from './wave-error.ts';
import { inCanonicalOrder } from './wave-order.ts';

export function readRows(sheet: Sheet): ReadRow[] {
  if (sheet.rows.length > WAVE_LIMITS.rows)
    throw new WaveError(
      `The table has ${sheet.rows.length} rows, and the limit is ${WAVE_LIMITS.rows}. Use fewer rows; one rate can stand for many small counts.`,
    );
  const numbers = new CellNumbers(sheet);
  const rows = sheet.rows.map((row) => ({ row, wave: readRow(row, numbers) }));
  refuseExtraKinds(rows);
  return rows;
}

export function tableOf(rows: readonly ReadRow[]): WaveTable {
  const table = inCanonicalOrder(rows);
  if (!table.some(({ rate, burst }) => rate || burst))
    throw new WaveError('The table spawns nothing. Give a row a rate, an interval or a count above 0.');
  return table;
}

/** Each row that is the first to name a new kind of enemy. */
function newKindsIn(rows: readonly ReadRow[]): ReadRow[] {
  const names = new Set<string | undefined>([undefined, ...STANDARD_ENEMIES]);
  return rows.filter(({ wave: { enemy } }) => !names.has(enemy) && names.add(enemy));
}

function refuseExtraKinds(rows: readonly ReadRow[]): void {
  const extra = newKindsIn(rows).at(WAVE_LIMITS.kinds - STANDARD_ENEMIES.length);
  if (!extra) return;
  throw cellError(
    extra.row,
    'enemy',
    `is one kind too many. Use at most ${WAVE_LIMITS.kinds} kinds, counting ${STANDARD_ENEMIES.join(' and ')}.`,
  );
}

export function refuseSlips(rows: readonly ReadRow[]): void {
  const names: string[] = [...STANDARD_ENEMIES];
  for (const { row, wave } of newKindsIn(rows)) {
    const { enemy = '' } = wave;
    const meant = names.find((name) => isSlipOfName(name, enemy));
    if (meant)
      throw cellError(
        row,
        'enemy',
        `is nearly "${meant}", and would make a new kind of enemy. Spell the two alike, or give the new kind a name that differs more.`,
      );
    names.push(enemy);
  }
}
