// AssemblyScript, compiled by the build. Four rows at a time, with the same operations in the same
// order as the passes in scalar-kernel.ts, which explain them. The list lies at address 0.
//
// A pass that lists first marks its rows, in a byte for each four, and lists them afterwards. A store whose address waits
// on a square root holds up the loads behind it: listing within the loop made the spread scene's chase take half as long again.

import { integersOf, sumOf } from './lanes.as';

/** The marks follow the lane table. */
const LANE_TABLE_BYTES: usize = 256;
const VECTORS_PER_GROUP: usize = 16;

export function chase(
  xColumn: usize,
  yColumn: usize,
  stepLengthColumn: usize,
  readyColumn: usize,
  laneTable: usize,
  start: u32,
  end: u32,
  targetX: f32,
  targetY: f32,
  reach: f32,
  readyBy: u32,
): u32 {
  const targetsX = f32x4.splat(targetX);
  const targetsY = f32x4.splat(targetY);
  const reaches = f32x4.splat(reach);
  const ticks = i32x4.splat(readyBy);
  let mark = laneTable + LANE_TABLE_BYTES;
  for (let byte = byteOf(start), last = byteOf(end); byte < last; byte += sizeof<v128>()) {
    const x = v128.load(xColumn + byte);
    const y = v128.load(yColumn + byte);
    const stepLength = v128.load(stepLengthColumn + byte);

    const offsetX = f32x4.sub(targetsX, x);
    const offsetY = f32x4.sub(targetsY, y);
    const distance = f32x4.sqrt(f32x4.add(f32x4.mul(offsetX, offsetX), f32x4.mul(offsetY, offsetY)));
    // `pmax` is one instruction on x86, where `max` takes several to treat NaN and -0 by the book.
    const share = f32x4.div(stepLength, f32x4.pmax(distance, stepLength));
    v128.store(xColumn + byte, f32x4.add(x, f32x4.mul(offsetX, share)));
    v128.store(yColumn + byte, f32x4.add(y, f32x4.mul(offsetY, share)));
    let isListed = f32x4.le(f32x4.sub(distance, stepLength), reaches);
    // Spares the spread scene a column that would rule out nothing.
    if (readyBy !== u32.MAX_VALUE)
      isListed = v128.and(isListed, i32x4.le_u(v128.load(readyColumn + byte), ticks));
    store<u8>(mark++, i32x4.bitmask(isListed));
  }
  return listMarked(laneTable, start, end);
}

export function listInBox(
  xColumn: usize,
  yColumn: usize,
  laneTable: usize,
  start: u32,
  end: u32,
  centreX: f32,
  centreY: f32,
  halfWidth: f32,
  halfHeight: f32,
): u32 {
  const centresX = f32x4.splat(centreX);
  const centresY = f32x4.splat(centreY);
  const halfWidths = f32x4.splat(halfWidth);
  const halfHeights = f32x4.splat(halfHeight);
  let mark = laneTable + LANE_TABLE_BYTES;
  for (let byte = byteOf(start), last = byteOf(end); byte < last; byte += sizeof<v128>()) {
    const apartX = f32x4.abs(f32x4.sub(v128.load(xColumn + byte), centresX));
    const apartY = f32x4.abs(f32x4.sub(v128.load(yColumn + byte), centresY));
    store<u8>(mark++, i32x4.bitmask(v128.and(f32x4.le(apartX, halfWidths), f32x4.le(apartY, halfHeights))));
  }
  return listMarked(laneTable, start, end);
}

/** The bins take the list's place. */
export function bin(
  xColumn: usize,
  yColumn: usize,
  kindColumn: usize,
  start: u32,
  end: u32,
  left: f32,
  top: f32,
  cellsPerUnit: f32,
  columns: i32,
  rows: i32,
  kinds: i32,
): u32 {
  const lefts = f32x4.splat(left);
  const tops = f32x4.splat(top);
  const scales = f32x4.splat(cellsPerUnit);
  const widths = f32x4.splat(<f32>columns);
  const heights = f32x4.splat(<f32>rows);
  const binsPerCell = f32x4.splat(<f32>kinds);
  const offGrid = i32x4.splat(columns * rows * kinds);
  const zeros = f32x4.splat(0);
  let onGrid = i32x4.splat(0);
  for (let row = start; row < end; row += 4) {
    const column = f32x4.floor(f32x4.mul(f32x4.sub(v128.load(xColumn + byteOf(row)), lefts), scales));
    const line = f32x4.floor(f32x4.mul(f32x4.sub(v128.load(yColumn + byteOf(row)), tops), scales));
    const isAcross = v128.and(f32x4.ge(column, zeros), f32x4.lt(column, widths));
    const isOnGrid = v128.and(isAcross, v128.and(f32x4.ge(line, zeros), f32x4.lt(line, heights)));
    const firstBin = integersOf(f32x4.mul(f32x4.add(f32x4.mul(line, widths), column), binsPerCell));
    const kind = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(kindColumn + row)));
    v128.store(byteOf(row - start), v128.bitselect(i32x4.add(firstBin, kind), offGrid, isOnGrid));
    onGrid = i32x4.sub(onGrid, isOnGrid);
  }
  return sumOf(onGrid);
}

function byteOf(row: u32): usize {
  return <usize>row * sizeof<f32>();
}

function listMarked(laneTable: usize, start: u32, end: u32): u32 {
  const marks = laneTable + LANE_TABLE_BYTES;
  const vectors = <usize>(end - start) / 4;
  let listed: u32 = 0;
  for (let group: usize = 0; group < vectors; group += VECTORS_PER_GROUP) {
    if (!v128.any_true(v128.load(marks + group))) continue;
    // Always writes four rows, the marked ones first, and keeps only those. In the pile scene a branch is unpredictable.
    for (let vector = group, last = min(group + VECTORS_PER_GROUP, vectors); vector < last; vector++) {
      const mark = <u32>load<u8>(marks + vector);
      const lanes = v128.load(laneTable + <usize>mark * sizeof<v128>());
      v128.store(byteOf(listed), i32x4.add(i32x4.splat(start + <u32>vector * 4), lanes));
      listed += popcnt(mark);
    }
  }
  return listed;
}
