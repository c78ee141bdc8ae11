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
