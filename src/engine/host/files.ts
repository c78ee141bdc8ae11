/** Replays and exports, to and from the player's disk. Whatever is wrong with a file becomes a message. */

import { FileError, refuseOversized } from '../sim/format.ts';
import { REPLAY_LIMITS, type Replay, readReplay, writeReplay } from '../sim/replay.ts';
import type { Rules, World } from '../sim/rules.ts';
import { fileText } from '../ui/file-text.ts';
import { exportBackup, importBackup, MAX_BACKUP_MEGABYTES } from './backup.ts';
import { download } from './download.ts';
import type { Visit } from './visit.ts';

export { Theatre } from './theatre.ts';

const JSON_TYPE = 'application/json';

export function saveReplay<W extends World, Action>(
  visit: Visit,
  rules: Rules<W, Action>,
  replay: Replay<Action>,
  runNumber: number,
): void {
  explainingFaults(visit, async () =>
    download(`${rules.id}-run-${runNumber}.replay.json`, JSON_TYPE, writeReplay(rules, replay)),
  );
}

export function openReplay<W extends World, Action>(
  visit: Visit,
  rules: Rules<W, Action>,
  file: File,
): Promise<Replay<Action> | null> {
  return explainingFaults(visit, async () => readReplay(rules, await bytesOf(file, REPLAY_LIMITS.megabytes)));
}

export function exportData({ store }: Visit): void {
  download('crypt-shuffle-data.json', JSON_TYPE, exportBackup(store));
}

export async function importData(visit: Visit, file: File): Promise<void> {
  const { store, preferences, messages } = visit;
  await explainingFaults(visit, async () => {
    const unread = importBackup(store, await bytesOf(file, MAX_BACKUP_MEGABYTES));
    preferences.reload();
    messages.say((await store.flush()) ? fileText().imported(unread) : fileText().importedForNow);
  });
}

async function bytesOf(file: File, maxMegabytes: number): Promise<Uint8Array> {
  refuseOversized(file.size, maxMegabytes);
  return new Uint8Array(await file.arrayBuffer());
}

async function explainingFaults<Result>(
  { messages }: Visit,
  work: () => Promise<Result>,
): Promise<Result | null> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof FileError) messages.say(fileText().fileFault[error.fault](error.detail));
    else if (error instanceof DOMException) messages.say(fileText().unreadable);
    else throw error;
    return null;
  }
}
