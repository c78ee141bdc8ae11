/** Exports the stored data of every game as a file. */

import * as v from 'valibot';
import { encode, type Format } from '../../engine/replay/format.ts';
import { isWithinJsonLimits } from '../../engine/replay/parse-json.ts';
import { UNEXPORTED_PREFIX } from './keys.ts';
import type { Store } from './store.ts';

/**
 * The size limit is the longest string that Chromium can hold. An export from a release that included
 * snapshots can be nearly that large.
 */
export const BACKUP_LIMITS = { megabytes: 536, entries: 20_000 };

export const BACKUP_FORMAT: Format<{ entries: Record<string, unknown> }> = {
  name: 'crypt-shuffle-data',
  version: 1,
  schema: v.object({ entries: v.record(v.string(), v.unknown()) }),
};

type Entry = readonly [key: string, value: unknown];

/** The prefix counts anywhere in the key, because a damaged entry is set aside under a longer key. */
export function isExported([key]: Entry): boolean {
  return !key.includes(UNEXPORTED_PREFIX);
}

/** Returns one file. Data that exceeds the limits of one import is split into several files. */
export function exportBackup(store: Store, limits = BACKUP_LIMITS): Blob[] {
  const filesOf = (entries: readonly Entry[]): Blob[] => {
    const text = textOf(entries);
    const file = new Blob([text ?? ''], { type: 'application/json' });
    const isSmallEnough = entries.length <= limits.entries && file.size <= limits.megabytes * 1e6;
    if (entries.length <= 1 || (text !== null && isSmallEnough && isWithinJsonLimits(text))) return [file];
    const half = Math.floor(entries.length / 2);
    return [...filesOf(entries.slice(0, half)), ...filesOf(entries.slice(half))];
  };
  return filesOf([...store.all].filter(isExported));
}

/** Returns null if the text would be longer than the browser can hold. */
function textOf(entries: readonly Entry[]): string | null {
  try {
    return `${JSON.stringify(encode(BACKUP_FORMAT, { entries: Object.fromEntries(entries) }))}\n`;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
