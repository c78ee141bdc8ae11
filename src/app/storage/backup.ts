/** All that is stored, for every game, as one file and back. */

import * as v from 'valibot';
import { decode, encode, FileError, type Format } from '../../engine/replay/format.ts';
import { parseFile, refuseOversized } from '../../engine/replay/json-file.ts';
import { savedRunFormat } from '../../engine/replay/saved-run.ts';
import { SETTINGS } from '../settings.ts';

import { KEY_PREFIXES, mergeRecords, RECORDS_FORMAT } from './game-saves.ts';

import { type Store, UNEXPORTED_PREFIX } from './store.ts';

export const MAX_BACKUP_MEGABYTES = 64;

const BACKUP_FORMAT: Format<{ entries: Record<string, unknown> }> = {
  name: 'crypt-shuffle-data',
  version: 1,
  schema: v.object({ entries: v.record(v.string(), v.unknown()) }),
};

/** Anywhere in the key, since a damaged entry is set aside under a longer one. */
function isExported([key]: readonly [string, unknown]): boolean {
  return !key.includes(UNEXPORTED_PREFIX);
}

export function exportBackup(store: Store): string {
  return `${JSON.stringify(encode(BACKUP_FORMAT, { entries: Object.fromEntries([...store.all].filter(isExported)) }))}\n`;
}

/**
 * Settings are replaced, records keep the better of each, and anything else is added unless its key is
 * taken. Returns how many entries could not be read; they are kept, set aside. Throws a FileError, having
 * written nothing, if the file itself cannot be read.
 */
export function importBackup(store: Store, bytes: Uint8Array): number {
  refuseOversized(bytes.length, MAX_BACKUP_MEGABYTES);
  const { entries } = decode(BACKUP_FORMAT, parseFile(bytes, BACKUP_FORMAT.name));
  let unread = 0;
  for (const [key, value] of Object.entries(entries).filter(isExported)) {
    try {
      importEntry(store, key, value);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      store.setAside(key, value);
      unread++;
    }
  }
  return unread;
}

function importEntry(store: Store, key: string, value: unknown): void {
  if (key === SETTINGS.key) {
    const settings = decode(SETTINGS.format, value);
    store.update(key, SETTINGS.format, () => settings);
  } else if (key.startsWith(KEY_PREFIXES.records)) {
    const records = decode(RECORDS_FORMAT, value);
    store.update(key, RECORDS_FORMAT, (old) => mergeRecords(old, records));
  } else if (!store.all.has(key)) {
    if (key.startsWith(KEY_PREFIXES.run)) decode(savedRunFormat(v.unknown()), value);
    store.put(key, value);
  }
}
