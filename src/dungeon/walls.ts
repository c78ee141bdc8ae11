/** A grid of square tiles, some of them solid, and how circles and rays meet it. */

import { type Direction, lengthOf, type Point } from '../engine/math/vector.ts';

export interface Walls {
  readonly columns: number;
  readonly rows: number;
  /** A tile's side. */
  readonly size: number;
  /** Line by line. Odd numbers are solid; what else they mean is up to the game. Replace it to change it. */
  tiles: readonly number[];
}

export interface WallHit {
  /** How much of the way was free. */
  readonly share: number;
  readonly normal: Direction;
}

/** A second push can undo the first in a corner, and a third settles it. */
const PUSH_ROUNDS = 3;
/** Rounding leaves a circle this much of its radius inside a wall that it rests on. */
const SETTLED_SHARE = 0.001;

/** All beyond the grid is solid. */
export function isSolid({ columns, rows, tiles }: Walls, column: number, row: number): boolean {
  return column < 0 || row < 0 || column >= columns || row >= rows || tiles[row * columns + column] % 2 === 1;
}

export function isSolidAt(walls: Walls, { x, y }: Point): boolean {
  return isSolid(walls, Math.floor(x / walls.size), Math.floor(y / walls.size));
}

/** The index in `tiles` of a point on the grid. */
export function tileAt({ columns, size }: Walls, { x, y }: Point): number {
  return Math.floor(y / size) * columns + Math.floor(x / size);
}

export function tileCentre({ columns, size }: Walls, tile: number): Point {
  return { x: ((tile % columns) + 0.5) * size, y: (Math.floor(tile / columns) + 0.5) * size };
}

/** The middle of every tile that is not solid, or of those of one kind. */
export function openSpots(walls: Walls, kind?: number): Point[] {
  return walls.tiles.flatMap((tile, index) =>
    tile === kind || (kind === undefined && tile % 2 === 0) ? [tileCentre(walls, index)] : [],
  );
}

/** The way out of the wall that a circle is deepest in, as long as that depth. Null if it is in none. */
function overlapOf(walls: Walls, x: number, y: number, radius: number): Direction | null {
  const { size } = walls;
  let deepest: Direction | null = null;
  let nearest = radius;
  for (let row = Math.floor((y - radius) / size); row * size < y + radius; row++) {
    for (let column = Math.floor((x - radius) / size); column * size < x + radius; column++) {
      if (!isSolid(walls, column, row)) continue;
      const outX = x - Math.max(column * size, Math.min(x, (column + 1) * size));
      const outY = y - Math.max(row * size, Math.min(y, (row + 1) * size));
      const distance = lengthOf(outX, outY);
      if (distance >= nearest) continue;
      nearest = distance;
      const scale = distance === 0 ? 0 : (radius - distance) / distance;
      deepest = { x: outX * scale, y: outY * scale };
    }
  }
  return deepest;
}

export function fits(walls: Walls, { x, y }: Point, radius: number): boolean {
  return overlapOf(walls, x, y, radius) === null;
}

/** Where a circle ends up that moves by an offset and slides along whatever it meets, at any speed. */
export function slide(walls: Walls, from: Point, offsetX: number, offsetY: number, radius: number): Point {
  // No step is long enough to carry the centre into a wall, where no way out would be the right one.
  const steps = Math.ceil((2 * lengthOf(offsetX, offsetY)) / radius);
  let { x, y } = from;
  for (let step = 0; step < steps; step++) {
    let nextX = x + offsetX / steps;
    let nextY = y + offsetY / steps;
    let out = overlapOf(walls, nextX, nextY, radius);
    for (let round = 0; out && round < PUSH_ROUNDS; round++) {
      nextX += out.x;
      nextY += out.y;
      out = overlapOf(walls, nextX, nextY, radius * (1 - SETTLED_SHARE));
    }
    // A gap that is too narrow pushes back and forth, and is not entered.
    if (out) break;
    x = nextX;
    y = nextY;
  }
  return { x, y };
}

/** The first solid tile on a line, visiting each tile that it crosses (Amanatides and Woo). */
export function castRay(walls: Walls, from: Point, offsetX: number, offsetY: number): WallHit | null {
  const { size } = walls;
  const stepX = offsetX < 0 ? -1 : 1;
  const stepY = offsetY < 0 ? -1 : 1;
  let column = Math.floor(from.x / size);
  let row = Math.floor(from.y / size);
  for (;;) {
    const shareX = offsetX === 0 ? 2 : ((column + (stepX + 1) / 2) * size - from.x) / offsetX;
    const shareY = offsetY === 0 ? 2 : ((row + (stepY + 1) / 2) * size - from.y) / offsetY;
    const share = Math.min(shareX, shareY);
    if (share > 1) return null;
    const crossesSide = shareX <= shareY;
    if (crossesSide) column += stepX;
    else row += stepY;
    if (isSolid(walls, column, row))
      return { share, normal: crossesSide ? { x: -stepX, y: 0 } : { x: 0, y: -stepY } };
  }
}

export function canSee(walls: Walls, from: Point, to: Point): boolean {
  return castRay(walls, from, to.x - from.x, to.y - from.y) === null;
}
