/** A wave table as rows of text, which is the form that a file and a link have in common. */

import { quoted } from '../../../../app/parameters.ts';
import { WaveError } from './wave-error.ts';

/** The columns that hold one of an enemy's numbers. */
export const NUMBER_COLUMNS = ['hp', 'speed', 'radius', 'damage', 'xp', 'colour'] as const;
export const COLUMNS = [
  'time',
  'enemy',
  'rate',
  'interval',
  'count',
  'pattern',
  'every',
  ...NUMBER_COLUMNS,
  'toughness',
] as const;
export type Column = (typeof COLUMNS)[number];

/** The text of a row's cells, without padding. An empty cell has no field. */
export type Cells = Partial<Record<Column, string>>;

export interface Row {
  /** The row's number as a spreadsheet shows it, counted from 1. */
  readonly number: number;
  readonly cells: Cells;
}

export interface Sheet {
  readonly rows: readonly Row[];
  /** The character between the cells, which is a clue to how the sheet writes its numbers. */
  readonly separator: string;
}

/** `fault` continues a sentence whose subject is the cell's text. */
export function cellError({ number, cells }: Row, column: Column, fault: string): WaveError {
  return new WaveError(`In row ${number}, column "${column}", ${quoted(cells[column] ?? '')} ${fault}`);
}
