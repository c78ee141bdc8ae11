/** The site's IndexedDB database, which is one table of values by key. */

import { type IDBPDatabase, openDB } from 'idb';
import { SNAPSHOT_PREFIX, snapshotKeyOf } from './keys.ts';
import { upgrade } from './upgrade.ts';
import { valueAfter, type Write } from './writes.ts';

const NAME = 'crypt-shuffle';
const TABLE = 'data';
const LAST_CHARACTER = '\uffff';

export class Database {
  #connection: IDBPDatabase | null = null;

  /**
   * Reads every entry but the snapshots, and upgrades the entries of earlier releases. An old saved run holds
   * its snapshot, so entries are read one at a time and only the upgraded run is kept.
   */
  async readAll(): Promise<Map<string, unknown>> {
    const values = new Map<string, unknown>();
    const outdatedKeys: string[] = [];
    const { store } = (await this.#connect()).transaction(TABLE);
    for (const range of rangesAround(SNAPSHOT_PREFIX)) {
      for await (const { key, value: stored } of store.iterate(range)) {
        const { value } = upgrade(String(key), stored);
        values.set(String(key), value);
        if (value !== stored) outdatedKeys.push(String(key));
      }
    }
    // If the disk is full, the entry stays as it was and the next page tries again.
    for (const key of outdatedKeys) await this.#storeUpgraded(key).catch(() => {});
    return values;
  }

  async snapshotKeys(): Promise<string[]> {
    const range = IDBKeyRange.bound(SNAPSHOT_PREFIX, SNAPSHOT_PREFIX + LAST_CHARACTER);
    return (await (await this.#connect()).getAllKeys(TABLE, range)).map(String);
  }

  async read(key: string): Promise<unknown> {
    return (await this.#connect()).get(TABLE, key);
  }

  /** Applies the writes in one transaction, so that all of them succeed or none does. */
  async write(writes: ReadonlyMap<string, Write>): Promise<void> {
    // An open connection is not awaited, so that a closing page begins its transaction at once.
    const transaction = (this.#connection ?? (await this.#connect())).transaction(TABLE, 'readwrite');
    const { store } = transaction;
    const requests: Promise<unknown>[] = [transaction.done];
    try {
      for (const [key, write] of writes) {
        const value = valueAfter(write, write.kind === 'put' ? undefined : await store.get(key));
        requests.push(value === undefined ? store.delete(key) : store.put(value, key));
      }
      // Otherwise the commit would wait until the page had heard back, and a closing page never does.
      transaction.commit();
    } catch (error) {
      // The requests fail with the transaction, and `error` is the one failure to report.
      Promise.allSettled(requests);
      abortIfActive(transaction);
      throw error;
    }
    await Promise.all(requests).catch((error) => Promise.reject(transaction.error ?? error));
  }

  /** Reads the entry again inside the transaction, because another tab may have changed the entry. */
  async #storeUpgraded(key: string): Promise<void> {
    const { store, done } = (await this.#connect()).transaction(TABLE, 'readwrite');
    const replace = async () => {
      const stored = await store.get(key);
      const { value, snapshot } = upgrade(key, stored);
      if (snapshot) await store.put(snapshot, snapshotKeyOf(key));
      if (value !== stored) await store.put(value, key);
    };
    await Promise.all([replace(), done]);
  }

  async #connect(): Promise<IDBPDatabase> {
    this.#connection ??= await openDB(NAME, undefined, {
      upgrade: (database) => database.createObjectStore(TABLE),
      // Safari closes the connection of a tab in the background.
      terminated: () => {
        this.#connection = null;
      },
    });
    return this.#connection;
  }
}

function rangesAround(prefix: string): IDBKeyRange[] {
  return [IDBKeyRange.upperBound(prefix, true), IDBKeyRange.lowerBound(prefix + LAST_CHARACTER)];
}

/** `abort` throws if the transaction has already ended, and IndexedDB has no way to ask beforehand. */
function abortIfActive(transaction: Pick<IDBTransaction, 'abort'>): void {
  try {
    transaction.abort();
  } catch {}
}
