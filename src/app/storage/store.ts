/**
 * The browser's storage, in versioned formats. Nothing here throws, and nothing stored is lost: what
 * cannot be read is set aside or left alone, and what cannot be written is kept in memory.
 */

import pTimeout from 'p-timeout';
import { decode, encode, FileError, type Format } from '../../engine/replay/format.ts';
import { Database, valueAfter, type Write } from './database.ts';

export type StorageFault = 'blocked' | 'full' | 'damaged' | 'newer';

interface PendingWrite extends Write {
  /** Null until it is sent, and again once that has failed. */
  result: Promise<boolean> | null;
}

export const SET_ASIDE_PREFIX = 'damaged/';
/** For secrets and caches. No export holds such a key, and no import writes one. */
export const UNEXPORTED_PREFIX = 'device/';
/** A database that another tab holds up never answers, and the game must still start. */
const LOAD_TIMEOUT_MS = 3000;

export class Store {
  /** Everything that was stored when it was last read, with this tab's changes. */
  #values = new Map<string, unknown>();
  #database: Database | null = null;
  /** What has not reached the database. One that failed is tried again with the next write. */
  readonly #pending = new Map<string, PendingWrite>();
  readonly #onFault: (fault: StorageFault) => void;
  #isFlushQueued = false;

  constructor(onFault: (fault: StorageFault) => void) {
    this.#onFault = onFault;
  }

  /** Reads everything, so that `read` need not wait. Again later, it takes in what other tabs wrote. */
  async load(): Promise<void> {
    try {
      const database = this.#database ?? new Database();
      const stored = await pTimeout(database.readAll(), { milliseconds: LOAD_TIMEOUT_MS });
      for (const [key, write] of this.#pending) setOrDelete(stored, key, valueAfter(write, stored.get(key)));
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

  keysUnder(prefix: string): string[] {
    return [...this.#values.keys()].filter((key) => key.startsWith(prefix));
  }

  read<Body>(key: string, format: Format<Body>): Body | undefined {
    if (!this.#values.has(key)) return undefined;
    const result = tryDecode(format, this.#values.get(key));
    if (!(result instanceof FileError)) return result;
    this.refuse(key, result);
    return undefined;
  }

  /** For keys that no other tab writes. Writes that are made together all succeed or all fail. */
  put(key: string, value: unknown): void {
    setOrDelete(this.#values, key, value);
    this.#queue(key, { changes: [() => value], needsOldValue: false });
  }

  remove(key: string): void {
    this.put(key, undefined);
  }

  /**
   * Applies a change to what is stored at that moment, so that two tabs do not undo each other. It may be
   * applied twice, and must then give the same result.
   */
  update<Body>(key: string, format: Format<Body>, change: (old: Body | undefined) => Body): void {
    const changeEntry = (old: unknown) => {
      const body = old === undefined ? undefined : tryDecode(format, old);
      return body instanceof FileError ? old : encode(format, change(body));
    };
    const { changes = [], needsOldValue = true } = this.#pending.get(key) ?? {};
    this.#values.set(key, changeEntry(this.#values.get(key)));
    this.#queue(key, { changes: [...changes, changeEntry], needsOldValue });
  }

  /** Another release's value is left where it is. A damaged one is moved aside, and stays in the export. */
  refuse(key: string, { fault }: FileError): void {
    const isOtherRelease = fault === 'newer' || fault === 'otherRules';
    if (!isOtherRelease) {
      this.setAside(key, this.#values.get(key));
      this.remove(key);
    }
    this.#onFault(isOtherRelease ? 'newer' : 'damaged');
  }

  setAside(key: string, value: unknown): void {
    this.put(`${SET_ASIDE_PREFIX}${Date.now()}/${key}`, value);
  }

  /** Sends whatever is pending, and says whether all of it was stored. */
  async flush(): Promise<boolean> {
    const unsent = [...this.#pending].filter(([, { result }]) => result === null);
    // Writes that must read first go last and apart, since a page that is closing never finishes them.
    for (const needsOldValue of [false, true]) {
      const batch = new Map(unsent.filter(([, write]) => write.needsOldValue === needsOldValue));
      if (batch.size === 0 || !this.#database) continue;
      const result = this.#send(this.#database, batch);
      for (const write of batch.values()) write.result = result;
    }
    const results = await Promise.all([...this.#pending.values()].map(({ result }) => result));
    return results.every(Boolean);
  }

  /** Writes that are made together share one transaction. */
  #queue(key: string, write: Write): void {
    this.#pending.set(key, { ...write, result: null });
    if (this.#isFlushQueued) return;
    this.#isFlushQueued = true;
    queueMicrotask(() => {
      this.#isFlushQueued = false;
      this.flush();
    });
  }

  async #send(database: Database, writes: ReadonlyMap<string, PendingWrite>): Promise<boolean> {
    try {
      await database.write(writes);
    } catch (error) {
      for (const write of writes.values()) write.result = null;
      this.#onFault(
        error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked',
      );
      return false;
    }
    for (const [key, write] of writes) if (this.#pending.get(key) === write) this.#pending.delete(key);
    return true;
  }
}

function setOrDelete(values: Map<string, unknown>, key: string, value: unknown): void {
  if (value === undefined) values.delete(key);
  else values.set(key, value);
}

function tryDecode<Body>(format: Format<Body>, value: unknown): Body | FileError {
  try {
    return decode(format, value);
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}
