/** Merges an exported file into the stored data. */

import * as v from 'valibot';
import { decode, FileError, refuseOversized } from '../../engine/replay/format.ts';
import { parseFile } from '../../engine/replay/json-file.ts';
import { savedRunFormat } from '../../engine/replay/saved-run.ts';
import type { Tape } from '../../engine/replay/tape.ts';
import { SETTINGS } from '../settings.ts';
import { BACKUP_FORMAT, BACKUP_LIMITS, isExported } from './backup.ts';
import { RECORDS_FORMAT } from './game-saves.ts';
import { RECORDS_PREFIX, RUN_PREFIX } from './keys.ts';
import type { Store } from './store.ts';
import { type Upgraded, upgrade } from './upgrade.ts';

const ANY_RUN_FORMAT = savedRunFormat(v.unknown());

/** How many entries of each kind changed the stored data, and how many were set aside as unreadable. */
export type ImportCounts = Record<'settings' | 'records' | 'runs' | 'other' | 'unreadable', number>;

/**
 * Imported settings replace the stored settings. Each record keeps its better value, and each saved run keeps
 * the state that has gone further. Any other entry is added unless its key is taken. If the file itself
 * cannot be read, this writes nothing and throws a FileError.
 */
export function importBackup(store: Store, bytes: Uint8Array): ImportCounts {
  refuseOversized(bytes.length, BACKUP_LIMITS.megabytes);
  const entries = Object.entries(decode(BACKUP_FORMAT, parseFile(bytes, BACKUP_FORMAT.name)).entries);
  if (entries.length > BACKUP_LIMITS.entries)
    throw new FileError('tooManyEntries', String(BACKUP_LIMITS.entries));
  const counts = { settings: 0, records: 0, runs: 0, other: 0, unreadable: 0 };
  for (const [key, value] of entries.filter(isExported)) {
    try {
      if (key === SETTINGS.key) counts.settings += Number(importSettings(store, value));
      else if (key.startsWith(RECORDS_PREFIX)) counts.records += Number(importRecords(store, key, value));
      else if (key.startsWith(RUN_PREFIX)) counts.runs += Number(importRun(store, key, upgrade(key, value)));
      else counts.other += Number(addIfAbsent(store, key, value));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      store.setAside(key, value);
      counts.unreadable++;
    }
  }
  return counts;
}

function importSettings(store: Store, value: unknown): boolean {
  const { key, format } = SETTINGS;
  const settings = decode(format, value);
  const before = JSON.stringify(store.all.get(key));
  store.assign(key, format, settings, Object.keys(settings));
  return JSON.stringify(store.all.get(key)) !== before;
}

function importRecords(store: Store, key: string, value: unknown): boolean {
  const before = JSON.stringify(store.all.get(key));
  store.raise(key, RECORDS_FORMAT, decode(RECORDS_FORMAT, value));
  return JSON.stringify(store.all.get(key)) !== before;
}

function importRun(store: Store, key: string, run: Upgraded): boolean {
  const { replay } = decode(ANY_RUN_FORMAT, run.value);
  const stored = store.read(key, ANY_RUN_FORMAT)?.replay;
  if (stored && continues(stored.tape, replay.tape)) return false;
  // The same save was played on differently on two devices, so the two states are now two runs.
  if (stored && !continues(replay.tape, stored.tape))
    return importRun(store, `${key}-${replay.end.hash}`, run);
  // The key holds a run that was stored by a newer release.
  if (!stored && store.all.has(key)) return false;
  store.put(key, run.value);
  if (run.snapshot) store.putSnapshot(key, run.snapshot);
  return true;
}

function addIfAbsent(store: Store, key: string, value: unknown): boolean {
  if (store.all.has(key)) return false;
  store.put(key, value);
  return true;
}

/** Only the hashes are compared, so the last five seconds of the two tapes may differ. */
function continues(later: Tape<unknown>, earlier: Tape<unknown>): boolean {
  return later.steps >= earlier.steps && earlier.hashes.every((hash, index) => hash === later.hashes[index]);
}
