/** Writes a wave table as the cells that read back to an equal table. */

import * as v from 'valibot';
import { ticksText } from '../../../../app/unit-parameters.ts';
import { CELL_NUMBERS } from './cell-numbers.ts';
import { type Cells, COLUMNS } from './rows.ts';
import type { Wave, WaveTable } from './table.ts';

/** A rate with more digits than this was probably typed as an interval. */
const TYPED_DIGITS = 12;

export function cellsOf({ tick, enemy, rate, burst, every, toughness, numbers }: Wave): Cells {
  const { colour, ...amounts } = numbers ?? {};
  const values = {
    time: ticksText(tick),
    enemy,
    ...(rate !== undefined && rateOrInterval(rate)),
    ...burst,
    every,
    toughness,
    ...amounts,
    colour: colour === undefined ? undefined : `#${colour.toString(16).padStart(6, '0')}`,
  };
  const filled = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(filled.map(([column, value]) => [column, String(value)]));
}

/** Prefers an interval of 0.3 to a rate of 3.3333333333333335. */
function rateOrInterval(rate: number): { rate: number } | { interval: number } {
  const rounded = (value: number) => Number(value.toPrecision(TYPED_DIGITS));
  const interval = rounded(1 / rate);
  const isExact = 1 / interval === rate && v.is(CELL_NUMBERS.interval.schema, String(interval));
  return isExact && rounded(rate) !== rate ? { interval } : { rate };
}

/** The CSV has only the columns that the table uses, and is empty for the empty table. */
export function wavesAsCsv(table: WaveTable): string {
  if (table.length === 0) return '';
  const rows = table.map(cellsOf);
  const columns = COLUMNS.filter((column) => rows.some((cells) => column in cells));
  const lines = [columns, ...rows.map((cells) => columns.map((column) => cells[column] ?? ''))];
  return lines.map((line) => `${line.join(',')}\n`).join('');
}
