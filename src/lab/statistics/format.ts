/** Formats numbers for the instruments' tables, sentences and charts. */

import { clockTime, ticksIn } from '../../engine/sim/time.ts';
import type { Estimate, Interval, OpenEstimate } from './intervals.ts';

export const NO_FIGURE = '–';

/** The cells of a table. The first row holds the headings. */
export type Cells = string[][];

export function count(value: number | null): string {
  return value === null ? NO_FIGURE : value.toLocaleString('en');
}

/** A count to three significant digits, such as 1.24M. */
export function shortCount(value: number | null): string {
  return value === null
    ? NO_FIGURE
    : value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });
}

/** A number to three significant digits, such as 1,240,000. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function ms(value: number | null): string {
  if (value === 0) return '0';
  return value === null ? NO_FIGURE : value.toFixed(value < 0.1 ? 3 : value < 10 ? 2 : value < 100 ? 1 : 0);
}

export function msRange(interval: Interval | null): string {
  return interval ? `${ms(interval.low)} to ${ms(interval.high)}` : NO_FIGURE;
}

export function bytes(value: number | 'unavailable'): string {
  if (value === 'unavailable') return value;
  if (value < 1e3) return `${value} B`;
  return value < 1e6 ? `${(value / 1e3).toFixed(value < 1e4 ? 1 : 0)} kB` : `${(value / 1e6).toFixed(1)} MB`;
}

export function rate(perSecond: number): string {
  return perSecond.toFixed(perSecond < 10 ? 1 : 0);
}

export function share(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}

/** A figure that rounds to zero keeps its sign, because the sign of an interval's end decides the verdict. */
function signOf(value: number): string {
  return value < 0 ? '−' : value > 0 ? '+' : '';
}

export function signedPercent(percent: number): string {
  const digits = Math.abs(percent).toFixed(Math.abs(percent) < 100 ? 1 : 0);
  return `${signOf(percent)}${digits}%`;
}

export function percentRange(percent: Estimate | null): string {
  return percent ? range(percent, signedPercent) : NO_FIGURE;
}

export function plural(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function ordinal(place: number): string {
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return `${count(place)}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;
}

/** Items as a sentence lists them, such as "a, b and c". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

export function lifetime(seconds: number): string {
  return lifetimeAmong([seconds])(seconds);
}

export function lifetimes(...times: number[]): string[] {
  return times.map(lifetimeAmong(times));
}

/** Writes an estimate of a life and the ends of its interval in one unit. */
export function lifetimeIn({ estimate, low, high }: OpenEstimate): (seconds: number) => string {
  return lifetimeAmong([estimate, low, high].filter((seconds) => seconds !== null));
}

/** Times that are read side by side are all in seconds, or all as a clock shows them. */
function lifetimeAmong(times: readonly number[]): (seconds: number) => string {
  const inSeconds = Math.min(...times) < 100;
  return (seconds) => (inSeconds ? `${seconds.toFixed(1)} s` : clockTime(Math.round(ticksIn(seconds))));
}

export function signedSeconds(seconds: number): string {
  const digits = Math.abs(seconds).toFixed(1);
  return `${signOf(seconds)}${digits}`;
}

/** An interval as text. A null end is open, as in "5 or more". */
export function range({ low, high }: OpenEstimate, write: (value: number) => string): string {
  if (low !== null && high !== null) return `${write(low)} to ${write(high)}`;
  // "−40% or more" would read as a larger fall.
  if (low !== null) return `${write(low)} or ${low < 0 ? 'higher' : 'more'}`;
  return high === null ? NO_FIGURE : `${write(high)} or less`;
}

/** A table padded with spaces. The first `wordColumns` columns align left, and the others align right. */
export function textTable(lines: readonly (readonly string[])[], wordColumns = 0): string {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell: string, column: number) =>
    column < wordColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return lines.map((cells) => `${cells.map(pad).join('  ').trimEnd()}\n`).join('');
}
