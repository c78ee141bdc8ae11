/** Puts waves in one order, so that a table does not depend on the order of its rows. */

import type { ReadRow } from './read-row.ts';
import { type Column, cellError, NUMBER_COLUMNS } from './rows.ts';
import { PATTERNS, type Wave } from './table.ts';

/**
 * The waves of one time are in order of enemy name. The usual mix comes last, so that it spawns with the
 * numbers of that time. An enemy's first wave at a time holds its rate, its repeat and all of its
 * numbers, and any further waves hold only a burst.
 */
export function inCanonicalOrder(rows: readonly ReadRow[]): Wave[] {
  const groups = new Map<string, ReadRow[]>();
  for (const read of [...rows].sort((a, b) => compare(a.wave, b.wave))) {
    const key = `${read.wave.tick} ${read.wave.enemy ?? ''}`;
    groups.set(key, [...(groups.get(key) ?? []), read]);
  }
  return [...groups.values()].flatMap(merge);
}

function compare(a: Wave, b: Wave): number {
  if (a.tick !== b.tick || a.enemy === b.enemy) return a.tick - b.tick;
  return a.enemy && (!b.enemy || a.enemy < b.enemy) ? -1 : 1;
}

/** Merges the rows of one time and enemy. */
function merge(group: readonly ReadRow[]): Wave[] {
  const { tick, enemy } = group[0].wave;
  const rate = agreedValue(group, 'rate', (wave) => wave.rate);
  const numbers = NUMBER_COLUMNS.flatMap((column) => {
    const value = agreedValue(group, column, (wave) => wave.numbers?.[column]);
    return value === undefined ? [] : [[column, value]];
  });
  const repeating = onlyRepeat(group);
  const singles = group
    .flatMap(({ wave }) => (wave === repeating ? [] : (wave.burst ?? [])))
    .sort((a, b) => PATTERNS.indexOf(a.pattern) - PATTERNS.indexOf(b.pattern) || a.count - b.count);
  const bursts = repeating?.burst ? [repeating.burst, ...singles] : singles;
  const every = agreedValue(group, 'every', (wave) => wave.every);
  const toughness = agreedValue(group, 'toughness', (wave) => wave.toughness);
  if ((rate ?? every ?? toughness) === undefined && numbers.length === 0 && bursts.length === 0) return [];
  const subject = { tick, ...(enemy && { enemy }) };
  const first = {
    ...subject,
    ...(rate !== undefined && { rate }),
    ...(bursts.length > 0 && { burst: bursts[0] }),
    ...(every !== undefined && { every }),
    ...(toughness !== undefined && { toughness }),
    ...(numbers.length > 0 && { numbers: Object.fromEntries(numbers) }),
  };
  return [first, ...bursts.slice(1).map((burst) => ({ ...subject, burst }))];
}

/** An enemy has one repeat at a time, so a second repeat would silently end the first. */
function onlyRepeat(group: readonly ReadRow[]): Wave | undefined {
  const [first, second] = group.filter(({ wave }) => wave.every);
  if (!second) return first?.wave;
  throw cellError(
    second.row,
    'every',
    `is a second repeat beside row ${first.row.number}, which has the same time and enemy. An enemy has one repeat at a time, so keep one of the two.`,
  );
}

function agreedValue(group: readonly ReadRow[], column: Column, valueIn: (wave: Wave) => number | undefined) {
  const [first, ...others] = group.filter(({ wave }) => valueIn(wave) !== undefined);
  const rival = others.find(({ wave }) => valueIn(wave) !== valueIn(first.wave));
  if (!rival) return first && valueIn(first.wave);
  throw cellError(
    rival.row,
    rival.row.cells[column] === undefined ? 'interval' : column,
    `contradicts row ${first.row.number}, which has the same time and enemy. Keep one of the two values, or change a time.`,
  );
}
