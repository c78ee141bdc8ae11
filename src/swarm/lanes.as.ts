// AssemblyScript: operations on four lanes that the kernels share.

/** For whole numbers below 2²³, which adding that leaves in the mantissa. On x86 `trunc_sat` takes several instructions more. */
export function integersOf(wholes: v128): v128 {
  const bias = f32x4.splat(<f32>(1 << 23));
  return i32x4.sub(f32x4.add(wholes, bias), bias);
}

export function sumOf(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}
