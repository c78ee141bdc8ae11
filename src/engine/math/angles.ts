/**
 * Directions and rotations that give the same bits in every JavaScript engine, which `Math.sin` and
 * `Math.cos` do not. Angles are in radians, clockwise.
 */

import { type Direction, lengthOf, type Point } from './vector.ts';

export const FULL_TURN = 2 * Math.PI;
/** Points that are each turned by this angle from the last fill a disc evenly, like a sunflower's seeds. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The number of Taylor series terms. Within a quarter turn of zero, the next term is below 1e-13. */
const SINE_TERMS = 8;

export function sine(angle: number): number {
  const halfTurns = Math.round(angle / Math.PI);
  const reduced = angle - halfTurns * Math.PI;
  let sum = 1;
  for (let term = SINE_TERMS; term > 0; term--)
    sum = 1 - (sum * reduced * reduced) / (2 * term * (2 * term + 1));
  return halfTurns % 2 === 0 ? reduced * sum : -reduced * sum;
}

export function directionAt(angle: number): Direction {
  return { x: sine(angle + Math.PI / 2), y: sine(angle) };
}

/** Normalises a vector. A vector of zero length gives the direction to the right. */
export function directionOf(x: number, y: number): Direction {
  const length = lengthOf(x, y);
  return length === 0 ? { x: 1, y: 0 } : { x: x / length, y: y / length };
}

export function directionTo(from: Point, to: Point): Direction {
  return directionOf(to.x - from.x, to.y - from.y);
}

export function distanceBetween(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

export function along({ x, y }: Point, direction: Direction, distance: number): Point {
  return { x: x + direction.x * distance, y: y + direction.y * distance };
}

export function turned({ x, y }: Direction, angle: number): Direction {
  const turn = directionAt(angle);
  return { x: x * turn.x - y * turn.y, y: x * turn.y + y * turn.x };
}

/** Turns `from` toward `to` by the shorter way, and by no more than `maxAngle`. */
export function turnedToward(from: Direction, to: Direction, maxAngle: number): Direction {
  if (from.x * to.x + from.y * to.y >= directionAt(maxAngle).x) return to;
  return turned(from, from.x * to.y - from.y * to.x < 0 ? -maxAngle : maxAngle);
}

/** Returns `count` directions that are `gap` radians apart and centred on `middle`. */
export function fanOf(middle: Direction, count: number, gap: number): Direction[] {
  return Array.from({ length: count }, (_, index) => turned(middle, (index - (count - 1) / 2) * gap));
}

export function ringOf(first: Direction, count: number): Direction[] {
  return Array.from({ length: count }, (_, index) => turned(first, (index * FULL_TURN) / count));
}
