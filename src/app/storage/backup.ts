/** All that is stored, for every game, as one file. */

import * as v from 'valibot';
import { encode, type Format } from '../../engine/replay/format.ts';
import { type Store, UNEXPORTED_PREFIX } from './store.ts';

export const BACKUP_LIMITS = { megabytes: 64, entries: 20_000 };

export const BACKUP_FORMAT: Format<{ entries: Record<string, unknown> }> = {
  name: 'crypt-shuffle-data',
  version: 1,
  schema: v.object({ entries: v.record(v.string(), v.unknown()) }),
};

/** Anywhere in the key, since a damaged entry is set aside under a longer one. */
export function isExported([key]: readonly [string, unknown]): boolean {
  return !key.includes(UNEXPORTED_PREFIX);
}

export function exportBackup(store: Store): string {
  return `${JSON.stringify(encode(BACKUP_FORMAT, { entries: Object.fromEntries([...store.all].filter(isExported)) }))}\n`;
}
