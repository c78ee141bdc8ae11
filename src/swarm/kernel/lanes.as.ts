// Operations on the four lanes of a vector.

/**
 * Converts floats that are whole numbers below 2²³ to integers. Adding 2²³ leaves such a number in the low
 * bits of the mantissa. The standard `trunc_sat` takes several more instructions on x86.
 */
export function integersOf(wholes: v128): v128 {
  const bias = f32x4.splat(<f32>(1 << 23));
  return i32x4.sub(f32x4.add(wholes, bias), bias);
}

export function sumOf(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

export function squaredLength(x: v128, y: v128): v128 {
  return f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y));
}

/** Puts the least of the four floats in every lane. Trailing NaN lanes are ignored. */
export function leastOf(lanes: v128): v128 {
  const pairs = f32x4.pmin(f32x4.shuffle(lanes, lanes, 0, 0, 1, 1), f32x4.shuffle(lanes, lanes, 2, 2, 3, 3));
  return f32x4.pmin(f32x4.shuffle(pairs, pairs, 0, 0, 0, 0), f32x4.shuffle(pairs, pairs, 2, 2, 2, 2));
}

export function greatestOf(lanes: v128): v128 {
  const pairs = f32x4.pmax(f32x4.shuffle(lanes, lanes, 0, 0, 1, 1), f32x4.shuffle(lanes, lanes, 2, 2, 3, 3));
  return f32x4.pmax(f32x4.shuffle(pairs, pairs, 0, 0, 0, 0), f32x4.shuffle(pairs, pairs, 2, 2, 2, 2));
}

/** Loads an x and a y from each of two addresses. */
export function loadPoints(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

/** The x of each of four points, which come as two vectors of two points. */
export function xsOf(early: v128, late: v128): v128 {
  return f32x4.shuffle(early, late, 0, 2, 4, 6);
}

export function ysOf(early: v128, late: v128): v128 {
  return f32x4.shuffle(early, late, 1, 3, 5, 7);
}

/** The first two of four points, each as an x and a y. */
export function earlyPoints(xs: v128, ys: v128): v128 {
  return f32x4.shuffle(xs, ys, 0, 4, 1, 5);
}

export function latePoints(xs: v128, ys: v128): v128 {
  return f32x4.shuffle(xs, ys, 2, 6, 3, 7);
}

/** Limits each lane to the range from 0 to `limits`. NaN gives 0. */
export function clamp(places: v128, limits: v128): v128 {
  return f32x4.pmin(f32x4.pmax(f32x4.splat(0), places), limits);
}

export function storePoints(first: usize, second: usize, points: v128): void {
  v128.store64_lane(first, points, 0);
  v128.store64_lane(second, points, 1);
}
