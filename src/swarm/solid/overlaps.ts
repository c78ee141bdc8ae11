/** Works out a solid body's move from its neighbours. This is the scalar reference for overlaps.as.ts. */

import type { Point } from '../../engine/math/vector.ts';
import type { RowList } from '../../engine/sim/row-list.ts';
import type { Circles } from '../../engine/sim/spatial-hash.ts';
import { squaredLength } from '../movement/steering.ts';
import {
  BLOCKING_SHARE,
  BRAKING_STEPS,
  CORE_SOFTNESS,
  EXPONENT_MASK,
  QUANTA_PER_BIAS,
  QUANTUM_SHARE,
  STIFFNESS,
} from './constants.ts';

const { fround } = Math;
const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/**
 * `neighbours` may be in any order, and may include the body itself and bodies that it does not overlap. The
 * sums are of whole numbers, so neither changes the result.
 */
export function moveOf(
  { x, y, radius: radii }: Circles,
  row: number,
  step: Point,
  neighbours: RowList,
): Point {
  const radius = radii[row];
  const length = fround(Math.sqrt(squaredLength(step.x, step.y)));
  const perLength = length > 0 ? fround(radius / length) : 0;
  const aheadX = fround(step.x * perLength);
  const aheadY = fround(step.y * perLength);
  const quantum = powerOfTwoUpTo(radius * radius) * QUANTUM_SHARE;

  let pushX = 0;
  let pushY = 0;
  let opposition = 0;
  for (let index = 0; index < neighbours.count; index++) {
    const other = neighbours.rows[index];
    const awayX = fround(x[row] - x[other]);
    const awayY = fround(y[row] - y[other]);
    const depth = depthOf(squaredLength(awayX, awayY), fround(radius + radii[other]));
    if (depth === 0) continue;
    const overlapX = fround(awayX * depth);
    const overlapY = fround(awayY * depth);
    // A smaller neighbour pushes less. Otherwise the many neighbours of a giant would shake the giant.
    const weight = Math.min(radii[other], radius);
    const along = fround(fround(overlapX * aheadX) + fround(overlapY * aheadY));
    pushX = (pushX + quantaIn(fround(overlapX * weight), quantum)) | 0;
    pushY = (pushY + quantaIn(fround(overlapY * weight), quantum)) | 0;
    opposition = (opposition + quantaIn(Math.min(along, 0), quantum)) | 0;
  }

  const unit = fround(quantum / radius);
  const pushScale = fround(unit * fround(STIFFNESS / 2));
  const braking = fround(length * fround(2 * BRAKING_STEPS));
  const blocking = fround(radius * fround(2 * BLOCKING_SHARE));
  const blockScale = fround(unit / Math.max(braking, blocking));
  const freedom = Math.max(fround(1 + fround(fround(opposition) * blockScale)), 0);
  return {
    x: fround(fround(step.x * freedom) + fround(fround(pushX) * pushScale)),
    y: fround(fround(step.y * freedom) + fround(fround(pushY) * pushScale)),
  };
}

/** For a shallow overlap, this is twice the overlap's depth as a share of the distance. */
function depthOf(squared: number, touchDistance: number): number {
  const touchSquared = fround(touchDistance * touchDistance);
  const softened = fround(squared + fround(touchSquared * fround(CORE_SOFTNESS)));
  return fround(Math.max(fround(touchSquared - squared), 0) / softened);
}

function powerOfTwoUpTo(value: number): number {
  float[0] = value;
  bits[0] &= EXPONENT_MASK;
  return float[0];
}

function quantaIn(value: number, quantum: number): number {
  const bias = quantum * QUANTA_PER_BIAS;
  float[0] = bias;
  const biasBits = bits[0];
  float[0] = value + bias;
  return bits[0] - biasBits;
}
