// The bit work of coverage.ts and spots.ts.
//
// The grid is stored in upright strips, so that four rows of a stamp meet four rows of the grid in one
// vector.

import {
  BOX_AT,
  GRID_AT,
  SPOT_CELLS,
  STRIP_CELLS,
  TILE_BYTES,
  TILE_HEADER_BYTES,
  WORD_BYTES,
} from './memory';

const LAST_BIT = STRIP_CELLS - 1;

let gridStrips: i32 = 0;
let gridRows: i32 = 0;

export function setGrid(strips: i32, rows: i32): void {
  gridStrips = strips;
  gridRows = rows;
}

function wordAt(column: i32, row: i32): usize {
  return ((<usize>column / STRIP_CELLS) * gridRows + row) * WORD_BYTES + GRID_AT;
}

/**
 * Returns false if every cell within a sprite's bounds is covered. Otherwise this function covers the cells
 * under the sprite's opaque part, and writes the box around the cells that were open to BOX_AT. The tiles of
 * the bounds lie from `boundsAt` to `opaqueAt`, and the tiles of the opaque part from there to `endAt`.
 */
export function claim(boundsAt: usize, opaqueAt: usize, endAt: usize, column: i32, row: i32): bool {
  const nextStrip = <usize>gridRows * WORD_BYTES;
  let boxLeft = i32.MAX_VALUE;
  let boxTop = i32.MAX_VALUE;
  let boxRight = 0;
  let boxBottom = 0;
  for (let tile = boundsAt; tile < opaqueAt; tile += TILE_BYTES) {
    const left = column + load<i32>(tile);
    const top = row + load<i32>(tile, 4);
    const shift = left & LAST_BIT;
    const at = wordAt(left, top);
    let open = i32x4.splat(0);
    let openRows = 0;
    for (let byte: usize = 0, end = load<usize>(tile, 8); byte < end; byte += sizeof<v128>()) {
      const covered = v128.or(
        i32x4.shr_u(v128.load(at + byte), shift),
        underflow(v128.load(at + nextStrip + byte), shift),
      );
      const rows = v128.andnot(v128.load(tile + byte, TILE_HEADER_BYTES), covered);
      open = v128.or(open, rows);
      openRows |= i32x4.bitmask(i32x4.ne(rows, i32x4.splat(0))) << (<i32>(byte / WORD_BYTES));
    }
    if (openRows === 0) continue;
    const halves = i64x2.extract_lane(open, 0) | i64x2.extract_lane(open, 1);
    const openColumns = <i32>(halves | (halves >> 32));
    boxLeft = min(boxLeft, left + ctz(openColumns));
    boxTop = min(boxTop, top + ctz(openRows));
    boxRight = max(boxRight, left + STRIP_CELLS - clz(openColumns));
    boxBottom = max(boxBottom, top + STRIP_CELLS - clz(openRows));
  }
  if (boxRight === 0) return false;
  store<i32>(BOX_AT, boxLeft);
  store<i32>(BOX_AT, boxTop, 4);
  store<i32>(BOX_AT, boxRight, 8);
  store<i32>(BOX_AT, boxBottom, 12);

  for (let tile = opaqueAt; tile < endAt; tile += TILE_BYTES) {
    const left = column + load<i32>(tile);
    const shift = left & LAST_BIT;
    const at = wordAt(left, row + load<i32>(tile, 4));
    for (let byte: usize = 0, end = load<usize>(tile, 8); byte < end; byte += sizeof<v128>()) {
      const rows = v128.load(tile + byte, TILE_HEADER_BYTES);
      v128.store(at + byte, v128.or(v128.load(at + byte), i32x4.shl(rows, shift)));
      v128.store(at + nextStrip + byte, v128.or(v128.load(at + nextStrip + byte), overflow(rows, shift)));
    }
  }
  return true;
}

/** The bits that a right shift draws in from the next strip. */
function underflow(rows: v128, shift: i32): v128 {
  return i32x4.shl(i32x4.shl(rows, 1), LAST_BIT - shift);
}

/** The bits that a left shift pushes into the next strip. A single shift by 32 would act as 0. */
function overflow(rows: v128, shift: i32): v128 {
  return i32x4.shr_u(i32x4.shr_u(rows, 1), LAST_BIT - shift);
}

/** Whether every cell of a box is covered. The box includes all four of its edges. */
export function isCovered(left: i32, top: i32, right: i32, bottom: i32): bool {
  for (let column = left; column <= right; column = (column | LAST_BIT) + 1) {
    const wanted = (-1 << (column & LAST_BIT)) & (-1 >>> max(0, (column | LAST_BIT) - right));
    let row = top;
    for (; row + 3 <= bottom; row += 4) {
      if (v128.any_true(v128.andnot(i32x4.splat(wanted), v128.load(wordAt(column, row))))) return false;
    }
    for (; row <= bottom; row++) if ((wanted & ~load<i32>(wordAt(column, row))) !== 0) return false;
  }
  return true;
}

/** Writes an image with one byte for each spot. The byte is 1 if the whole spot is covered. */
export function writeCoveredSpots(image: usize): void {
  const byteOfSpot = i8x16(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3);
  const bitsOfSpot = i32x4.splat(0xc0_30_0c_03);
  const ones = i8x16.splat(1);
  for (let row = 0; row + SPOT_CELLS <= gridRows; row += SPOT_CELLS) {
    for (let strip = 0; strip < gridStrips; strip++, image += sizeof<v128>()) {
      const at = wordAt(strip * STRIP_CELLS, row);
      const bytes = i8x16.swizzle(i32x4.splat(load<i32>(at) & load<i32>(at, WORD_BYTES)), byteOfSpot);
      v128.store(image, v128.and(i8x16.eq(v128.and(bytes, bitsOfSpot), bitsOfSpot), ones));
    }
  }
}

/** Keeps a 1 only if the bytes at the offsets `right`, `down` and `right + down` are also 1. */
export function erode(image: usize, length: usize, right: usize, down: usize): void {
  for (let at = image, end = image + length; at < end; at += sizeof<v128>()) {
    const upper = v128.and(v128.load(at), v128.load(at + right));
    v128.store(at, v128.and(upper, v128.and(v128.load(at + down), v128.load(at + down + right))));
  }
}

/**
 * Sets one kind's bit in `closed` for each spot that is 1 in a window of the image. The window starts at the
 * address `corner`. `closed` has two bytes for each spot, and `columns` is a multiple of eight.
 */
export function closeWhere(corner: usize, columns: usize, rows: i32, closed: usize, kind: i32): void {
  const lineBytes = <usize>gridStrips * sizeof<v128>();
  for (let row = 0; row < rows; row++, corner += lineBytes) {
    for (let at = corner, end = corner + columns; at < end; at += 8, closed += sizeof<v128>())
      v128.store(closed, v128.or(v128.load(closed), i16x8.shl(v128.load8x8_u(at), kind)));
  }
}
