/**
 * Turns any game's world into JSON and back. A snapshot holds the world's enumerable properties, and the live
 * rows of its tables. Caches and events are kept in `#private` fields, so a snapshot leaves them out.
 */

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { hashOf, type Rules, type World } from '../sim/rules.ts';
import { type Schema, SPARE_ROWS, Table } from '../sim/table.ts';
import { parseJson } from './parse-json.ts';

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A placeholder for a column that is not yet encoded. No string can be mistaken for it, because JSON escapes
 * quotation marks.
 */
const COLUMN_PLACE = { columnPlace: true };

/** Room for two million rows of 32 bytes. A far larger world's text would not fit in a string. */
const MAX_SNAPSHOT_BYTES = 64e6;

/** The size of a world's tables, which are nearly all of a large world. */
export function tableBytesOf(value: unknown): number {
  if (value instanceof Table) return value.liveBytes;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum, item) => sum + tableBytesOf(item), 0);
}

/** A world that does not fit can be rebuilt only by playing its replay. */
export function fitsInSnapshot(world: World): boolean {
  return tableBytesOf(world) <= MAX_SNAPSHOT_BYTES;
}

export function snapshotText(world: World): string {
  return JSON.stringify(snapshotOf(world));
}

/** Builds the `snapshotText` of a copy of the world. Yields before each column of `sliceBytes` or more. */
export function* snapshotInSlices(world: World, sliceBytes: number): Generator<number, string> {
  const columns: Uint8Array<ArrayBuffer>[] = [];
  const outline = snapshotOf(world, (bytes) => {
    columns.push(bytes);
    return COLUMN_PLACE;
  });
  const parts = JSON.stringify(outline).split(JSON.stringify(COLUMN_PLACE));
  let text = parts[0];
  for (const [index, bytes] of columns.entries()) {
    if (bytes.length >= sliceBytes) yield index / columns.length;
    text += `"${toBase64(bytes)}"${parts[index + 1]}`;
  }
  return text;
}

/** Returns null if the text is not a snapshot of this game, or if the world does not match `hash`. */
export function restoreWorld<W extends World, Action>(
  rules: Rules<W, Action>,
  seed: string,
  text: string,
  hash?: string,
): W | null {
  try {
    // A snapshot from before its game had a second version has no `version`.
    const snapshot = { version: 1, ...(parseJson(text) as Fields) };
    const world = restore(rules.create(seed, snapshot.version), snapshot);
    // The hash is taken in any case, because hashing throws for a world with a malformed part.
    const actualHash = hashOf(rules, world);
    return hash === undefined || hash === actualHash ? world : null;
  } catch {
    return null;
  }
}

export function snapshotOf(
  value: unknown,
  encode: (column: Uint8Array<ArrayBuffer>) => unknown = toBase64,
): unknown {
  if (value instanceof Table) {
    const names = Object.keys(value.columns);
    const columns = names.map((name) => [
      name,
      encode(new Uint8Array(value.liveRows(name).buffer as ArrayBuffer)),
    ]);
    return { rows: value.count, columns: Object.fromEntries(columns) };
  }
  if (Array.isArray(value)) return value.map((item) => snapshotOf(item, encode));
  if (!hasFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, snapshotOf(item, encode)]));
}

/** Fills in a fresh world, or any part of a world. Throws if the snapshot has another shape. */
function restore<Value>(fresh: Value, snapshot: unknown): Value {
  if (!hasFields(fresh)) {
    const isSameKind = typeof fresh === typeof snapshot && Array.isArray(fresh) === Array.isArray(snapshot);
    if (!isSameKind && fresh !== null) throw new TypeError('The snapshot has a value of another kind.');
    return snapshot as Value;
  }
  if (!hasFields(snapshot)) throw new TypeError('The snapshot lacks a part of the world.');
  // A frozen object is a value that is only ever replaced, and whose fields may be of several types.
  if (Object.isFrozen(fresh)) return Object.freeze(snapshot) as Value;
  if (fresh instanceof Table) {
    restoreTable(fresh, snapshot);
    return fresh;
  }
  // A plain object is copied, because it may be a constant that other worlds share.
  const target: Fields = Object.getPrototypeOf(fresh) === Object.prototype ? { ...fresh } : fresh;
  for (const key of Object.keys(target)) target[key] = restore(target[key], snapshot[key]);
  return target as Value;
}

function restoreTable(table: Table<Schema>, { rows, columns }: Fields): void {
  const saved = Object.keys(table.columns).map((name) => {
    const bytes = fromBase64((columns as Record<string, string>)[name]);
    if (bytes.length !== Number(rows) * table.columns[name].BYTES_PER_ELEMENT) {
      throw new TypeError(`The snapshot's column "${name}" is of another length.`);
    }
    return { name, bytes };
  });
  table.reserve(Number(rows) + SPARE_ROWS);
  table.length = Number(rows);
  for (const { name, bytes } of saved) {
    const { buffer, byteOffset } = table.columns[name];
    new Uint8Array(buffer, byteOffset).set(bytes);
  }
}
