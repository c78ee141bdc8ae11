/** All that is stored, for every game, as one file and back. */

import * as v from 'valibot';
import { decode, FileError, type Format, parseFile, refuseOversized, stamp } from '../sim/format.ts';
import { savedRunFormat } from '../sim/saved-run.ts';
import { SETTINGS_FORMAT } from '../ui/settings.ts';
import { KEY_PREFIXES, mergeRecords, RECORDS_FORMAT } from './archive.ts';
import type { Store } from './store.ts';

export const SETTINGS_KEY = 'settings';
export const MAX_BACKUP_MEGABYTES = 64;

const BACKUP_FORMAT: Format<{ entries: Record<string, unknown> }> = {
  name: 'crypt-shuffle-data',
  version: 1,
  schema: v.object({ entries: v.record(v.string(), v.unknown()) }),
};

export function exportBackup(store: Store): string {
  return `${JSON.stringify(stamp(BACKUP_FORMAT, { entries: Object.fromEntries(store.all) }))}\n`;
}

/**
 * Settings are replaced, records keep the better of each, and anything else is added unless its key
 * is taken. Throws a FileError, having written nothing, if any part of the file is unsound.
 */
export async function importBackup(store: Store, bytes: Uint8Array): Promise<void> {
  refuseOversized(bytes.length, MAX_BACKUP_MEGABYTES);
  const { entries } = decode(BACKUP_FORMAT, parseFile(bytes, BACKUP_FORMAT.name));
  const writes = Object.entries(entries).map(([key, value]) => {
    try {
      return planWrite(store, key, value);
    } catch (error) {
      throw error instanceof FileError && error.fault !== 'newer' ? new FileError('damaged', key) : error;
    }
  });
  await Promise.all(writes.map((write) => write()));
}

function planWrite(store: Store, key: string, value: unknown): () => Promise<void> {
  if (key === SETTINGS_KEY) {
    const settings = decode(SETTINGS_FORMAT, value);
    return () => store.update(key, SETTINGS_FORMAT, () => settings);
  }
  if (key.startsWith(KEY_PREFIXES.records)) {
    const records = decode(RECORDS_FORMAT, value);
    return () => store.update(key, RECORDS_FORMAT, (old) => mergeRecords(old, records));
  }
  if (key.startsWith(KEY_PREFIXES.run)) decode(savedRunFormat(v.unknown()), value);
  return async () => (store.all.has(key) ? undefined : store.put(key, value));
}
