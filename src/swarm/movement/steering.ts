/** Works out the step that each body wants to take. This is the scalar reference for steering.as.ts. */

import type { Point } from '../../engine/math/vector.ts';
import type { Columns } from '../../engine/sim/table.ts';
import type { Bodies } from '../kernel/bodies.ts';

/**
 * A game that steers bodies itself adds these columns to its swarm. A body with a heading follows the heading
 * instead of a target. A heading shorter than 1 slows the body, and (0, 0) returns the body to the chase.
 */
export const HEADING_COLUMNS = { headingX: Float32Array, headingY: Float32Array };

export type SteeredBodies = Bodies & Partial<Columns<typeof HEADING_COLUMNS>>;

export interface Aim {
  /** The x, y and radius of each target in turn. The positions are relative to the swarm's origin. */
  readonly targets: Float32Array;
  /** A body stops at this share of the distance at which it would touch its target. */
  readonly standoffShare: number;
}

const { fround } = Math;

/** Moves every body by its step, through any other bodies. */
export function walk(bodies: SteeredBodies, length: number, aim: Aim): void {
  for (let row = 0; row < length; row++) {
    const step = stepOf(bodies, row, aim);
    bodies.x[row] += step.x;
    bodies.y[row] += step.y;
  }
}

/** The step follows the body's heading, or else leads to the nearest target. The first target wins a tie. */
export function stepOf(bodies: SteeredBodies, row: number, { targets, standoffShare }: Aim): Point {
  const stepLength = bodies.stepLength[row];
  const headingX = bodies.headingX?.[row] ?? 0;
  const headingY = bodies.headingY?.[row] ?? 0;
  const headingSquared = squaredLength(headingX, headingY);
  if (headingSquared > 0 && headingSquared < Number.POSITIVE_INFINITY)
    return stepAlong(fround(headingX * stepLength), fround(headingY * stepLength), 0, stepLength);

  let offsetX = 0;
  let offsetY = 0;
  let touchDistance = 0;
  let leastSquared = Number.POSITIVE_INFINITY;
  for (let at = 0; at < targets.length; at += 3) {
    const towardX = fround(targets[at] - bodies.x[row]);
    const towardY = fround(targets[at + 1] - bodies.y[row]);
    const squared = squaredLength(towardX, towardY);
    if (squared < leastSquared) {
      offsetX = towardX;
      offsetY = towardY;
      touchDistance = fround(bodies.radius[row] + targets[at + 2]);
      leastSquared = squared;
    }
  }
  return stepAlong(offsetX, offsetY, fround(touchDistance * fround(standoffShare)), stepLength);
}

/** A body that is nearer than `standoff` backs away. */
function stepAlong(offsetX: number, offsetY: number, standoff: number, stepLength: number): Point {
  const distance = fround(Math.sqrt(squaredLength(offsetX, offsetY)));
  const advance = Math.max(Math.min(fround(distance - standoff), stepLength), -stepLength);
  const share = distance > 0 ? fround(advance / distance) : 0;
  return { x: fround(offsetX * share), y: fround(offsetY * share) };
}

export function squaredLength(x: number, y: number): number {
  return fround(fround(x * x) + fround(y * y));
}
