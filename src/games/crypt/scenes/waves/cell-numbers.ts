/** Reads the numbers in a sheet's cells, which may have a decimal comma or thousands marks. */

import * as v from 'valibot';
import { decimal, type NumberParameter, whole } from '../../../../app/parameters.ts';
import { secondsIn } from '../../../../engine/sim/time.ts';
import { ENEMY_NUMBERS } from '../enemy-numbers.ts';
import { MAX_CLOCK_TICKS } from '../schedule.ts';
import { type Column, cellError, type Row, type Sheet } from './rows.ts';
import { WAVE_LIMITS } from './table.ts';

export const CELL_NUMBERS = {
  rate: decimal(0, WAVE_LIMITS.rate),
  interval: decimal(1 / WAVE_LIMITS.rate, secondsIn(MAX_CLOCK_TICKS)),
  count: whole(0, WAVE_LIMITS.count),
  every: decimal(0, secondsIn(MAX_CLOCK_TICKS)),
  ...ENEMY_NUMBERS,
  toughness: decimal(1, 100_000),
};
type NumericColumn = keyof typeof CELL_NUMBERS;
const NUMERIC_COLUMNS = ['time', ...Object.keys(CELL_NUMBERS)] as Column[];

type DecimalMark = '.' | ',';
const DECIMAL_MARKS: readonly DecimalMark[] = ['.', ','];

/** The parts of a number under each decimal mark: the whole part, the fraction and the exponent. */
const NOTATIONS = {
  '.': /^\+?(\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?:\.(\d*))?(e[+-]?\d+)?$/i,
  ',': /^\+?(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d*))?(e[+-]?\d+)?$/i,
};

/** Returns NaN if the text is not a number under this decimal mark. */
function valueUnder(mark: DecimalMark, text: string): number {
  const [, units = '', fraction = '', exponent = ''] = NOTATIONS[mark].exec(text) ?? [];
  const isThousands = /\D/.test(units);
  return isThousands && exponent
    ? Number.NaN
    : Number(`${units.replaceAll(/\D/g, '')}.${fraction}${exponent}`);
}

function marksThatFit(text: string): DecimalMark[] {
  return DECIMAL_MARKS.filter((mark) => !Number.isNaN(valueUnder(mark, text)));
}

function isWhole({ schema, min }: NumberParameter): boolean {
  return !v.is(schema, String(min + 0.5));
}

export class CellNumbers {
  /** The decimal marks that the sheet shows in cells with only one reading, such as 0,5 or 1,000,000. */
  readonly #shownMarks: DecimalMark[];
  readonly #separator: string;

  constructor({ rows, separator }: Sheet) {
    const fits = rows.flatMap(({ cells }) => NUMERIC_COLUMNS.map((name) => marksThatFit(cells[name] ?? '')));
    this.#shownMarks = [...new Set(fits.filter((marks) => marks.length === 1).flat())];
    this.#separator = separator;
  }

  /** Returns undefined for an empty cell. Throws a WaveError if the column does not allow the cell. */
  read(row: Row, column: NumericColumn): number | undefined {
    if (row.cells[column] === undefined) return undefined;
    const parameter = CELL_NUMBERS[column];
    const value = this.parse(row, column, isWhole(parameter));
    if (v.is(parameter.schema, String(value))) return value;
    const fault = Number.isNaN(value) ? 'is not' : 'cannot be used, because it is not';
    throw cellError(row, column, `${fault} ${parameter.allowed}. Write such a number, with no unit.`);
  }

  /** Returns NaN if the cell is not a number. Throws a WaveError if it could be either of two numbers. */
  parse(row: Row, column: Column, isWholeColumn = false): number {
    const text = row.cells[column] ?? '';
    const values = [...new Set(marksThatFit(text).map((mark) => valueUnder(mark, text)))];
    if (values.length < 2) return values[0] ?? Number.NaN;
    const mark = this.#decimalMarkFor(text, isWholeColumn);
    if (mark) return valueUnder(mark, text);
    const [small, large] = values.sort((a, b) => a - b);
    const plainSmall = /0$/.test(text) ? small : `${text}0`;
    throw cellError(
      row,
      column,
      `could mean ${small} or ${large}, because its mark may be a decimal mark or a thousands mark. Write ${plainSmall} or ${large}.`,
    );
  }

  /** Chooses the decimal mark for a cell such as 1,500 or 1.500, if the sheet settles it. */
  #decimalMarkFor(text: string, isWholeColumn: boolean): DecimalMark | undefined {
    if (this.#shownMarks.length > 0) return this.#shownMarks.length === 1 ? this.#shownMarks[0] : undefined;
    // Spreadsheets separate cells with semicolons where the comma is the decimal mark.
    const usual = this.#separator === ';' ? ',' : '.';
    if (isWholeColumn) return text.includes(usual) ? undefined : usual;
    return this.#separator === ',' && text.includes('.') ? '.' : undefined;
  }
}
