import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SETTINGS } from '../../../src/app/settings.ts';
import { exportBackup } from '../../../src/app/storage/backup.ts';
import { RECORDS_FORMAT } from '../../../src/app/storage/game-saves.ts';
import { importBackup } from '../../../src/app/storage/import-backup.ts';
import { Store } from '../../../src/app/storage/store.ts';
import { StoredOptions } from '../../../src/app/storage/stored-options.ts';
import { combine, valueAfter } from '../../../src/app/storage/writes.ts';
import { holdDatabase, stored } from '../../support/browser-storage.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}-v1.json`, import.meta.url), 'utf8');
const DATA = JSON.parse(fixture('data'));
const records = (runs, bests) => ({ format: RECORDS_FORMAT.name, version: 1, runs, bests });

async function loadedStore() {
  const store = new Store();
  await store.load();
  return store;
}

test('a database that answers late still gives what it held, and takes what was changed meanwhile', async () => {
  await stored(DATA.entries);
  const release = await holdDatabase();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const store = new Store();
  const faults = [];
  store.events.on('fault', (fault) => faults.push(fault));
  const loading = store.load();
  await vi.advanceTimersByTimeAsync(3000);
  await loading;
  expect([faults, store.all.size]).toEqual([['slow'], 0]);

  store.put('run/crypt/new', 'played meanwhile');
  store.raise('records/crypt', RECORDS_FORMAT, { runs: 1, bests: { kills: 700, level: 1 } });
  const settings = new StoredOptions({ store, refresh() {} }, SETTINGS);
  settings.change({ muted: true });
  const answered = new Promise((resolve) => store.events.on('lateLoad', resolve));
  release();
  await answered;
  expect(await store.flush()).toBe(true);
  expect(await stored()).toMatchObject({
    'run/crypt/new': 'played meanwhile',
    'run/crypt/fixture1': DATA.entries['run/crypt/fixture1'],
    'records/crypt': { runs: 7, bests: { kills: 700, level: 9 } },
    settings: { language: 'en', muted: true },
  });
  expect([settings.value.language, faults]).toEqual(['en', ['slow']]);
});

test('what a closing page could not write is stored by the next, which then drops the journal', async () => {
  const closing = await loadedStore();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => JSON.parse('{'));
  const settings = new StoredOptions({ store: closing, refresh() {} }, SETTINGS);
  settings.change({ muted: true });
  settings.change({ showFps: true });
  closing.put('typerogue/score/a', 'sent');
  closing.writeJournal();
  await closing.flush();
  put.mockRestore();

  await (await loadedStore()).flush();
  expect(await stored()).toMatchObject({
    settings: { muted: true, showFps: true },
    'typerogue/score/a': 'sent',
  });
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a hidden page that lives on drops its own journal once its writes are stored', async () => {
  const store = await loadedStore();
  store.put('key', 1);
  store.writeJournal();
  expect(Object.keys(localStorage)).toHaveLength(1);
  await store.flush();
  expect(Object.keys(localStorage)).toEqual([]);
});

test('the version 1 journal is applied whole, and a newer one is left alone', async () => {
  await stored({
    'records/crypt': records(5, { kills: 10, tick: 99 }),
    'typerogue/options': { format: 'typerogue-options', version: 1, theme: 'light', name: 'A' },
    'run/crypt/ended': 'a run',
  });
  localStorage.setItem('crypt-shuffle/journal/1-a', fixture('journal'));
  localStorage.setItem('crypt-shuffle/journal/2-b', fixture('journal').replace('"version":1', '"version":2'));
  await (await loadedStore()).flush();
  expect(await stored()).toEqual({
    'records/crypt': records(5, { kills: 90, tick: 99, level: 2 }),
    'typerogue/options': { format: 'typerogue-options', version: 1, theme: 'light', name: 'Ada Lovelace' },
    'device/note': 'kept',
  });
  expect(Object.keys(localStorage)).toEqual(['crypt-shuffle/journal/2-b']);
});

test.each([100, 6000])('importing %i saved runs writes each once, in one transaction', async (count) => {
  const store = await loadedStore();
  const run = { ...DATA.entries['run/crypt/fixture1'], world: '', timeline: { everyTicks: 60, points: [] } };
  const entries = Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`run/crypt/${index}`, run]),
  );
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  expect(importBackup(store, Buffer.from(JSON.stringify({ ...DATA, entries }))).runs).toBe(count);
  expect(await store.flush()).toBe(true);
  expect([put.mock.calls.length, transaction.mock.calls.length]).toEqual([count, 1]);
  expect(Object.keys(JSON.parse(exportBackup(store)).entries)).toHaveLength(count);
});

test('any writes to one key, combined, have the effect of each in turn', () => {
  const body = fc.record({ format: fc.constant('f'), version: fc.constant(1), a: fc.nat(9), b: fc.nat(9) });
  const put = fc.record({ kind: fc.constant('put'), value: fc.option(body, { nil: undefined }) });
  const assign = fc.record({ kind: fc.constant('assign'), value: body, fields: fc.subarray(['a', 'b']) });
  const raise = fc.record({ kind: fc.constant('raise'), value: body });
  // A key is either options or records, and never both.
  const writes = fc.oneof(
    ...[assign, raise].map((merge) => fc.array(fc.oneof(put, merge, merge), { minLength: 1 })),
  );
  fc.assert(
    fc.property(fc.option(body, { nil: undefined }), writes, (old, list) => {
      const inTurn = list.reduce((value, write) => valueAfter(write, value), old);
      const combined = list.reduce(combine);
      expect(valueAfter(combined, old)).toEqual(inTurn);
      expect(valueAfter(combined, inTurn)).toEqual(inTurn);
    }),
  );
});
