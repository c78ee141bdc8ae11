import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SETTINGS } from '../../../src/app/settings.ts';
import { BACKUP_LIMITS, exportBackup } from '../../../src/app/storage/backup.ts';
import { GameSaves } from '../../../src/app/storage/game-saves.ts';
import { importBackup } from '../../../src/app/storage/import-backup.ts';
import { Store } from '../../../src/app/storage/store.ts';
import { FileError } from '../../../src/engine/replay/format.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { finish } from '../../support/finish.ts';
import { mutations } from '../../support/mutations.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { record } from '../../support/recorded.ts';
import { exported } from '../../support/session.ts';
import { hashWorld } from '../../support/staging.ts';

const FILE = readFileSync(new URL('../../fixtures/data-v1.json', import.meta.url));

const UPGRADED_FILE = readFileSync(new URL('../../fixtures/data-v1-run-v2.json', import.meta.url));

const fileOf = (entries) =>
  Buffer.from(JSON.stringify({ format: 'crypt-shuffle-data', version: 1, entries }));

/** A store that is never loaded, and so keeps everything in memory. */
function emptyStore() {
  const store = new Store();
  return { store, saves: new GameSaves(store, CRYPT_RULES) };
}

test('the version 1 fixture of settings, records and a saved run opens whole, and exports with its run in version 2', async () => {
  const { store, saves } = emptyStore();
  importBackup(store, FILE);
  expect(store.read('settings', SETTINGS.format)).toMatchObject({
    language: 'en',
    shake: false,
    keys: { up: ['KeyI', 'ArrowUp'] },
  });
  expect(saves.records).toMatchObject({ runs: 7, bests: { level: 9, kills: 640 } });
  expect(hashWorld(finish(saves.loadWorld(saves.savedRuns()[0])))).toBe(PINNED.checkpoints[20]);
  expect(JSON.parse(await exported(store))).toEqual(JSON.parse(UPGRADED_FILE));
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
        outcomes.add(importBackup(store, Buffer.from(text)).unreadable > 0 ? 'set aside' : 'read');
      } catch (error) {
        outcomes.add('refused');
        expect([error instanceof FileError, store.all.size]).toEqual([true, 0]);
        return;
      }
      for (const run of saves.savedRuns()) finish(saves.loadWorld(run));
      expect(store.all.size).toBe(Object.keys(JSON.parse(text).entries).length);
    }),
    { numRuns: 500 },
  );
  expect(outcomes).toEqual(new Set(['read', 'set aside', 'refused']));
});

test('an import counts only what it brought', () => {
  const { store } = emptyStore();
  const { settings, ...rest } = JSON.parse(FILE).entries;
  const file = fileOf({ ...rest, 'run/crypt/bad': 1 });
  expect(importBackup(store, file)).toEqual({ settings: 0, records: 1, runs: 1, other: 0, unreadable: 1 });
  expect(importBackup(store, fileOf({ ...rest, settings }))).toEqual({
    settings: 1,
    records: 0,
    runs: 0,
    other: 0,
    unreadable: 0,
  });
  expect(importBackup(store, fileOf({ settings })).settings).toBe(0);
});

test('of one run, an import keeps the further state, and both where two devices played on differently', () => {
  const { store, saves } = emptyStore();
  const after = (commands) => {
    const { world, tape } = record(PINNED.seed, commands);
    const run = {
      number: 1,
      savedAtMs: 0,
      timeline: { everyTicks: 60, points: [] },
      replay: replayOf(CRYPT_RULES, world, tape),
    };
    return fileOf({ 'run/crypt/one': { format: 'crypt-shuffle-run', version: 2, ...run } });
  };
  const steps = () =>
    saves
      .savedRuns()
      .map(({ replay }) => replay.tape.steps)
      .sort();
  for (const length of [400, 900, 600]) importBackup(store, after(PINNED.commands.slice(0, length)));
  expect(steps()).toEqual([900]);
  const branch = after([
    ...PINNED.commands.slice(0, 400),
    ...Array(300).fill({ moveX: 3, moveY: 7, actions: [] }),
  ]);
  importBackup(store, branch);
  importBackup(store, branch);
  expect(steps()).toEqual([700, 900]);
});

test('a file of too many entries is refused, with nothing written', () => {
  const { store } = emptyStore();
  const entries = Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`k${index}`, 1]));
  expect(() => importBackup(store, fileOf(entries))).toThrow('tooManyEntries: 20000');
  expect(store.all.size).toBe(0);
});

test('an export of 75 MB from the last release, with two large snapshots in its runs, imports whole', () => {
  const { store, saves } = emptyStore();
  const { entries } = JSON.parse(FILE);
  const run = { ...entries['run/crypt/fixture1'], world: 'A'.repeat(37_500_000) };
  const counts = importBackup(store, fileOf({ ...entries, 'run/crypt/a': run, 'run/crypt/b': run }));
  expect([counts.runs, counts.unreadable, saves.records.runs]).toEqual([3, 0, 7]);
  expect(exportBackup(store).map(({ size }) => size < 100_000)).toEqual([true]);
});

test.each([
  ['entries', 45_000, 1, BACKUP_LIMITS],
  ['arrays', 3, Array(400_000).fill([]), BACKUP_LIMITS],
  ['bytes', 5, 'ż'.repeat(200_000), { ...BACKUP_LIMITS, megabytes: 1 }],
])(
  'more %s than one import takes are exported as several files, which all import',
  async (_, count, value, limits) => {
    const [{ store: from }, { store: to }] = [emptyStore(), emptyStore()];
    for (let index = 0; index < count; index++) from.put(`typerogue/${index}`, value);
    const files = exportBackup(from, limits);
    for (const file of files) importBackup(to, Buffer.from(await file.arrayBuffer()));
    expect(files.length).toBeGreaterThan(1);
    expect(Math.max(...files.map(({ size }) => size))).toBeLessThanOrEqual(limits.megabytes * 1e6);
    expect(JSON.stringify([...to.all]) === JSON.stringify([...from.all])).toBe(true);
  },
);
