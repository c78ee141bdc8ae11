// The SIMD twin of overlaps.ts. It does the same operations in the same order, for a group of four bodies.
// Each neighbour meets all four bodies at once, and adds nothing to a body that it does not overlap.

import {
  earlyPoints,
  latePoints,
  loadPoints,
  squaredLength,
  storePoints,
  xsOf,
  ysOf,
} from '../kernel/lanes.as';
import {
  BLOCKING_SHARE,
  BRAKING_STEPS,
  CORE_SOFTNESS,
  EXPONENT_MASK,
  QUANTA_PER_BIAS,
  QUANTUM_SHARE,
  STIFFNESS,
} from './constants';
import { stepAt } from './records.as';
import { sortedRadii, sortedSlots, sortedX, sortedY } from './strips.as';

/**
 * Replaces a group's steps with its moves. Its neighbours are listed from the address `start` up to `end`.
 */
export function moveGroup(group: usize, start: usize, end: usize): void {
  const xs = sortedX;
  const ys = sortedY;
  const radii = sortedRadii;
  const first = stepAt(load<usize>(sortedSlots + group));
  const second = stepAt(load<usize>(sortedSlots + group, 4));
  const third = stepAt(load<usize>(sortedSlots + group, 8));
  const fourth = stepAt(load<usize>(sortedSlots + group, 12));
  const stepX = xsOf(loadPoints(first, second), loadPoints(third, fourth));
  const stepY = ysOf(loadPoints(first, second), loadPoints(third, fourth));
  const x = v128.load(xs + group);
  const y = v128.load(ys + group);
  const radius = v128.load(radii + group);

  const zeros = f32x4.splat(0);
  const length = f32x4.sqrt(squaredLength(stepX, stepY));
  const perLength = v128.and(f32x4.div(radius, length), f32x4.gt(length, zeros));
  const aheadX = f32x4.mul(stepX, perLength);
  const aheadY = f32x4.mul(stepY, perLength);
  const powerOfTwo = v128.and(f32x4.mul(radius, radius), i32x4.splat(EXPONENT_MASK));
  const quantum = f32x4.mul(powerOfTwo, f32x4.splat(<f32>QUANTUM_SHARE));
  const bias = f32x4.mul(quantum, f32x4.splat(<f32>QUANTA_PER_BIAS));

  // Each term adds the bits of the bias to its sum, so each sum starts with all those bits taken off.
  let pushX = i32x4.mul(bias, i32x4.splat(-(<i32>((end - start) / sizeof<u32>()))));
  let pushY = pushX;
  let opposition = pushX;
  for (let at = start; at < end; at += sizeof<u32>()) {
    const other = load<usize>(at) * sizeof<f32>();
    const otherRadius = v128.load32_splat(radii + other);
    const awayX = f32x4.sub(x, v128.load32_splat(xs + other));
    const awayY = f32x4.sub(y, v128.load32_splat(ys + other));
    const depth = depthOf(squaredLength(awayX, awayY), f32x4.add(radius, otherRadius));
    const overlapX = f32x4.mul(awayX, depth);
    const overlapY = f32x4.mul(awayY, depth);
    const weight = f32x4.pmin(otherRadius, radius);
    const along = f32x4.add(f32x4.mul(overlapX, aheadX), f32x4.mul(overlapY, aheadY));
    pushX = i32x4.add(pushX, f32x4.add(f32x4.mul(overlapX, weight), bias));
    pushY = i32x4.add(pushY, f32x4.add(f32x4.mul(overlapY, weight), bias));
    opposition = i32x4.add(opposition, f32x4.add(f32x4.pmin(along, zeros), bias));
  }

  const unit = f32x4.div(quantum, radius);
  const pushScale = f32x4.mul(unit, f32x4.splat(<f32>(STIFFNESS / 2)));
  const braking = f32x4.mul(length, f32x4.splat(<f32>(2 * BRAKING_STEPS)));
  const blocking = f32x4.mul(radius, f32x4.splat(<f32>(2 * BLOCKING_SHARE)));
  const blockScale = f32x4.div(unit, f32x4.pmax(braking, blocking));
  const blocked = f32x4.mul(f32x4.convert_i32x4_s(opposition), blockScale);
  const freedom = f32x4.pmax(f32x4.add(f32x4.splat(1), blocked), zeros);
  const moveX = f32x4.add(f32x4.mul(stepX, freedom), f32x4.mul(f32x4.convert_i32x4_s(pushX), pushScale));
  const moveY = f32x4.add(f32x4.mul(stepY, freedom), f32x4.mul(f32x4.convert_i32x4_s(pushY), pushScale));
  storePoints(first, second, earlyPoints(moveX, moveY));
  storePoints(third, fourth, latePoints(moveX, moveY));
}

function depthOf(squared: v128, touchDistance: v128): v128 {
  const touchSquared = f32x4.mul(touchDistance, touchDistance);
  const softened = f32x4.add(squared, f32x4.mul(touchSquared, f32x4.splat(<f32>CORE_SOFTNESS)));
  return f32x4.div(f32x4.pmax(f32x4.sub(touchSquared, squared), f32x4.splat(0)), softened);
}
