// Hands out the memory beyond the swarm's table. Nothing there lasts longer than a tick, and the memory may
// start with any values. The caller grows the memory to `scratchEnd()` before anything new is used.

import { byteOf } from '../kernel/bodies.as';
import { LANES } from '../kernel/memory';

const LINE_BYTES: usize = 64;

/** The length of each column, in whole vectors. The rows beyond the table's length hold zeros. */
export let columnBytes: usize = 0;
let end: usize = 0;

export function beginScratch(at: usize, rows: u32): void {
  columnBytes = byteOf((rows + LANES - 1) & ~(LANES - 1));
  end = at;
}

/** Every array starts on a cache line, and ends with a spare line that a last vector may run into. */
export function allocate(bytes: usize): usize {
  const at = (end + LINE_BYTES - 1) & ~(LINE_BYTES - 1);
  end = at + bytes + LINE_BYTES;
  return at;
}

export function scratchEnd(): usize {
  return end;
}
