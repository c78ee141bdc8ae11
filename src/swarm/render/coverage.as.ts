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

/**
 * Returns 0 if no cell under the `bounds` stamp is open. Otherwise it covers those under `solid`, and returns the box
 * around the open ones, a byte for each edge: left, top, right and bottom, in cells from the stamp's corner.
 */
export function claim(grid: usize, height: i32, bounds: usize, solid: usize, column: i32, row: i32): u32 {
  const left = column + load<i32>(bounds);
  const shift = left & 31;
  const nextStrip = <usize>height * WORD_BYTES;

  let open = i32x4.splat(0);
  let openRows = 0;
  let at = wordAt(grid, height, left, row + load<i32>(bounds, 4));
  for (let byte: usize = 0, end = load<usize>(bounds, 8); byte < end; byte += sizeof<v128>()) {
    const covered = v128.or(
      i32x4.shr_u(v128.load(at + byte), shift),
      underflow(v128.load(at + nextStrip + byte), shift),
    );
    const rows = v128.andnot(v128.load(bounds + byte, STAMP_HEADER_BYTES), covered);
    open = v128.or(open, rows);
    openRows |= i32x4.bitmask(i32x4.ne(rows, i32x4.splat(0))) << (<i32>(byte / WORD_BYTES));
  }
  if (openRows === 0) return 0;

  at = wordAt(grid, height, left, row + load<i32>(solid, 4));
  for (let byte: usize = 0, end = load<usize>(solid, 8); byte < end; byte += sizeof<v128>()) {
    const rows = v128.load(solid + byte, STAMP_HEADER_BYTES);
    v128.store(at + byte, v128.or(v128.load(at + byte), i32x4.shl(rows, shift)));
    v128.store(at + nextStrip + byte, v128.or(v128.load(at + nextStrip + byte), overflow(rows, shift)));
  }
  const openColumns =
    i32x4.extract_lane(open, 0) |
    i32x4.extract_lane(open, 1) |
    i32x4.extract_lane(open, 2) |
    i32x4.extract_lane(open, 3);
  return (
    ctz(openColumns) | (ctz(openRows) << 8) | ((32 - clz(openColumns)) << 16) | ((32 - clz(openRows)) << 24)
  );
}

/** What a shift the other way draws in from the next strip. */
function underflow(rows: v128, shift: i32): v128 {
  return i32x4.shl(i32x4.shl(rows, 1), 31 - shift);
}

/** What a shift pushes into the next strip. In two steps, because a shift by 32 counts as one by 0. */
function overflow(rows: v128, shift: i32): v128 {
  return i32x4.shr_u(i32x4.shr_u(rows, 1), 31 - shift);
}

/** The edges are inclusive. */
export function isCovered(grid: usize, height: i32, left: i32, top: i32, right: i32, bottom: i32): bool {
  for (let column = left; column <= right; column = (column | 31) + 1) {
    const wanted = (-1 << (column & 31)) & (-1 >>> (31 - min(31, right - (column & ~31))));
    let row = top;
    for (; row + 3 <= bottom; row += 4) {
      const covered = v128.load(wordAt(grid, height, column, row));
      if (v128.any_true(v128.andnot(i32x4.splat(wanted), covered))) return false;
    }
    for (; row <= bottom; row++)
      if ((wanted & ~load<i32>(wordAt(grid, height, column, row))) !== 0) return false;
  }
  return true;
}

/** Writes a byte for each square of two cells by two, line by line: 1 if all four are covered, and otherwise 0. */
export function writeCoveredSpots(grid: usize, height: i32, strips: i32, spots: usize): void {
  const byteOfSpot = i8x16(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3);
  const bitsOfSpot = i32x4.splat(0xc0_30_0c_03);
  const ones = i8x16.splat(1);
  for (let row = 0; row + 1 < height; row += 2) {
    for (let strip = 0; strip < strips; strip++, spots += sizeof<v128>()) {
      const at = wordAt(grid, height, strip << 5, row);
      const bytes = i8x16.swizzle(i32x4.splat(load<i32>(at) & load<i32>(at, WORD_BYTES)), byteOfSpot);
      v128.store(spots, v128.and(i8x16.eq(v128.and(bytes, bitsOfSpot), bitsOfSpot), ones));
    }
  }
}
