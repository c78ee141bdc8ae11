// AssemblyScript, compiled by the build: the bit work of coverage.ts, which lays out the memory.
//
// The grid is upright strips, 32 cells wide, of one word for each row, so that four rows of a stamp
// meet four rows of the grid in one vector. A stamp is its left column and top row relative to its
// position, its length in bytes and a spare word, then its rows. Packing the pile scene at 100,000
// takes half as long again with these loops in TypeScript.

const WORD_BYTES: usize = 4;
const STAMP_HEADER_BYTES: usize = 16;

function wordAt(grid: usize, height: i32, column: i32, row: i32): usize {
  return grid + <usize>((column >> 5) * height + row) * WORD_BYTES;
}

/** If any cell under the `bounds` stamp is open, covers those under `solid` and returns true. */
export function claim(grid: usize, height: i32, bounds: usize, solid: usize, column: i32, row: i32): bool {
  const left = column + load<i32>(bounds);
  const shift = left & 31;
  const nextStrip = <usize>height * WORD_BYTES;

  let open = i32x4.splat(0);
  let at = wordAt(grid, height, left, row + load<i32>(bounds, 4));
  for (let byte: usize = 0, end = load<usize>(bounds, 8); byte < end; byte += sizeof<v128>()) {
    const rows = v128.load(bounds + byte, STAMP_HEADER_BYTES);
    open = v128.or(open, v128.andnot(i32x4.shl(rows, shift), v128.load(at + byte)));
    open = v128.or(open, v128.andnot(overflow(rows, shift), v128.load(at + nextStrip + byte)));
  }
  if (!v128.any_true(open)) return false;

  at = wordAt(grid, height, left, row + load<i32>(solid, 4));
  for (let byte: usize = 0, end = load<usize>(solid, 8); byte < end; byte += sizeof<v128>()) {
    const rows = v128.load(solid + byte, STAMP_HEADER_BYTES);
    v128.store(at + byte, v128.or(v128.load(at + byte), i32x4.shl(rows, shift)));
    v128.store(at + nextStrip + byte, v128.or(v128.load(at + nextStrip + byte), overflow(rows, shift)));
  }
  return true;
}

/** What a shift pushes into the next strip. In two steps, because a shift by 32 counts as one by 0. */
function overflow(rows: v128, shift: i32): v128 {
  return i32x4.shr_u(i32x4.shr_u(rows, 1), 31 - shift);
}

/** The edges are inclusive. */
export function isCovered(grid: usize, height: i32, left: i32, top: i32, right: i32, bottom: i32): bool {
  for (let column = left; column <= right; column = (column | 31) + 1) {
    const wanted = (-1 << (column & 31)) & (-1 >>> (31 - min(31, right - (column & ~31))));
    let covered = -1;
    for (let row = top; row <= bottom; row++) covered &= load<i32>(wordAt(grid, height, column, row));
    if ((wanted & ~covered) !== 0) return false;
  }
  return true;
}
