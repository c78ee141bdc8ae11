// The SIMD twin of mapping.ts. It does the same operations in the same order, on four rows at a time.

import { byteOf, xColumn, yColumn } from './bodies.as';
import { clamp, integersOf } from './lanes.as';
import { listMarked } from './listing.as';
import { CELL_FLAGS_AT, MAP_SIDE, MARKS_AT, RESULT_AT } from './memory';

/**
 * Replaces the map at RESULT_AT, and overwrites the cells' flags. Each body first sets a whole byte, and the
 * bytes are then packed into bits. Setting a bit directly would make each body of a clump wait for the body
 * before it, because they all change the same word.
 */
export function mapBodies(
  start: u32,
  end: u32,
  left: f32,
  top: f32,
  columnsPerUnit: f32,
  linesPerUnit: f32,
): void {
  findCells(start, end, left, top, columnsPerUnit, linesPerUnit);
  memory.fill(CELL_FLAGS_AT, 0, MAP_SIDE * MAP_SIDE);
  for (let byte: usize = 0, last = byteOf(end - start); byte < last; byte += sizeof<v128>()) {
    store<i8>(load<u32>(byte, RESULT_AT), -1, CELL_FLAGS_AT);
    store<i8>(load<u32>(byte, RESULT_AT + 4), -1, CELL_FLAGS_AT);
    store<i8>(load<u32>(byte, RESULT_AT + 8), -1, CELL_FLAGS_AT);
    store<i8>(load<u32>(byte, RESULT_AT + 12), -1, CELL_FLAGS_AT);
  }
  for (let cell: usize = 0; cell < <usize>(MAP_SIDE * MAP_SIDE); cell += sizeof<v128>())
    store<u16>(cell / 8, i8x16.bitmask(v128.load(cell, CELL_FLAGS_AT)), RESULT_AT);
}

/** Returns the number of rows that it listed. */
export function listInCells(
  start: u32,
  end: u32,
  left: f32,
  top: f32,
  columnsPerUnit: f32,
  linesPerUnit: f32,
): u32 {
  findCells(start, end, left, top, columnsPerUnit, linesPerUnit);
  let mark: usize = MARKS_AT;
  for (let byte: usize = 0, last = byteOf(end - start); byte < last; byte += sizeof<v128>())
    store<u8>(
      mark++,
      flagAt(byte) | (flagAt(byte + 4) << 1) | (flagAt(byte + 8) << 2) | (flagAt(byte + 12) << 3),
    );
  return listMarked(start, end);
}

function flagAt(byte: usize): u32 {
  return load<u8>(load<u32>(byte, RESULT_AT), CELL_FLAGS_AT);
}

/** Writes each row's cell to RESULT_AT. */
function findCells(start: u32, end: u32, left: f32, top: f32, columnsPerUnit: f32, linesPerUnit: f32): void {
  const xs = xColumn + byteOf(start);
  const ys = yColumn + byteOf(start);
  const lefts = f32x4.splat(left);
  const tops = f32x4.splat(top);
  const scalesX = f32x4.splat(columnsPerUnit);
  const scalesY = f32x4.splat(linesPerUnit);
  const sides = f32x4.splat(<f32>MAP_SIDE);
  const lastCells = f32x4.splat(<f32>MAP_SIDE - 1);
  for (let byte: usize = 0, last = byteOf(end - start); byte < last; byte += sizeof<v128>()) {
    const column = f32x4.floor(clamp(f32x4.mul(f32x4.sub(v128.load(xs + byte), lefts), scalesX), lastCells));
    const line = f32x4.floor(clamp(f32x4.mul(f32x4.sub(v128.load(ys + byte), tops), scalesY), lastCells));
    v128.store(byte, integersOf(f32x4.add(f32x4.mul(line, sides), column)), RESULT_AT);
  }
}
