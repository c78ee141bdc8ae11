/** Reads a wave table's header, and tells a column of notes from a column whose name is wrong. */

import { quoted } from '../../../../app/parameters.ts';
import { isNearly, wordsOf } from './misspelling.ts';
import { COLUMNS, type Column } from './rows.ts';
import { WaveError } from './wave-error.ts';

/** A column with one of these names was meant to take effect, so ignoring it would mislead the designer. */
const OTHER_NAMES: Partial<Record<Column, readonly string[]>> = {
  enemy: ['kind', 'type', 'monster', 'mob'],
  count: ['amount', 'quantity', 'qty'],
  pattern: ['formation', 'shape'],
  every: ['repeat', 'period'],
  toughness: ['tough', 'surge'],
  hp: ['health', 'hitpoints'],
  radius: ['size'],
  damage: ['dmg'],
  xp: ['experience'],
  colour: ['color', 'tint'],
};

/** A designer who writes these columns expects a row to end by itself. */
const LIFETIME = /^(end|endtime|until|stop|duration|life|lifetime)$/;

const NOTES = /^(note|comment|remark|description|date)s?$/;

export function columnNamed(heading: string): Column | undefined {
  const name = heading.toLowerCase();
  return name === 'color' ? 'colour' : COLUMNS.find((column) => column === name);
}

export function columnNearlyNamed(heading: string): Column | undefined {
  const words = wordsOf(heading.replaceAll(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase());
  if (words.some((word) => NOTES.test(word))) return undefined;
  const whole = words.join('');
  const resembles = (column: Column) => whole.length > 1 && isNearly(whole, column);
  const mentions = (column: Column) =>
    [column, ...(OTHER_NAMES[column] ?? [])].some((name) => name === whole || words.includes(name));
  return COLUMNS.findLast(mentions) ?? COLUMNS.find(resembles);
}

/** Returns the column under each heading. A column that the table ignores is undefined. */
export function readHeader(headings: readonly string[], rowNumber: number): (Column | undefined)[] {
  const columns = headings.map(columnNamed);
  for (const [index, heading] of headings.entries()) {
    const column = columns[index];
    const subject = `In row ${rowNumber}, column ${index + 1}, the header ${quoted(heading)}`;
    if (column && columns.indexOf(column) < index)
      throw new WaveError(`${subject} repeats an earlier header. Delete or rename one of the two columns.`);
    if (LIFETIME.test(wordsOf(heading.toLowerCase()).join('')))
      throw new WaveError(
        `${subject} is not a known column. To end a rate, add a row with the rate 0. To have the column ignored, add the word "notes" to its header.`,
      );
    const meant = column ? undefined : columnNearlyNamed(heading);
    if (meant)
      throw new WaveError(
        `${subject} is not a known column. Write "${meant}" if you mean that column. Otherwise add the word "notes" to the header, and the column will be ignored.`,
      );
  }
  if (!columns.includes('time'))
    throw new WaveError(`The header in row ${rowNumber} has no "time" column. Add one.`);
  if (!columns.some((column) => column === 'rate' || column === 'interval' || column === 'count'))
    throw new WaveError(
      `The header in row ${rowNumber} has no "rate", "interval" or "count" column. Add one of them.`,
    );
  return columns;
}
