/** Reads one row of a sheet as a wave. */

import COLOUR_NAMES from 'color-name';
import type { CellNumbers } from './cell-numbers.ts';
import { readTick } from './cell-times.ts';
import { cellError, NUMBER_COLUMNS, type Row } from './rows.ts';
import { PATTERNS, type Pattern, type Wave } from './table.ts';

/** A row's wave, with the row for error messages. */
export interface ReadRow {
  readonly row: Row;
  readonly wave: Wave;
}

const MIN_EVERY_SECONDS = 0.02;
const MAX_NAME_LENGTH = 32;
/** A name starts with a letter, so that a spreadsheet never takes it for a formula. */
const NAME = /^\p{L}[\p{L}\p{M}\d _-]*$/u;

export function readRow(row: Row, numbers: CellNumbers): Wave {
  const tick = readTick(row, numbers);
  const enemy = readEnemy(row);
  const rate = readRate(row, numbers);
  const burst = readBurst(row, numbers);
  const every = readEvery(row, numbers, burst);
  const toughness = numbers.read(row, 'toughness');
  const changed = NUMBER_COLUMNS.filter((column) => row.cells[column] !== undefined);
  const changes = changed.map((name) => [
    name,
    name === 'colour' ? readColour(row) : numbers.read(row, name),
  ]);
  if (!enemy && changed.length > 0)
    throw cellError(row, changed[0], 'belongs to no enemy. Name an enemy in this row, or empty the cell.');
  if (enemy && toughness !== undefined)
    throw cellError(row, 'toughness', 'applies to all the enemies. Put it in a row that names no enemy.');
  if (enemy && (rate ?? every ?? row.cells.count) === undefined && changed.length === 0)
    throw cellError(row, 'enemy', 'has nothing to do. Give the row a rate, a count or a number to change.');
  return { tick, enemy, rate, burst, every, toughness, numbers: Object.fromEntries(changes) };
}

function readEnemy(row: Row): string | undefined {
  const name = row.cells.enemy?.toLowerCase().normalize().replaceAll(/\s+/g, ' ').trim();
  if (name === undefined || (NAME.test(name) && name.length <= MAX_NAME_LENGTH)) return name;
  throw cellError(
    row,
    'enemy',
    `is not a name. Begin with a letter, and use up to ${MAX_NAME_LENGTH} letters, digits, spaces, "-" and "_".`,
  );
}

function readRate(row: Row, numbers: CellNumbers): number | undefined {
  const [rate, interval] = [numbers.read(row, 'rate'), numbers.read(row, 'interval')];
  if (interval === undefined) return rate;
  if (rate === undefined) return 1 / interval;
  throw cellError(row, 'interval', 'is in a row that also has a rate. Empty one of the two cells.');
}

function readBurst(row: Row, numbers: CellNumbers): Wave['burst'] {
  const count = numbers.read(row, 'count');
  const pattern = readPattern(row);
  if (count === undefined && row.cells.pattern !== undefined)
    throw cellError(row, 'pattern', 'needs a count. Give the row a count, or empty the cell.');
  return count ? { count, pattern } : undefined;
}

/** A burst can spawn once in a tick, so a shorter interval could not be kept. */
function readEvery(row: Row, numbers: CellNumbers, burst: Wave['burst']): number | undefined {
  if (row.cells.every?.includes(':'))
    throw cellError(row, 'every', 'is a time on the clock. Write a number of seconds, such as 4.');
  const every = numbers.read(row, 'every');
  if (!every) return every;
  if (!burst)
    throw cellError(row, 'every', 'has no count to repeat. Give the row a count, or empty the cell.');
  if (every < MIN_EVERY_SECONDS)
    throw cellError(row, 'every', `is under ${MIN_EVERY_SECONDS} seconds. Use a larger count, or a rate.`);
  return every;
}

function readPattern(row: Row): Pattern {
  const name = row.cells.pattern?.toLowerCase() ?? 'scatter';
  const pattern = PATTERNS.find((known) => known === name);
  if (pattern) return pattern;
  throw cellError(row, 'pattern', `is not a pattern. Write one of ${PATTERNS.join(', ')}.`);
}

function readColour(row: Row): number {
  const text = row.cells.colour?.toLowerCase() ?? '';
  if (Object.hasOwn(COLOUR_NAMES, text)) {
    const [red, green, blue] = COLOUR_NAMES[text as keyof typeof COLOUR_NAMES];
    return (red << 16) | (green << 8) | blue;
  }
  // Three digits need the "#", because a spreadsheet saves 000123 as 123.
  if (/^#[\da-f]{3}$/.test(text)) return Number.parseInt(text.slice(1).replaceAll(/./g, '$&$&'), 16);
  if (/^#?[\da-f]{6}$/.test(text)) return Number.parseInt(text.slice(-6), 16);
  throw cellError(
    row,
    'colour',
    'is not a colour. Write #rrggbb, #rgb or a CSS name, such as #6fd6ff or red.',
  );
}
