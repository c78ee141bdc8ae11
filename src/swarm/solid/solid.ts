/**
 * One tick of solid bodies. This is the scalar reference for the *.as.ts files beside it, and it defines the
 * result. Those files find the same neighbours much faster, and give the same bits.
 *
 * A body is pushed out of the bodies that it overlaps, and it shortens its own step as far as those bodies
 * stand in its way. A blocked body thus stops pushing, so no pressure builds up in a crowd of any depth.
 *
 * The plane is divided into tiles, and a tile has room for only so many bodies. That limit bounds the number
 * of a body's neighbours. The youngest bodies of an overfull tile touch nothing, and escape until they find
 * room.
 */

import type { Point } from '../../engine/math/vector.ts';
import { RowList } from '../../engine/sim/row-list.ts';
import type { Bodies } from '../kernel/bodies.ts';
import { JITTER_FACTOR_X, JITTER_FACTOR_Y } from '../kernel/memory.ts';
import { type Aim, type SteeredBodies, stepOf } from '../movement/steering.ts';
import { QUARTER_TURN, TILE_RADII } from './constants.ts';
import { moveOf } from './overlaps.ts';
import { escapeOf, jitterOf, signedFractionOf } from './serials.ts';
import { largestRadiiOf, SizeClass } from './size-classes.ts';
import { outerRadiusOf } from './skin.ts';

const { fround } = Math;

/**
 * How far the tiles are shifted in a tick, in tiles of the largest class. If the tiles stood still, escaping
 * bodies would settle along the tiles' edges and leave a grid in the crowd.
 */
export function tileShiftAt(tick: number): Point {
  return {
    x: signedFractionOf(Math.imul(tick, JITTER_FACTOR_X)),
    y: signedFractionOf(Math.imul(tick, JITTER_FACTOR_Y)),
  };
}

export function moveSolids(bodies: SteeredBodies, length: number, aim: Aim, tileShift: Point): void {
  const { x, y, radius, stepLength } = bodies;
  const rows = Array.from({ length }, (_, row) => row).filter((row) => !Number.isNaN(x[row]));
  const outerRadii = radius.subarray(0, length).map((own, row) => outerRadiusOf(own, stepLength[row]));
  const largestRadii = largestRadiiOf(rows.map((row) => outerRadii[row]));
  const tileSide = fround((largestRadii.at(0) ?? 0) * TILE_RADII);
  const places = { ...placesOf(bodies, length, tileShift, tileSide), radius: outerRadii };
  const sizeClasses = largestRadii.map((largestRadius) => new SizeClass(largestRadius, places));
  const classOf = (row: number) =>
    sizeClasses.findLast(({ largestRadius }) => outerRadii[row] <= largestRadius);
  const fates = rows.map((row) => classOf(row)?.admit(row, radius[row]));
  for (const sizeClass of sizeClasses) sizeClass.index();

  const neighbours = new RowList();
  for (const [index, row] of rows.entries()) {
    let move = stepOf(bodies, row, aim);
    if (fates[index] === 'noRoom') move = escapeOfRow(bodies, row);
    else if (fates[index] === 'admitted') {
      neighbours.count = 0;
      for (const sizeClass of sizeClasses) sizeClass.listNear(row, neighbours);
      move = moveOf(places, row, move, neighbours);
    }
    x[row] += move.x;
    y[row] += move.y;
  }
}

/** Bodies meet at their places. A place is a position with the body's jitter and the tiles' shift. */
function placesOf({ x, y, radius, serial }: Bodies, length: number, tileShift: Point, tileSide: number) {
  const along = (column: Float32Array, factor: number, tiles: number) =>
    column
      .subarray(0, length)
      .map((at, row) => at + fround(jitterOf(serial[row], radius[row], factor) + fround(tiles * tileSide)));
  return { x: along(x, JITTER_FACTOR_X, tileShift.x), y: along(y, JITTER_FACTOR_Y, tileShift.y) };
}

function escapeOfRow({ radius, serial }: Bodies, row: number): Point {
  return { x: escapeOf(serial[row], radius[row], QUARTER_TURN), y: escapeOf(serial[row], radius[row], 0) };
}
