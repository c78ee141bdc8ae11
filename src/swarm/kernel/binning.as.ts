// The SIMD twin of binning.ts. It does the same operations in the same order, on four rows at a time.

import { byteOf, xColumn, yColumn } from './bodies.as';
import { integersOf, sumOf } from './lanes.as';
import { LANES, RESULT_AT } from './memory';

let gridLeft: f32 = 0;
let gridTop: f32 = 0;
let gridCellsPerUnit: f32 = 0;
let gridColumns: i32 = 0;
let gridRows: i32 = 0;
let gridKinds: i32 = 0;

export function setBinGrid(
  left: f32,
  top: f32,
  cellsPerUnit: f32,
  columns: i32,
  rows: i32,
  kinds: i32,
): void {
  gridLeft = left;
  gridTop = top;
  gridCellsPerUnit = cellsPerUnit;
  gridColumns = columns;
  gridRows = rows;
  gridKinds = kinds;
}

/** Returns the number of bodies that are on the grid. */
export function bin(start: u32, end: u32, kindColumn: usize): u32 {
  const xs = xColumn;
  const ys = yColumn;
  const lefts = f32x4.splat(gridLeft);
  const tops = f32x4.splat(gridTop);
  const scales = f32x4.splat(gridCellsPerUnit);
  const widths = f32x4.splat(<f32>gridColumns);
  const heights = f32x4.splat(<f32>gridRows);
  const binsPerCell = i32x4.splat(gridKinds);
  const offGrid = i32x4.splat(gridColumns * gridRows * gridKinds);
  const zeros = f32x4.splat(0);
  let onGrid = i32x4.splat(0);
  for (let row = start; row < end; row += LANES) {
    const column = f32x4.floor(f32x4.mul(f32x4.sub(v128.load(xs + byteOf(row)), lefts), scales));
    const line = f32x4.floor(f32x4.mul(f32x4.sub(v128.load(ys + byteOf(row)), tops), scales));
    const isAcross = v128.and(f32x4.ge(column, zeros), f32x4.lt(column, widths));
    const isOnGrid = v128.and(isAcross, v128.and(f32x4.ge(line, zeros), f32x4.lt(line, heights)));
    const firstBin = i32x4.mul(integersOf(f32x4.add(f32x4.mul(line, widths), column)), binsPerCell);
    const kind = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(kindColumn + row)));
    v128.store(byteOf(row - start), v128.bitselect(i32x4.add(firstBin, kind), offGrid, isOnGrid), RESULT_AT);
    // A true lane is -1, so subtracting the mask counts its true lanes.
    onGrid = i32x4.sub(onGrid, isOnGrid);
  }
  return sumOf(onGrid);
}
