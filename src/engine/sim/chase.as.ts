// AssemblyScript, compiled by the build. Four rows at a time, with the same operations in the same
// order as `chaseRows` in chase.ts, which explains them.

export function chase(
  xColumn: usize,
  yColumn: usize,
  strideColumn: usize,
  nearList: usize,
  start: u32,
  end: u32,
  targetX: f32,
  targetY: f32,
  reach: f32,
): u32 {
  const targetsX = f32x4.splat(targetX);
  const targetsY = f32x4.splat(targetY);
  const reaches = f32x4.splat(reach);
  let listed: u32 = 0;

  for (let row = start; row < end; row += 4) {
    const byte = <usize>row * sizeof<f32>();
    const x = v128.load(xColumn + byte);
    const y = v128.load(yColumn + byte);
    const stride = v128.load(strideColumn + byte);

    const offsetX = f32x4.sub(targetsX, x);
    const offsetY = f32x4.sub(targetsY, y);
    const distance = f32x4.sqrt(f32x4.add(f32x4.mul(offsetX, offsetX), f32x4.mul(offsetY, offsetY)));
    // `pmax` is one instruction on x86, where `max` takes several to treat NaN and -0 by the book.
    const share = f32x4.div(stride, f32x4.pmax(distance, stride));
    v128.store(xColumn + byte, f32x4.add(x, f32x4.mul(offsetX, share)));
    v128.store(yColumn + byte, f32x4.add(y, f32x4.mul(offsetY, share)));

    let nearLanes = i32x4.bitmask(f32x4.le(f32x4.sub(distance, stride), reaches));
    for (; nearLanes !== 0; nearLanes &= nearLanes - 1) {
      store<u32>(nearList + <usize>listed * sizeof<u32>(), row + ctz(nearLanes));
      listed++;
    }
  }
  return listed;
}
