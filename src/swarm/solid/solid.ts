/**
 * One tick of solid bodies. This is the scalar reference for the *.as.ts files beside it, and it defines the
 * result. Those files find the same neighbours much faster, and give the same bits.
 *
 * A body is pushed out of the bodies that it overlaps, and it shortens its own step as far as those bodies stand
 * in its way. A blocked body thus stops pushing, so no pressure builds up in a crowd of any depth.
 *
 * The plane is divided into tiles, and a tile has room for only so many bodies. That limit bounds the number
 * of a body's neighbours. The youngest bodies of an overfull tile touch nothing, and escape until they find room.
 */

import type { Point } from '../../engine/math/vector.ts';
import type { Bodies } from '../kernel/bodies.ts';
import { JITTER_FACTOR_X, JITTER_FACTOR_Y } from '../kernel/memory.ts';
import { type Aim, type SteeredBodies, stepOf } from '../movement/steering.ts';
import { QUARTER_TURN, TILE_RADII } from './constants.ts';
import { type Disc, moveOf } from './overlaps.ts';
import { escapeOf, fractionOf, jitterOf } from './serials.ts';
import { neighboursOf, sizeClassesOf } from './size-classes.ts';

const { fround } = Math;

/**
 * How far the tiles are shifted in a tick, in tiles of the largest class. If the tiles stood still, escaping
 * bodies would settle along the tiles' edges and leave a grid in the crowd.
 */
export function tileShiftAt(tick: number): Point {
  return { x: fractionOf(Math.imul(tick, JITTER_FACTOR_X)), y: fractionOf(Math.imul(tick, JITTER_FACTOR_Y)) };
}

export function moveSolids(bodies: SteeredBodies, length: number, aim: Aim, tileShift: Point): void {
  const rows = Array.from({ length }, (_, row) => row).filter((row) => !Number.isNaN(bodies.x[row]));
  const sizeClasses = sizeClassesOf(rows.map((row) => bodies.radius[row]));
  const tileSide = fround((sizeClasses.at(0)?.largestRadius ?? 0) * TILE_RADII);
  const shift = { x: fround(tileShift.x * tileSide), y: fround(tileShift.y * tileSide) };
  const discs = rows.map((row) => discOf(bodies, row, shift));
  const fates = discs.map((disc) =>
    sizeClasses.findLast(({ largestRadius }) => disc.radius <= largestRadius)?.admit(disc),
  );
  for (const [index, row] of rows.entries()) {
    const disc = discs[index];
    let move = stepOf(bodies, row, aim);
    if (fates[index] === 'admitted') move = moveOf(disc, move, neighboursOf(disc, sizeClasses));
    else if (fates[index] === 'noRoom') move = escapeOfRow(bodies, row);
    bodies.x[row] += move.x;
    bodies.y[row] += move.y;
  }
}

function discOf({ x, y, radius, serial }: Bodies, row: number, shift: Point): Disc {
  return {
    x: fround(x[row] + fround(jitterOf(serial[row], radius[row], JITTER_FACTOR_X) + shift.x)),
    y: fround(y[row] + fround(jitterOf(serial[row], radius[row], JITTER_FACTOR_Y) + shift.y)),
    radius: radius[row],
  };
}

function escapeOfRow({ radius, serial }: Bodies, row: number): Point {
  return { x: escapeOf(serial[row], radius[row], QUARTER_TURN), y: escapeOf(serial[row], radius[row], 0) };
}
