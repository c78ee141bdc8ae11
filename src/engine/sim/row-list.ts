/** Lists of a table's row numbers, which queries reuse instead of allocating. */

/** A list of rows that a query fills, and that can be reused so that the query allocates nothing. */
export class RowList {
  /** The number of rows in the list. */
  count = 0;

  /** @param rows The list is the first `count` numbers of this array. A query may replace the array. */
  constructor(public rows: Uint32Array = new Uint32Array(0)) {}

  /** Goes through a copy of the list, so the loop's body may reuse the list for another query. */
  [Symbol.iterator](): IterableIterator<number> {
    return this.rows.slice(0, this.count).values();
  }
}

/** Makes room for `more` further rows. This may replace `list.rows`. */
export function reserveRows(list: RowList, more: number): void {
  if (list.count + more <= list.rows.length) return;
  const grown = new Uint32Array(2 * (list.count + more));
  grown.set(list.rows);
  list.rows = grown;
}

/** An insertion sort is the faster sort up to this many rows. */
const MAX_INSERTED_ROWS = 40;

/** One bit for each row, and one bit for each word of those bits. Both are all zero between sorts. */
let rowBits = new Int32Array(0);
let wordBits = new Int32Array(0);

/**
 * Sorts a list of distinct rows into ascending order. A typed array's own `sort` would need a new subarray
 * for each call, and is several times slower.
 */
export function sortRows({ rows, count }: RowList): void {
  let sorted = 1;
  while (sorted < count && rows[sorted - 1] < rows[sorted]) sorted++;
  if (sorted >= count) return;
  if (count <= MAX_INSERTED_ROWS) sortByInsertion(rows, count);
  else sortByBits(rows, count);
}

function sortByInsertion(rows: Uint32Array, count: number): void {
  for (let index = 1; index < count; index++) {
    const row = rows[index];
    let place = index;
    for (; place > 0 && rows[place - 1] > row; place--) rows[place] = rows[place - 1];
    rows[place] = row;
  }
}

function sortByBits(rows: Uint32Array, count: number): void {
  let highest = 0;
  for (let index = 0; index < count; index++) highest = Math.max(highest, rows[index]);
  if (highest >>> 10 >= wordBits.length) {
    wordBits = new Int32Array(2 * (highest >>> 10) + 1);
    rowBits = new Int32Array(32 * wordBits.length);
  }
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    // A shift uses only the low five bits of its count.
    rowBits[row >>> 5] |= 1 << row;
    wordBits[row >>> 10] |= 1 << (row >>> 5);
  }
  for (let group = 0, next = 0; group <= highest >>> 10; group++) {
    for (let words = wordBits[group]; words !== 0; words &= words - 1) {
      const word = 32 * group + lowestBitOf(words);
      for (let bits = rowBits[word]; bits !== 0; bits &= bits - 1)
        rows[next++] = 32 * word + lowestBitOf(bits);
      rowBits[word] = 0;
    }
    wordBits[group] = 0;
  }
}

function lowestBitOf(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
