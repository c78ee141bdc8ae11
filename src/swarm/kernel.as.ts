// AssemblyScript, compiled by the build. Four rows at a time, with the same operations in the same
// order as the passes in scalar-kernel.ts, which explain them. The list lies at address 0.

export function chase(
  xColumn: usize,
  yColumn: usize,
  stepLengthColumn: usize,
  laneTable: usize,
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
    const stepLength = v128.load(stepLengthColumn + byte);

    const offsetX = f32x4.sub(targetsX, x);
    const offsetY = f32x4.sub(targetsY, y);
    const distance = f32x4.sqrt(f32x4.add(f32x4.mul(offsetX, offsetX), f32x4.mul(offsetY, offsetY)));
    // `pmax` is one instruction on x86, where `max` takes several to treat NaN and -0 by the book.
    const share = f32x4.div(stepLength, f32x4.pmax(distance, stepLength));
    v128.store(xColumn + byte, f32x4.add(x, f32x4.mul(offsetX, share)));
    v128.store(yColumn + byte, f32x4.add(y, f32x4.mul(offsetY, share)));
    listed = list(listed, row, f32x4.le(f32x4.sub(distance, stepLength), reaches), laneTable);
  }
  return listed;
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
  let listed: u32 = 0;
  for (let row = start; row < end; row += 4) {
    const byte = <usize>row * sizeof<f32>();
    const apartX = f32x4.abs(f32x4.sub(v128.load(xColumn + byte), f32x4.splat(centreX)));
    const apartY = f32x4.abs(f32x4.sub(v128.load(yColumn + byte), f32x4.splat(centreY)));
    const inside = v128.and(
      f32x4.le(apartX, f32x4.splat(halfWidth)),
      f32x4.le(apartY, f32x4.splat(halfHeight)),
    );
    listed = list(listed, row, inside, laneTable);
  }
  return listed;
}

export function listReady(
  xColumn: usize,
  yColumn: usize,
  radiusColumn: usize,
  readyColumn: usize,
  laneTable: usize,
  start: u32,
  end: u32,
  centreX: f32,
  centreY: f32,
  radius: f32,
  tick: u32,
): u32 {
  const centresX = f32x4.splat(centreX);
  const centresY = f32x4.splat(centreY);
  const radii = f32x4.splat(radius);
  const ticks = i32x4.splat(tick);
  let listed: u32 = 0;
  for (let row = start; row < end; row += 4) {
    const byte = <usize>row * sizeof<f32>();
    const isReady = i32x4.le_u(v128.load(readyColumn + byte), ticks);
    // In the collapsed scene nearly all are waiting, and their positions need not be read.
    if (!v128.any_true(isReady)) continue;
    const offsetX = f32x4.sub(v128.load(xColumn + byte), centresX);
    const offsetY = f32x4.sub(v128.load(yColumn + byte), centresY);
    const squared = f32x4.add(f32x4.mul(offsetX, offsetX), f32x4.mul(offsetY, offsetY));
    const ownRadii = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(radiusColumn + row)));
    const reach = f32x4.add(f32x4.convert_i32x4_s(ownRadii), radii);
    listed = list(listed, row, v128.and(isReady, f32x4.le(squared, f32x4.mul(reach, reach))), laneTable);
  }
  return listed;
}

// Always writes four rows, the chosen ones first, and keeps only those. In the pile scene a branch
// here is mispredicted often enough to add a third to the tick.
function list(listed: u32, firstRow: u32, chosen: v128, laneTable: usize): u32 {
  const mask = i32x4.bitmask(chosen);
  const lanes = v128.load(laneTable + <usize>mask * sizeof<v128>());
  v128.store(<usize>listed * sizeof<u32>(), i32x4.add(i32x4.splat(firstRow), lanes));
  return listed + popcnt(mask);
}
