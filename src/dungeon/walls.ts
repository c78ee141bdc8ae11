/** A grid of square tiles, some of them solid, with collision tests for circles and rays. */

import { type Direction, lengthOf, type Point } from '../engine/math/vector.ts';

export interface Walls {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  /**
   * The tiles, row by row. Odd values are solid, and any further meaning is up to the game. To change a tile,
   * replace the whole array, because `Paths` caches by the array's identity.
   */
  tiles: readonly number[];
}

export interface WallHit {
  /** The share of the ray's length, from 0 to 1, that lies before the wall. */
  readonly share: number;
  readonly normal: Direction;
}

/** In a corner, the second push out of a wall can undo the first, so a circle is pushed three times. */
const PUSH_ROUNDS = 3;
/** Rounding can leave a resting circle inside a wall, so ignore overlaps below this share of its radius. */
const SETTLED_SHARE = 0.001;

/** Everything outside the grid is solid. */
export function isSolid({ columns, rows, tiles }: Walls, column: number, row: number): boolean {
  return column < 0 || row < 0 || column >= columns || row >= rows || tiles[row * columns + column] % 2 === 1;
}

export function isSolidAt(walls: Walls, { x, y }: Point): boolean {
  return isSolid(walls, Math.floor(x / walls.size), Math.floor(y / walls.size));
}

export function tileAt({ columns, size }: Walls, { x, y }: Point): number {
  return Math.floor(y / size) * columns + Math.floor(x / size);
}

export function tileCentre({ columns, size }: Walls, tile: number): Point {
  return { x: ((tile % columns) + 0.5) * size, y: (Math.floor(tile / columns) + 0.5) * size };
}

/** The centre of every tile that is not solid. If `kind` is given, the centre of every tile of that kind. */
export function openSpots(walls: Walls, kind?: number): Point[] {
  return walls.tiles.flatMap((tile, index) =>
    tile === kind || (kind === undefined && tile % 2 === 0) ? [tileCentre(walls, index)] : [],
  );
}

/** The vector that pushes a circle out of the tile that it overlaps most, or null if it overlaps none. */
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

/** Moves a circle by an offset, sliding along any walls, and returns its new position. Works at any speed. */
export function slide(walls: Walls, from: Point, offsetX: number, offsetY: number, radius: number): Point {
  // Keep each step too short to carry the centre into a wall, where the direction out would be unknown.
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
    // The circle still overlaps a wall, so the gap is too narrow for it. Stop before the gap.
    if (out) break;
    x = nextX;
    y = nextY;
  }
  return { x, y };
}

/** Finds the first solid tile on a line by visiting each tile that the line crosses (Amanatides and Woo). */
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
