// The SIMD twin of listing.ts. It does the same operations in the same order, on four rows at a time.
//
// Each function first marks the rows to list, and lists them in a second loop. Listing inside the first loop
// would make the address of each store wait for a square root, and would hold up the loads behind the store.

import { byteOf, readyTickColumn, stepLengthColumn, xColumn, yColumn } from './bodies.as';
import { LANE_TABLE_AT, LANES, LEAST_DIVISOR, MARKS_AT, RESULT_AT } from './memory';

/** Returns the number of rows that it listed. */
export function chase(start: u32, end: u32, targetX: f32, targetY: f32, reach: f32, readyBy: u32): u32 {
  // The compiler would read a global again after each store, but it keeps a local in a register.
  const xs = xColumn;
  const ys = yColumn;
  const stepLengths = stepLengthColumn;
  const readyTicks = readyTickColumn;
  const targetsX = f32x4.splat(targetX);
  const targetsY = f32x4.splat(targetY);
  const reaches = f32x4.splat(reach);
  const ticks = i32x4.splat(readyBy);
  const leastDivisors = f32x4.splat(LEAST_DIVISOR as f32);
  let mark: usize = MARKS_AT;
  for (let byte = byteOf(start), last = byteOf(end); byte < last; byte += sizeof<v128>()) {
    const x = v128.load(xs + byte);
    const y = v128.load(ys + byte);
    const stepLength = v128.load(stepLengths + byte);

    const offsetX = f32x4.sub(targetsX, x);
    const offsetY = f32x4.sub(targetsY, y);
    const distance = f32x4.sqrt(f32x4.add(f32x4.mul(offsetX, offsetX), f32x4.mul(offsetY, offsetY)));
    // `pmax` is one instruction on x86. `max` takes several instructions, to handle NaN and -0 as IEEE 754
    // requires.
    const share = f32x4.div(stepLength, f32x4.pmax(distance, f32x4.pmax(stepLength, leastDivisors)));
    v128.store(xs + byte, f32x4.add(x, f32x4.mul(offsetX, share)));
    v128.store(ys + byte, f32x4.add(y, f32x4.mul(offsetY, share)));
    let isListed = f32x4.le(f32x4.sub(distance, stepLength), reaches);
    // ANY_TICK lists every body, so the column need not be read from memory.
    if (readyBy !== u32.MAX_VALUE)
      isListed = v128.and(isListed, i32x4.le_u(v128.load(readyTicks + byte), ticks));
    store<u8>(mark++, i32x4.bitmask(isListed));
  }
  return listMarked(start, end);
}

/** Returns the number of rows that it listed. */
export function listInBox(
  start: u32,
  end: u32,
  centreX: f32,
  centreY: f32,
  halfWidth: f32,
  halfHeight: f32,
): u32 {
  const xs = xColumn;
  const ys = yColumn;
  const centresX = f32x4.splat(centreX);
  const centresY = f32x4.splat(centreY);
  const halfWidths = f32x4.splat(halfWidth);
  const halfHeights = f32x4.splat(halfHeight);
  let mark: usize = MARKS_AT;
  for (let byte = byteOf(start), last = byteOf(end); byte < last; byte += sizeof<v128>()) {
    const apartX = f32x4.abs(f32x4.sub(v128.load(xs + byte), centresX));
    const apartY = f32x4.abs(f32x4.sub(v128.load(ys + byte), centresY));
    store<u8>(mark++, i32x4.bitmask(v128.and(f32x4.le(apartX, halfWidths), f32x4.le(apartY, halfHeights))));
  }
  return listMarked(start, end);
}

export function listMarked(start: u32, end: u32): u32 {
  const marks = <usize>(end - start) / LANES;
  let listed: u32 = 0;
  // Most marks are zero, so sixteen marks are first tested together.
  for (let group: usize = 0; group < marks; group += sizeof<v128>()) {
    if (!v128.any_true(v128.load(group, MARKS_AT))) continue;
    // This loop always writes four rows, with the marked rows first, and then keeps only the marked rows.
    // A branch for each row would be unpredictable in a dense crowd.
    for (let index = group, last = min(group + sizeof<v128>(), marks); index < last; index++) {
      const mark = <u32>load<u8>(index, MARKS_AT);
      const lanes = v128.load(<usize>mark * sizeof<v128>(), LANE_TABLE_AT);
      v128.store(byteOf(listed), i32x4.add(i32x4.splat(start + <u32>index * LANES), lanes), RESULT_AT);
      listed += popcnt(mark);
    }
  }
  return listed;
}
