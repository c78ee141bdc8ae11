/**
 * The browser's storage, with values in versioned formats. No method throws, and no stored value is lost. A
 * value that cannot be read is set aside or left alone. A value that cannot be written is kept in memory.
 */

import { createNanoEvents } from 'nanoevents';
import pTimeout from 'p-timeout';
import { decode, encode, FileError, type Format } from '../../engine/replay/format.ts';
import { Database } from './database.ts';
import { Journal, type Writes } from './journal.ts';
import { SET_ASIDE_PREFIX, snapshotKeyOf } from './keys.ts';
import { upgrade } from './upgrade.ts';
import { combine, valueAfter, type Write } from './writes.ts';

type StorageFault = 'blocked' | 'slow' | 'full' | 'damaged' | 'newer';

export interface StoreEvents {
  fault(fault: StorageFault): void;
  /** The database has answered, after `load` had stopped waiting for it. */
  lateLoad(): void;
}

interface PendingWrite {
  readonly write: Write;
  /** Whether the write succeeded. Null until the write is sent, and null again after a failure. */
  result: Promise<boolean> | null;
}

/** A busy disk or another tab can hold the database up, and the game must still start. */
const LOAD_TIMEOUT_MS = 3000;

export class Store {
  readonly events = createNanoEvents<StoreEvents>();

  /** Every entry but the snapshots, as last read from the database, with this tab's changes applied. */
  #values = new Map<string, unknown>();
  readonly #database = new Database();
  readonly #journal = new Journal();
  /** The writes that have not reached the database. A failed write is retried with the next write. */
  readonly #pending = new Map<string, PendingWrite>();
  #reading: Promise<void> | null = null;
  /** Nothing is written until the database has been read once. */
  #hasRead = false;
  #isLate = false;
  #isFlushQueued = false;
  #hasLastWriteFailed = false;

  /**
   * Reads every entry but the snapshots into memory, so that `read` need not wait. Call it again to take in
   * what other tabs have written.
   */
  async load(): Promise<void> {
    this.#reading ??= this.#read();
    await pTimeout(this.#reading, {
      milliseconds: LOAD_TIMEOUT_MS,
      fallback: () => {
        this.#isLate = true;
        if (!this.#hasRead) this.events.emit('fault', 'slow');
      },
    });
  }

  get all(): ReadonlyMap<string, unknown> {
    return this.#values;
  }

  /** False while writes stay in memory, where they would be lost with the page. */
  get isWorking(): boolean {
    return this.#hasRead && !this.#hasLastWriteFailed;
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

  /** Replaces the whole value, so use it only for keys that no other tab writes. */
  put(key: string, value: unknown): void {
    this.#apply(key, { kind: 'put', value });
  }

  remove(key: string): void {
    this.#apply(key, { kind: 'put' });
  }

  /** Changes only the named fields of the stored value. If the key is empty, the whole body is stored. */
  assign<Body>(key: string, format: Format<Body>, body: Body, fields: readonly string[]): void {
    this.#setAsideIfDamaged(key, format);
    this.#apply(key, { kind: 'assign', value: encode(format, body), fields: [...fields] });
  }

  /** Merges the body into the stored value, keeping the higher of each pair of numbers. */
  raise<Body>(key: string, format: Format<Body>, body: Body): void {
    this.#setAsideIfDamaged(key, format);
    this.#apply(key, { kind: 'raise', value: encode(format, body) });
  }

  /** Resolves to undefined if the run has no readable snapshot. */
  async readSnapshot<Body>(runKey: string, format: Format<Body>): Promise<Body | undefined> {
    if (!this.#hasRead) return undefined;
    const result = tryDecode(format, await this.#database.read(snapshotKeyOf(runKey)).catch(() => null));
    return result instanceof FileError ? undefined : result;
  }

  /**
   * A snapshot can be rebuilt from its run, so a snapshot is never kept pending, journalled or retried. Each
   * snapshot has its own transaction, so a snapshot that does not fit on the disk makes no other write fail.
   */
  async putSnapshot(runKey: string, value: unknown): Promise<void> {
    if (!this.#hasRead) return;
    await this.#database.write(new Map([[snapshotKeyOf(runKey), { kind: 'put', value }]])).catch(() => {});
  }

  /** A newer release's value is left where it is. A damaged value is moved aside, and stays in the export. */
  refuse(key: string, { fault }: FileError): void {
    if (fault !== 'newer') {
      this.setAside(key, this.#values.get(key));
      this.remove(key);
    }
    this.events.emit('fault', fault === 'newer' ? 'newer' : 'damaged');
  }

  setAside(key: string, value: unknown): void {
    this.put(`${SET_ASIDE_PREFIX}${Date.now()}/${key}`, value);
  }

  /** Resolves to whether all the pending writes were stored. */
  async flush(): Promise<boolean> {
    const unsent = [...this.#pending].filter(([, { result }]) => result === null && this.#hasRead);
    if (unsent.length > 0) {
      const result = this.#send(unsent);
      for (const [, pending] of unsent) pending.result = result;
    }
    const results = await Promise.all([...this.#pending.values()].map(({ result }) => result));
    return results.every(Boolean);
  }

  /** Call this when the page may be about to close. */
  writeJournal(): void {
    if (this.#pending.size === 0) this.#journal.clear();
    else this.#journal.write(this.#pendingWrites());
  }

  #pendingWrites(): Writes {
    return [...this.#pending].map(([key, { write }]) => [key, write]);
  }

  async #read(): Promise<void> {
    const stored = await this.#database.readAll().catch(() => null);
    this.#reading = null;
    if (!stored) return this.events.emit('fault', 'blocked');

    const isFirstRead = !this.#hasRead;
    const journals = this.#journal.readOthers();
    this.#hasRead = true;
    const recovered = journals.flatMap(({ writes }) => writes).map((write) => this.#upgraded(write));
    // This page's own writes are newer than the recovered writes, so they are applied last.
    const own = recovered.length > 0 ? this.#pendingWrites() : [];
    for (const [key, write] of [...recovered, ...own]) this.#addPending(key, write);
    for (const [key, { write }] of this.#pending)
      setOrDelete(stored, key, valueAfter(write, stored.get(key)));
    this.#values = stored;
    this.flush().then((isStored) => {
      if (isStored) for (const journal of journals) journal.clear();
    });
    if (isFirstRead) this.#removeUnusedSnapshots();
    if (isFirstRead && this.#isLate) this.events.emit('lateLoad');
  }

  /** A snapshot is left behind when its run is set aside as damaged, or is ended by an earlier release. */
  async #removeUnusedSnapshots(): Promise<void> {
    const keys = await this.#database.snapshotKeys().catch(() => []);
    const usedKeys = new Set([...this.#values.keys()].map(snapshotKeyOf));
    for (const key of keys) if (!usedKeys.has(key)) this.remove(key);
  }

  /** The journal may have been left by a page of an earlier release. */
  #upgraded([key, write]: Writes[number]): Writes[number] {
    if (write.kind !== 'put') return [key, write];
    const { value, snapshot } = upgrade(key, write.value);
    if (snapshot) this.putSnapshot(key, snapshot);
    return [key, { kind: 'put', value }];
  }

  #setAsideIfDamaged<Body>(key: string, format: Format<Body>): void {
    this.read(key, format);
  }

  #apply(key: string, write: Write): void {
    setOrDelete(this.#values, key, valueAfter(write, this.#values.get(key)));
    this.#addPending(key, write);
    if (this.#isFlushQueued) return;
    // Writes that are made together share a transaction, and so all succeed or all fail.
    this.#isFlushQueued = true;
    queueMicrotask(() => {
      this.#isFlushQueued = false;
      this.flush();
    });
  }

  #addPending(key: string, write: Write): void {
    this.#pending.set(key, { write: combine(this.#pending.get(key)?.write, write), result: null });
  }

  async #send(batch: readonly (readonly [string, PendingWrite])[]): Promise<boolean> {
    try {
      await this.#database.write(new Map(batch.map(([key, { write }]) => [key, write])));
    } catch (error) {
      this.#hasLastWriteFailed = true;
      for (const [, pending] of batch) pending.result = null;
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.events.emit('fault', isFull ? 'full' : 'blocked');
      return false;
    }
    this.#hasLastWriteFailed = false;
    for (const [key, pending] of batch) if (this.#pending.get(key) === pending) this.#pending.delete(key);
    // Otherwise the next page would apply a journalled write that has since been replaced.
    if (this.#journal.isWritten) this.writeJournal();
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
