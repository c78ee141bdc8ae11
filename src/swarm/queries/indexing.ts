/** What it costs to put a swarm's bodies in a spatial hash, and how to stop when the cost is too high. */

import type { RowList } from '../../engine/sim/row-list.ts';
import type { SpatialHash } from '../../engine/sim/spatial-hash.ts';
import type { SizedBodies } from '../kernel/bodies.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';

/** Indexing one row costs about as much as scanning this many rows. */
export const SCANNED_ROWS_PER_INDEXED = 64;
/** Sorting an empty hash costs as much as indexing this many rows. */
export const SORT_OVERHEAD_ROWS = 256;
/** The listed rows are seldom spread evenly, so this share of the row limit may come in the first blocks. */
const HEAD_START_SHARE = 0.1;

/** Lists the rows of one block that belong in the hash. The list is ignored once `isIndexing` is false. */
export type ListBlock = (start: number, end: number, isIndexing: boolean) => Readonly<RowList>;

/** The cost of putting this many rows in a hash, in scanned rows. */
export function costOfIndexing(rows: number): number {
  return (rows + SORT_OVERHEAD_ROWS) * SCANNED_ROWS_PER_INDEXED;
}

/** Calls `listBlock` for every block. Returns false, and leaves the hash empty, if it lists too many rows. */
export function fillHash(
  hash: SpatialHash,
  { table, largestRadius }: SizedBodies,
  maxRows: number,
  listBlock: ListBlock,
): boolean {
  let fits = maxRows >= 0;
  hash.clear(table.columns);
  for (let start = 0; start < table.length; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, table.length);
    const listed = listBlock(start, end, fits);
    // Gives up as soon as the blocks so far suggest too many rows. Otherwise a dense crowd would fill most of
    // an index that is then thrown away.
    fits &&= hash.count + listed.count <= maxRows * Math.min(1, end / table.length + HEAD_START_SHARE);
    if (fits) hash.add(listed);
  }
  if (fits) hash.sort(largestRadius);
  else hash.clear(table.columns);
  return fits;
}
