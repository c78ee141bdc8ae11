/** The site's IndexedDB database: one table of values by key. */

import { type IDBPDatabase, openDB } from 'idb';
import { valueAfter, type Write } from './writes.ts';

const NAME = 'crypt-shuffle';
const TABLE = 'data';

export class Database {
  #connection: IDBPDatabase | null = null;

  async readAll(): Promise<Map<string, unknown>> {
    const { store } = (this.#connection ?? (await this.#open())).transaction(TABLE);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, index) => [String(key), values[index]]));
  }

  /** All of them or none. */
  async write(writes: ReadonlyMap<string, Write>): Promise<void> {
    const transaction = (this.#connection ?? (await this.#open())).transaction(TABLE, 'readwrite');
    const { store } = transaction;
    const requests: Promise<unknown>[] = [transaction.done];
    try {
      for (const [key, write] of writes) {
        const value = valueAfter(write, write.kind === 'put' ? undefined : await store.get(key));
        requests.push(value === undefined ? store.delete(key) : store.put(value, key));
      }
      // Left to itself it commits once the page has heard back, which a page that is closing never does.
      transaction.commit();
    } catch (error) {
      // The requests fail with the transaction, and `error` is the one failure to report.
      Promise.allSettled(requests);
      abortIfActive(transaction);
      throw error;
    }
    await Promise.all(requests).catch((error) => Promise.reject(transaction.error ?? error));
  }

  async #open(): Promise<IDBPDatabase> {
    this.#connection = await openDB(NAME, undefined, {
      upgrade: (database) => database.createObjectStore(TABLE),
      // Safari closes the connection of a tab in the background.
      terminated: () => {
        this.#connection = null;
      },
    });
    return this.#connection;
  }
}

/** `abort` throws for a transaction that has already ended, and nothing says beforehand whether it has. */
function abortIfActive(transaction: Pick<IDBTransaction, 'abort'>): void {
  try {
    transaction.abort();
  } catch {}
}
