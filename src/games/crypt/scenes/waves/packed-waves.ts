/**
 * A wave table as compressed text for a link. Replays and reports store this text, so version 1 must stay
 * readable.
 *
 * The text is "1." and then raw DEFLATE data in base64url. The data is UTF-8 text with one line for each
 * column, because like values compress better side by side. Commas separate a line's cells. The first line
 * holds the ticks since the previous row. Empty cells and lines at the end are left out.
 */

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import type { Parameter } from '../../../../app/parameters.ts';
import { ticksText } from '../../../../app/unit-parameters.ts';
import { readRows, tableOf } from './read-sheet.ts';
import type { Column } from './rows.ts';
import { WAVE_LIMITS, type WaveTable } from './table.ts';
import { cellsOf } from './write-waves.ts';

const PREFIX = '1.';

/** The order of the lines after the first is part of the format. */
const PACKED_COLUMNS: readonly Column[] = [
  'enemy',
  'rate',
  'interval',
  'count',
  'pattern',
  'hp',
  'speed',
  'radius',
  'damage',
  'xp',
  'colour',
  'every',
  'toughness',
];

/** A table of the most rows, with random digits in every cell, packs into about three quarters of this. */
export const MAX_PACKED_LENGTH = 200_000;
/** No row takes 256 bytes, even with the longest name and numbers. */
const MAX_INFLATED_BYTES = WAVE_LIMITS.rows * 256;

const packedTexts = new WeakMap<WaveTable, string>();

export const WAVES: Parameter<WaveTable> & { write(table: WaveTable): string } = {
  schema: v.pipe(
    v.string(),
    v.maxLength(MAX_PACKED_LENGTH),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return dataset.value === '' ? [] : unpack(dataset.value);
      } catch (error) {
        addIssue({ message: (error as Error).message });
        return NEVER;
      }
    }),
  ),
  allowed: 'a packed wave table, copied whole from a link that the lab or a report wrote',
  write(table) {
    if (table.length === 0) return '';
    const text = packedTexts.get(table) ?? pack(table);
    packedTexts.set(table, text);
    return text;
  },
};

function pack(table: WaveTable): string {
  const rows = table.map(cellsOf);
  const steps = table.map(({ tick }, index) => tick - (table[index - 1]?.tick ?? 0));
  const columns = PACKED_COLUMNS.map((column) => rows.map((cells) => cells[column] ?? ''));
  const text = [steps, ...columns]
    .map((line) => line.join(',').replace(/(?<!,),+$/, ''))
    .join('\n')
    .trimEnd();
  return PREFIX + toBase64url(deflateSync(utf8fromString(text), { level: 9, mem: 8 }));
}

function unpack(packed: string): WaveTable {
  if (!packed.startsWith(PREFIX)) throw new Error('The packed table has an unknown version.');
  // fflate never grows a buffer that it is given, so a full buffer means that the data is too long.
  const out = new Uint8Array(MAX_INFLATED_BYTES);
  const bytes = inflateSync(fromBase64url(packed.slice(PREFIX.length)), { out });
  if (bytes.length === out.length) throw new Error('The packed table is too large.');
  const lines = utf8toString(bytes).split('\n');
  const [steps, ...columns] = lines.map((line) => line.split(','));
  const isWellFormed =
    columns.length <= PACKED_COLUMNS.length &&
    columns.every((cells) => cells.length <= steps.length) &&
    steps.every((step) => /^\d+$/.test(step));
  if (!isWellFormed) throw new Error('The packed table is damaged.');

  let tick = 0;
  const rows = steps.map((step, index) => {
    tick += Number(step);
    const filled = PACKED_COLUMNS.map((column, at) => [column, columns[at]?.[index]]).filter(
      ([, cell]) => cell,
    );
    return { number: index + 1, cells: { time: ticksText(tick), ...Object.fromEntries(filled) } };
  });
  return tableOf(readRows({ rows, separator: ',' }));
}
