/**
 * The browser's storage, in versioned formats. Nothing here throws, and nothing stored is lost: what
 * cannot be read is set aside or left alone, and what cannot be written is kept in memory.
 */

import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import { decode, FileError, type Format, stamp } from '../sim/format.ts';

export type StorageFault = 'blocked' | 'full' | 'damaged' | 'newer';

const SET_ASIDE_PREFIX = 'damaged/';
/** A database that another tab holds up never answers, and the game must still start. */
const PATIENCE_MS = 3000;

export class Store {
  /** Everything that was stored when it was last looked at, with this tab's changes. */
  #values = new Map<string, unknown>();
  #database: UseStore | null = null;
  readonly #unwritten = new Set<string>();
  readonly #onFault: (fault: StorageFault) => void;

  constructor(onFault: (fault: StorageFault) => void) {
    this.#onFault = onFault;
  }

  /** Reads everything, so that `read` need not wait. Again later, it takes in what other tabs wrote. */
  async load(): Promise<void> {
    try {
      const database = this.#database ?? createStore('crypt-shuffle', 'data');
      const patience = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
      const stored = await Promise.race([entries<string, unknown>(database), patience]);
      this.#values = new Map([...stored, ...[...this.#values].filter(([key]) => this.#unwritten.has(key))]);
      this.#database = database;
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
  put(key: string, value: unknown, replaces?: string): Promise<void> {
    this.#values.set(key, value);
    if (replaces) this.#values.delete(replaces);
    return this.#write(key, (table) => {
      table.put(value, key);
      if (replaces) table.delete(replaces);
    });
  }

  remove(key: string): Promise<void> {
    this.#values.delete(key);
    return this.#write(key, (table) => table.delete(key));
  }

  /** Applies a change to what is stored at that moment, so that two tabs do not undo each other. */
  update<Body>(key: string, format: Format<Body>, change: (old: Body | undefined) => Body): Promise<void> {
    const changed = (old: unknown) => {
      const body = old === undefined ? undefined : tryDecode(format, old);
      return body instanceof FileError ? old : stamp(format, change(body));
    };
    this.#values.set(key, changed(this.#values.get(key)));
    return this.#write(key, (table) => {
      const reading = table.get(key);
      reading.onsuccess = () => {
        try {
          table.put(changed(reading.result), key);
        } catch (error) {
          this.#fail(error);
        }
      };
    });
  }

  /** A newer release's value is left where it is. A damaged one is moved aside, and stays in the export. */
  refuse(key: string, { fault }: FileError): void {
    if (fault !== 'newer') this.put(`${SET_ASIDE_PREFIX}${Date.now()}/${key}`, this.#values.get(key), key);
    this.#onFault(fault === 'newer' ? 'newer' : 'damaged');
  }

  async #write(key: string, work: (table: IDBObjectStore) => void): Promise<void> {
    this.#unwritten.add(key);
    if (!this.#database) return;
    try {
      await this.#database('readwrite', (table) => {
        work(table);
        return promisifyRequest(table.transaction);
      });
      this.#unwritten.delete(key);
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#onFault(error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked');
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
