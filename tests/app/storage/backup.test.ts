import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, SETTINGS } from '../../../src/app/settings.ts';
import { exportBackup, importBackup } from '../../../src/app/storage/backup.ts';
import { GameSaves } from '../../../src/app/storage/game-saves.ts';
import { Store } from '../../../src/app/storage/store.ts';
import { rebind } from '../../../src/engine/input/bindings.ts';
import { FileError } from '../../../src/engine/replay/format.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { mutations } from '../../support/mutations.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { hashWorld } from '../../support/staging.ts';

const FILE = readFileSync(new URL('../../fixtures/data-v1.json', import.meta.url));

/** Never loaded, and so in memory alone. */
function emptyStore() {
  const store = new Store(() => {});
  return { store, saves: new GameSaves(store, CRYPT_RULES) };
}

test('the version 1 fixture of settings, records and a saved run opens whole, and exports as it came', () => {
  const { store, saves } = emptyStore();
  importBackup(store, FILE);
  expect(store.read('settings', SETTINGS.format)).toMatchObject({
    language: 'en',
    shake: false,
    keys: { up: ['KeyI', 'ArrowUp'] },
  });
  expect(saves.records).toMatchObject({ runs: 7, bests: { level: 9, kills: 640 } });
  expect(hashWorld(saves.worldOf(saves.savedRuns()[0]))).toBe(PINNED.checkpoints[20]);
  // A setting that the file lacks takes its default.
  const expected = JSON.parse(FILE);
  expected.entries.settings.keys.dash = ['ShiftLeft', 'Space'];
  expect(JSON.parse(exportBackup(store))).toEqual(expected);
});

test('importing keeps the better of each record, and twice adds nothing', () => {
  const { store, saves } = emptyStore();
  saves.raiseRecords({ runs: 3, bests: { level: 12, kills: 5 } });
  importBackup(store, FILE);
  importBackup(store, FILE);
  expect(saves.records).toMatchObject({ runs: 7, bests: { level: 12, kills: 640 } });
  expect(saves.savedRuns()).toHaveLength(1);
});

test('a file with any one value changed is refused with nothing written, or has every entry kept', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(mutations(JSON.parse(FILE)), (mutated) => {
      const text = JSON.stringify(mutated);
      const { store, saves } = emptyStore();
      try {
        outcomes.add(importBackup(store, Buffer.from(text)) > 0 ? 'set aside' : 'read');
      } catch (error) {
        outcomes.add('refused');
        expect([error instanceof FileError, store.all.size]).toEqual([true, 0]);
        return;
      }
      for (const run of saves.savedRuns()) saves.worldOf(run);
      expect(store.all.size).toBe(Object.keys(JSON.parse(text).entries).length);
    }),
    { numRuns: 500 },
  );
  expect(outcomes).toEqual(new Set(['read', 'set aside', 'refused']));
});

test('a key that is in use swaps places, so that no control is left without one', () => {
  expect(rebind(DEFAULT_SETTINGS.keys, 'up', 0, 'KeyS')).toMatchObject({
    up: ['KeyS', 'ArrowUp'],
    down: ['KeyW', 'ArrowDown'],
  });
});
