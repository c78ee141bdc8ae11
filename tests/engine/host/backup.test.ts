import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Archive } from '../../../src/engine/host/archive.ts';
import { exportBackup, importBackup } from '../../../src/engine/host/backup.ts';
import { Store } from '../../../src/engine/host/store.ts';
import { FileError } from '../../../src/engine/sim/format.ts';
import { DEFAULT_SETTINGS, rebind, SETTINGS_FORMAT } from '../../../src/engine/ui/settings.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/step.ts';
import { mutations } from '../../support/mutations.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { hashWorld } from '../../support/staging.ts';

const FILE = readFileSync(new URL('../../fixtures/data-v1.json', import.meta.url));

/** Never loaded, and so in memory alone. */
function emptyStore() {
  const store = new Store(() => {});
  return { store, archive: new Archive(store, CRYPT_RULES) };
}

test('the version 1 fixture of settings, records and a saved run opens whole, and exports as it came', async () => {
  const { store, archive } = emptyStore();
  await importBackup(store, FILE);
  expect(store.read('settings', SETTINGS_FORMAT)).toMatchObject({
    language: 'en',
    shake: false,
    keys: { up: ['KeyI', 'ArrowUp'] },
  });
  expect(archive.records).toMatchObject({ runs: 7, bests: { level: 9, kills: 640 } });
  expect(hashWorld(archive.worldOf(archive.savedRuns()[0]))).toBe(PINNED.checkpoints[20]);
  expect(JSON.parse(exportBackup(store))).toEqual(JSON.parse(FILE));
});

test('importing keeps the better of each record, and twice adds nothing', async () => {
  const { store, archive } = emptyStore();
  archive.raiseRecords({ runs: 3, bests: { level: 12, kills: 5 } });
  await importBackup(store, FILE);
  await importBackup(store, FILE);
  expect(archive.records).toMatchObject({ runs: 7, bests: { level: 12, kills: 640 } });
  expect(archive.savedRuns()).toHaveLength(1);
});

test('a file with any one value changed is refused with nothing written, or opens without an exception', async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(mutations(JSON.parse(FILE)), async (data) => {
      const { store, archive } = emptyStore();
      const error = await importBackup(store, Buffer.from(JSON.stringify(data))).catch((thrown) => thrown);
      outcomes.add(error?.fault);
      if (error) expect([error instanceof FileError, store.all.size]).toEqual([true, 0]);
      else for (const run of archive.savedRuns()) archive.worldOf(run);
    }),
    { numRuns: 500 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'damaged']));
});

test('a key that is in use swaps places, so that no control is left without one', () => {
  expect(rebind(DEFAULT_SETTINGS.keys, 'up', 0, 'KeyS')).toMatchObject({
    up: ['KeyS', 'ArrowUp'],
    down: ['KeyW', 'ArrowDown'],
  });
});
