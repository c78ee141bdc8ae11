import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SETTINGS } from '../../../src/app/settings.ts';
import { RECORDS_FORMAT } from '../../../src/app/storage/game-saves.ts';
import { importBackup } from '../../../src/app/storage/import-backup.ts';
import { Store } from '../../../src/app/storage/store.ts';
import { StoredOptions } from '../../../src/app/storage/stored-options.ts';
import { combine, valueAfter } from '../../../src/app/storage/writes.ts';
import { SNAPSHOT_FORMAT } from '../../../src/engine/replay/saved-run.ts';
import { holdDatabase, stored } from '../../support/browser-storage.ts';
import { exported } from '../../support/session.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}-v1.json`, import.meta.url), 'utf8');
const DATA = JSON.parse(fixture('data'));
const OLD_RUN = DATA.entries['run/crypt/fixture1'];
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
    'run/crypt/fixture1': { replay: OLD_RUN.replay },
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
  expect(Object.keys(JSON.parse(await exported(store)).entries)).toHaveLength(count);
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

test('a version 1 run is split into the version 2 run and its snapshot, from the database and from a journal', async () => {
  await stored({ 'run/crypt/stored': OLD_RUN });
  const writes = [['run/crypt/journalled', { kind: 'put', value: OLD_RUN }]];
  localStorage.setItem(
    'crypt-shuffle/journal/1-a',
    JSON.stringify({ ...JSON.parse(fixture('journal')), writes }),
  );
  await (await loadedStore()).flush();
  const run = JSON.parse(readFileSync(new URL('../../fixtures/data-v1-run-v2.json', import.meta.url)))
    .entries['run/crypt/fixture1'];
  const snapshot = JSON.parse(fixture('snapshot'));
  expect(await stored()).toEqual({
    'run/crypt/stored': run,
    'run/crypt/journalled': run,
    'device/snapshot/run/crypt/stored': snapshot,
    'device/snapshot/run/crypt/journalled': snapshot,
  });
  expect([run.replay, run.timeline, snapshot.world]).toEqual([
    OLD_RUN.replay,
    OLD_RUN.timeline,
    OLD_RUN.world,
  ]);
});

test('on a full disk a version 1 run stays as it was, and is still read', async () => {
  await stored({ 'run/crypt/a': OLD_RUN });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuseAsFull);
  expect((await loadedStore()).all.get('run/crypt/a')).toMatchObject({ version: 2, replay: OLD_RUN.replay });
  put.mockRestore();
  expect(await stored()).toEqual({ 'run/crypt/a': OLD_RUN });
});

test('a page reads no snapshot until it asks for one, and reads the keys on both sides of the snapshots', async () => {
  const snapshot = JSON.parse(fixture('snapshot'));
  await stored({
    'device/grimoire/key': 1,
    'device/snapshot/run/crypt/a': snapshot,
    'device/zebra': 2,
    'run/crypt/a': 3,
  });
  const store = await loadedStore();
  expect([...store.all.keys()]).toEqual(['device/grimoire/key', 'device/zebra', 'run/crypt/a']);
  expect((await store.readSnapshot('run/crypt/a', SNAPSHOT_FORMAT)).world).toBe(snapshot.world);
});

test('a snapshot whose run is gone is removed', async () => {
  await stored({ 'device/snapshot/run/crypt/gone': 1, 'device/snapshot/run/crypt/a': 2, 'run/crypt/a': 3 });
  await loadedStore();
  await expect.poll(stored).toEqual({ 'device/snapshot/run/crypt/a': 2, 'run/crypt/a': 3 });
});

test('a snapshot that does not fit on the disk costs no other write, and is never journalled', async () => {
  const store = await loadedStore();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    return key.includes('snapshot') ? refuseAsFull() : put.call(this, value, key);
  });
  store.put('run/crypt/a', 'the replay');
  const putting = store.putSnapshot('run/crypt/a', 'the world');
  store.writeJournal();
  expect(Object.values(localStorage).join()).toContain('the replay');
  expect(Object.values(localStorage).join()).not.toContain('the world');
  await putting;
  expect([await store.flush(), await stored()]).toEqual([true, { 'run/crypt/a': 'the replay' }]);
});

test('a journal that does not fit keeps its small writes, and no removal whose other half is left out', async () => {
  const closing = await loadedStore();
  await stored({ 'run/crypt/moved': 'damaged' });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuseAsFull);
  Object.getPrototypeOf(localStorage).setItem = function (key, text) {
    this[key] = text.length > 5000 ? refuseAsFull() : text;
  };
  closing.put('damaged/1/run/crypt/moved', 'x'.repeat(6000));
  closing.remove('run/crypt/moved');
  closing.put('run/crypt/a', 'y'.repeat(2000));
  closing.raise('records/crypt', RECORDS_FORMAT, { runs: 2, bests: {} });
  closing.writeJournal();
  await closing.flush();
  put.mockRestore();

  await (await loadedStore()).flush();
  expect(await stored()).toEqual({
    'records/crypt': records(2, {}),
    'run/crypt/a': 'y'.repeat(2000),
    'run/crypt/moved': 'damaged',
  });
});

function refuseAsFull() {
  throw new DOMException('Full', 'QuotaExceededError');
}
