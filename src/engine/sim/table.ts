/**
 * A crowd stored as named typed-array columns, oldest row first.
 *
 * Removing a row leaves a gap until `compact` closes the gap. Both operations keep the rows in order. Ties,
 * hashes and drawing therefore follow birth order without a sort, and no outcome depends on when a table was
 * compacted.
 */

import { type Arena, createHeapArena } from './arena.ts';

export const COLUMN_TYPES = [
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
] as const;
type ColumnType = (typeof COLUMN_TYPES)[number];
type Column = ColumnType['prototype'];

/** The name and the kind of typed array of each column, such as `{ hp: Float32Array }`. */
export type Schema = Readonly<Record<string, ColumnType>>;
/** The typed arrays of a schema, by name. */
export type Columns<S extends Schema> = { readonly [Name in keyof S]: S[Name]['prototype'] };

/** Every capacity is a multiple of this number, so every column starts on a SIMD boundary. */
const ROW_ALIGNMENT = 16;
const FIRST_CAPACITY = 256;
/** The factor is modest, because doubling could leave half of a million-row table unused. */
const GROWTH_FACTOR = 1.2;
/** Reserve this many rows more than a new table needs. Otherwise the first `add` would make a huge table grow. */
export const SPARE_ROWS = 256;

export class Table<S extends Schema> {
  /** Growing replaces the columns, so read `columns` again after `add`, `reserve` or `reserveScratch`. */
  columns!: Columns<S>;
  /** The number of rows in use, including the gaps. */
  length = 0;

  readonly #schema: S;
  #arena: Arena;
  readonly #rowBytes: number;
  readonly #gaps: number[] = [];
  #columnList: Column[] = [];
  #capacity = 0;
  #scratchBytes = 0;

  constructor(schema: S, arena: Arena = createHeapArena()) {
    this.#schema = schema;
    this.#arena = arena;
    this.#rowBytes = Object.values(schema).reduce((sum, type) => sum + type.BYTES_PER_ELEMENT, 0);
    this.reserve(FIRST_CAPACITY);
  }

  /** The number of live rows. */
  get count(): number {
    return this.length - this.#gaps.length;
  }

  get reservedBytes(): number {
    return this.#capacity * this.#rowBytes + this.#scratchBytes;
  }

  /** The address in the arena at which the memory of `reserveScratch` starts. */
  get scratchAt(): number {
    return this.#arena.headerBytes + this.#capacity * this.#rowBytes;
  }

  get liveBytes(): number {
    return this.count * this.#rowBytes;
  }

  /** Appends a row of zeros and returns the row's number, which is valid until the next `compact`. */
  add(): number {
    if (this.length === this.#capacity) this.reserve(this.length * GROWTH_FACTOR);
    return this.length++;
  }

  remove(row: number): void {
    this.#gaps.push(row);
  }

  /** Removes rows and compacts at once. This suits a table that keeps no gaps between ticks. */
  removeWhere(isGone: (row: number) => boolean): void {
    for (let row = 0; row < this.length; row++) if (isGone(row)) this.remove(row);
    this.compact();
  }

  clear(): void {
    this.removeWhere(() => true);
  }

  /** Drops every row and every view of the arena, so that the arena's memory can be freed. */
  leaveArena(): void {
    this.length = this.#gaps.length = this.#capacity = 0;
    this.#arena = createHeapArena();
    this.#layOut(0, 0);
  }

  compact(): void {
    if (this.#gaps.length === 0) return;
    let kept = 0;
    this.#forEachLiveRun((start, end) => {
      if (start > kept) for (const column of this.#columnList) column.copyWithin(kept, start, end);
      kept += end - start;
    });
    for (const column of this.#columnList) column.fill(0, kept, this.length);
    this.length = kept;
    this.#gaps.length = 0;
  }

  /** Makes room for this many rows. If memory runs out, this method throws and leaves the table as it was. */
  reserve(rows: number): void {
    if (rows > this.#capacity)
      this.#layOut(Math.ceil(rows / ROW_ALIGNMENT) * ROW_ALIGNMENT, this.#scratchBytes);
  }

  /**
   * Makes room for working memory after the last column. The columns keep their addresses, but `columns` may
   * be replaced. The working memory's contents are lost when the table gains room for more rows.
   */
  reserveScratch(bytes: number): void {
    if (bytes > this.#scratchBytes) this.#layOut(this.#capacity, Math.ceil(bytes * GROWTH_FACTOR));
  }

  #layOut(capacity: number, scratchBytes: number): void {
    const firstByte = this.#arena.headerBytes;
    const buffer = this.#arena.grow(firstByte + capacity * this.#rowBytes + scratchBytes);
    const bytes = new Uint8Array(buffer);

    // The columns spread out in one block. The last column moves first, so that no column is overwritten.
    const columns: [string, Column][] = [];
    let bytesBefore = this.#rowBytes;
    for (const [name, Type] of Object.entries(this.#schema).reverse()) {
      bytesBefore -= Type.BYTES_PER_ELEMENT;
      const from = firstByte + bytesBefore * this.#capacity;
      const to = firstByte + bytesBefore * capacity;
      bytes.copyWithin(to, from, from + this.length * Type.BYTES_PER_ELEMENT);
      columns.unshift([name, new Type(buffer, to, capacity).fill(0, this.length)]);
    }
    this.columns = Object.fromEntries(columns) as Columns<S>;
    this.#columnList = columns.map(([, column]) => column);
    this.#capacity = capacity;
    this.#scratchBytes = scratchBytes;
  }

  /** A copy of one column without its gaps. A table is always hashed and saved in this form. */
  liveRows<Name extends keyof S>(name: Name): Columns<S>[Name] {
    const column = this.columns[name];
    const live = column.slice(0, this.count);
    let offset = 0;
    this.#forEachLiveRun((start, end) => {
      live.set(column.subarray(start, end), offset);
      offset += end - start;
    });
    return live;
  }

  liveColumns(...names: (keyof S)[]): Column[] {
    return names.map((name) => this.liveRows(name));
  }

  #forEachLiveRun(visit: (start: number, end: number) => void): void {
    let start = 0;
    for (const gap of this.#gaps.sort(ascending)) {
      if (gap > start) visit(start, gap);
      start = gap + 1;
    }
    if (this.length > start) visit(start, this.length);
  }
}

function ascending(a: number, b: number): number {
  return a - b;
}
