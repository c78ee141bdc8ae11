// Each body's record for one tick. A slot is a body's place among the records, given as an offset in a column
// of four-byte values.

import { allocate, columnBytes } from '../movement/scratch.as';

/**
 * The rows are filed in chunks of this many bytes of a column, and a chunk's rows share the same range of
 * slots. A chunk's records fit in the cache, where the random order of filing costs little.
 */
export const CHUNK_BYTES: usize = 65_536 * sizeof<f32>();
/** A record holds the x and y of the body's place, and then of its step. The move later replaces the step. */
export const RECORD_FLOATS: usize = 4;
export const STEP_OFFSET: usize = 2 * sizeof<f32>();
/** A slot's size holds the body's outer radius, and then the square of its own radius. */
export const SIZE_FLOATS: usize = 2;

export let rowSlots: usize = 0;
let records: usize = 0;
let sizes: usize = 0;

export function allocateRecords(): void {
  records = allocate(RECORD_FLOATS * columnBytes);
  sizes = allocate(SIZE_FLOATS * columnBytes);
  rowSlots = allocate(columnBytes);
}

export function recordAt(slot: usize): usize {
  return records + RECORD_FLOATS * slot;
}

export function stepAt(slot: usize): usize {
  return recordAt(slot) + STEP_OFFSET;
}

export function sizeAt(slot: usize): usize {
  return sizes + SIZE_FLOATS * slot;
}

/** The slot after the last slot. The lanes that hold no body read and write its record. */
export function spareSlot(): usize {
  return columnBytes;
}

/** Returns the offset that a counting sort's cursor holds, and moves the cursor on by one value. */
export function advance(cursor: usize): usize {
  const offset = load<usize>(cursor);
  store<usize>(cursor, offset + sizeof<f32>());
  return offset;
}
