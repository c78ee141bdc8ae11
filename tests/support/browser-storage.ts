/** IndexedDB and localStorage for tests in Node, new for each test. */

import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  vi.stubGlobal('localStorage', Object.create(methods));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function open() {
  return openDB('crypt-shuffle', 1, { upgrade: (database) => database.createObjectStore('data') });
}

/** Puts these entries in the database, and returns everything that the database holds. */
export async function stored(entries = {}) {
  const { store, done } = (await open()).transaction('data', 'readwrite');
  for (const [key, value] of Object.entries(entries)) store.put(value, key);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** Keeps every other transaction waiting, as a slow disk does, until the returned function is called. */
export async function holdDatabase() {
  const { store } = (await open()).transaction('data', 'readwrite');
  let isHeld = true;
  (async () => {
    while (isHeld) await store.get('nothing');
  })();
  return () => {
    isHeld = false;
  };
}
