/**
 * The browser's storage, in versioned formats. Nothing here throws, and nothing stored is lost: what
 * cannot be read is set aside or left alone, and what cannot be written is kept in memory.
 */

import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import { decode, FileError, type Format, stamp } from '../sim/format.ts';

export type StorageFault = 'blocked' | 'full' | 'damaged' | 'newer';

/** A request with an `onsuccess` has more to do once it is answered. */
type Work = (table: IDBObjectStore) => IDBRequest;

export const SET_ASIDE_PREFIX = 'damaged/';
/** For secrets and caches. No export holds such a key, and no import writes one. */
export const UNEXPORTED_PREFIX = 'device/';
/** A database that another tab holds up never answers, and the game must still start. */
const PATIENCE_MS = 3000;

export class Store {
  /** Everything that was stored when it was last looked at, with this tab's changes. */
  #values = new Map<string, unknown>();
  #database: UseStore | null = null;
  /** For each key, the work that has not reached the database. It is tried again with the next write. */
  readonly #pending = new Map<string, Work[]>();
  readonly #onFault: (fault: StorageFault) => void;

  constructor(onFault: (fault: StorageFault) => void) {
    this.#onFault = onFault;
  }

  /** Reads everything, so that `read` need not wait. Again later, it takes in what other tabs wrote. */
  async load(): Promise<void> {
    try {
      const database = this.#database ?? createStore('crypt-shuffle', 'data');
      // First, since a denied database throws at once, and nothing would then be waiting on the timer.
      const reading = entries<string, unknown>(database);
      const patience = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
      const stored = new Map(await Promise.race([reading, patience]));
      for (const key of this.#pending.keys()) {
        if (this.#values.has(key)) stored.set(key, this.#values.get(key));
        else stored.delete(key);
      }
      this.#values = stored;
      this.#database = database;
      this.flush();
    } catch {
      this.#onFault('blocked');
    }
  }

  get all(): ReadonlyMap<string, unknown> {
    return this.#values;
  }

  read<Body>(key: string, format: Format<Body>): Body | undefined {
    if (!this.#values.has(key)) return undefined;
    const result = tryDecode(format, this.#values.get(key));
    if (!(result instanceof FileError)) return result;
    this.refuse(key, result);
    return undefined;
  }

  /** For keys that no other tab writes. `replaces` is removed only if the write succeeds. */
  put(key: string, value: unknown, replaces?: string): void {
    this.#values.set(key, value);
    this.#pending.set(key, [(table) => table.put(value, key)]);
    if (replaces) this.remove(replaces);
    else this.flush();
  }

  remove(key: string): void {
    this.#values.delete(key);
    this.#pending.set(key, [(table) => table.delete(key)]);
    this.flush();
  }

  /** Applies a change to what is stored at that moment, so that two tabs do not undo each other. */
  update<Body>(key: string, format: Format<Body>, change: (old: Body | undefined) => Body): void {
    const changed = (old: unknown) => {
      const body = old === undefined ? undefined : tryDecode(format, old);
      return body instanceof FileError ? old : stamp(format, change(body));
    };
    this.#values.set(key, changed(this.#values.get(key)));
    const work: Work = (table) => {
      const reading = table.get(key);
      reading.onsuccess = () => this.#attempt(table, () => table.put(changed(reading.result), key));
      return reading;
    };
    this.#pending.set(key, [...(this.#pending.get(key) ?? []), work]);
    this.flush();
  }

  /** Another release's value is left where it is. A damaged one is moved aside, and stays in the export. */
  refuse(key: string, { fault }: FileError): void {
    const isSound = fault === 'newer' || fault === 'otherRules';
    if (!isSound) this.put(`${SET_ASIDE_PREFIX}${Date.now()}/${key}`, this.#values.get(key), key);
    this.#onFault(isSound ? 'newer' : 'damaged');
  }

  /** Writes all that is pending, or none of it, and says which. Doing any of it twice is harmless. */
  async flush(): Promise<boolean> {
    const batch = [...this.#pending];
    if (batch.length === 0 || !this.#database) return batch.length === 0;
    try {
      await this.#database('readwrite', (table) => {
        this.#attempt(table, () => {
          const requests = batch.flatMap(([, works]) => works).map((work) => work(table));
          // Left to itself it commits when the page has heard back, which a page that is closing never does.
          if (!requests.some(({ onsuccess }) => onsuccess)) table.transaction.commit();
        });
        return promisifyRequest(table.transaction);
      });
    } catch (error) {
      // An abort of our own has no error, or an AbortError, and has already said why.
      if (error) this.#fail(error);
      return false;
    }
    for (const [key, works] of batch) if (this.#pending.get(key) === works) this.#pending.delete(key);
    return true;
  }

  #attempt(table: IDBObjectStore, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
      table.transaction.abort();
    }
  }

  #fail(error: unknown): void {
    const name = error instanceof DOMException ? error.name : '';
    if (name !== 'AbortError') this.#onFault(name === 'QuotaExceededError' ? 'full' : 'blocked');
  }
}

function tryDecode<Body>(format: Format<Body>, value: unknown): Body | FileError {
  try {
    return decode(format, value);
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}
