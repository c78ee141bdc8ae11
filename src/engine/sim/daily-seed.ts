/** The seed that everyone shares on one day. */

import * as v from 'valibot';

const DAILY_PREFIX = 'daily-';

/** A date in UTC, as YYYY-MM-DD. */
export const DAY = v.pipe(v.string(), v.isoDate(), v.check(isCalendarDay));

function isCalendarDay(date: string): boolean {
  const [year, month, day] = date.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const monthLengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return day <= monthLengths[month - 1];
}

export function dailySeed(day: string): string {
  return DAILY_PREFIX + day;
}

export function dayOf(seed: string): string | null {
  const day = seed.slice(DAILY_PREFIX.length);
  return seed.startsWith(DAILY_PREFIX) && v.is(DAY, day) ? day : null;
}
