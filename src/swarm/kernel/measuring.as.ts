// The SIMD twin of measuring.ts. A vector holds only two f64 values, so four rows take two vectors.

import { byteOf, radiusColumn, xColumn, yColumn } from './bodies.as';
import { listMarked } from './listing.as';
import { LANES, MARKS_AT, ROUNDING_BITS } from './memory';

const PAIR_BYTES: usize = 2 * sizeof<f32>();

/**
 * Returns the number of rows that it listed. A first loop in f32 marks the rows that may overlap, with a
 * margin for rounding. A second loop judges only the marked rows in f64, which is half as fast.
 */
export function listInCircle(start: u32, end: u32, x: f64, y: f64, radius: f64, countsRadii: bool): u32 {
  const xs = xColumn + byteOf(start);
  const ys = yColumn + byteOf(start);
  const radii = radiusColumn + byteOf(start);
  const marks = <usize>(end - start) / LANES;
  const rounding = 1 / <f64>(1 << ROUNDING_BITS);
  const centresX = f32x4.splat(<f32>x);
  const centresY = f32x4.splat(<f32>y);
  const ownReaches = f32x4.splat(<f32>(radius + (abs(x) + abs(y) + radius) * rounding));
  const radiusShares = f32x4.splat(countsRadii ? <f32>(1 + rounding) : 0);
  let anyMark = 0;
  for (let index: usize = 0, byte: usize = 0; index < marks; index++, byte += sizeof<v128>()) {
    const offsetX = f32x4.sub(v128.load(xs + byte), centresX);
    const offsetY = f32x4.sub(v128.load(ys + byte), centresY);
    const reach = countsRadii
      ? f32x4.add(f32x4.mul(v128.load(radii + byte), radiusShares), ownReaches)
      : ownReaches;
    const squared = f32x4.add(f32x4.mul(offsetX, offsetX), f32x4.mul(offsetY, offsetY));
    const mark = i32x4.bitmask(f32x4.le(squared, f32x4.mul(reach, reach)));
    store<u8>(index, mark, MARKS_AT);
    anyMark |= mark;
  }
  if (anyMark === 0) return 0;

  const pointsX = f64x2.splat(x);
  const pointsY = f64x2.splat(y);
  const ownRadii = f64x2.splat(radius);
  for (let group: usize = 0; group < marks; group += sizeof<v128>()) {
    // One bit for each of sixteen marks, which is set if the mark is not zero.
    let marked = i8x16.bitmask(i8x16.ne(v128.load(group, MARKS_AT), i8x16.splat(0)));
    for (; marked !== 0; marked &= marked - 1) {
      const index = group + <usize>ctz(marked);
      if (index >= marks) break;
      const low = index * sizeof<v128>();
      const high = low + PAIR_BYTES;
      const lowReach = countsRadii ? f64x2.add(pairAt(radii + low), ownRadii) : ownRadii;
      const highReach = countsRadii ? f64x2.add(pairAt(radii + high), ownRadii) : ownRadii;
      const isLowIn = f64x2.lt(
        squaredAt(xs + low, ys + low, pointsX, pointsY),
        f64x2.mul(lowReach, lowReach),
      );
      const isHighIn = f64x2.lt(
        squaredAt(xs + high, ys + high, pointsX, pointsY),
        f64x2.mul(highReach, highReach),
      );
      store<u8>(index, i64x2.bitmask(isLowIn) | (i64x2.bitmask(isHighIn) << 2), MARKS_AT);
    }
  }
  return listMarked(start, end);
}

export function leastSquared(start: u32, end: u32, x: f64, y: f64): f64 {
  const xs = xColumn;
  const ys = yColumn;
  const pointsX = f64x2.splat(x);
  const pointsY = f64x2.splat(y);
  let lowLeast = f64x2.splat(Number.POSITIVE_INFINITY);
  let highLeast = lowLeast;
  for (let byte = byteOf(start), last = byteOf(end); byte < last; byte += sizeof<v128>()) {
    // `pmin` returns its first operand when the second is the NaN of a removed row.
    lowLeast = f64x2.pmin(lowLeast, squaredAt(xs + byte, ys + byte, pointsX, pointsY));
    highLeast = f64x2.pmin(
      highLeast,
      squaredAt(xs + byte + PAIR_BYTES, ys + byte + PAIR_BYTES, pointsX, pointsY),
    );
  }
  const least = f64x2.pmin(lowLeast, highLeast);
  return min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1));
}

/** Reads two f32 values as f64. */
function pairAt(address: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(address));
}

function squaredAt(xAt: usize, yAt: usize, pointsX: v128, pointsY: v128): v128 {
  const offsetX = f64x2.sub(pairAt(xAt), pointsX);
  const offsetY = f64x2.sub(pairAt(yAt), pointsY);
  return f64x2.add(f64x2.mul(offsetX, offsetX), f64x2.mul(offsetY, offsetY));
}
