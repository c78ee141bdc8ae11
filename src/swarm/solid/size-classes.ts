/**
 * The scalar reference's grids. Bodies are divided into size classes, and each class has tiles and cells of its
 * own. One giant therefore does not coarsen the grid of the small bodies.
 */

import { MAX_TILES, TILE_FILL, TILE_RADII } from './constants.ts';
import type { Disc } from './overlaps.ts';

const { fround } = Math;

/** A class holds the bodies that are more than half as large as the class's largest body. */
class SizeClass {
  readonly largestRadius: number;
  /** The room that is left in each tile, as a sum of squared radii. */
  readonly #rooms = new Map<number, number>();
  /** The admitted bodies, in cells as wide as the largest body. */
  readonly #cells = new Map<number, Disc[]>();

  constructor(largestRadius: number) {
    this.largestRadius = largestRadius;
  }

  /** The bodies must come oldest first. */
  admit(disc: Disc): 'admitted' | 'noRoom' | 'tooFar' {
    const side = fround(this.largestRadius * TILE_RADII);
    const tilesX = fround(disc.x * fround(1 / side));
    const tilesY = fround(disc.y * fround(1 / side));
    if (Math.abs(tilesX) >= MAX_TILES || Math.abs(tilesY) >= MAX_TILES) return 'tooFar';
    const tile = keyOf(Math.floor(tilesX), Math.floor(tilesY));
    const fullRoom = fround(fround(side * side) * fround(TILE_FILL / Math.PI));
    const room = fround((this.#rooms.get(tile) ?? fullRoom) - fround(disc.radius * disc.radius));
    if (room < 0) return 'noRoom';
    this.#rooms.set(tile, room);
    const cell = keyOf(this.#cellOf(disc.x), this.#cellOf(disc.y));
    this.#cells.set(cell, [...(this.#cells.get(cell) ?? []), disc]);
    return 'admitted';
  }

  /** Appends the admitted bodies that may overlap a disc. */
  listNear({ x, y, radius }: Disc, found: Disc[]): void {
    const reach = radius + this.largestRadius;
    for (let line = this.#cellOf(y - reach); line <= this.#cellOf(y + reach); line++) {
      for (let column = this.#cellOf(x - reach); column <= this.#cellOf(x + reach); column++) {
        const cell = this.#cells.get(keyOf(column, line));
        if (cell) found.push(...cell);
      }
    }
  }

  #cellOf(coordinate: number): number {
    return Math.floor(coordinate / (2 * this.largestRadius));
  }
}

/** The classes are in descending order of size. */
export function sizeClassesOf(radii: readonly number[]): SizeClass[] {
  const classes: SizeClass[] = [];
  let limit = Number.POSITIVE_INFINITY;
  for (const radius of Float32Array.from(new Set(radii)).sort().reverse()) {
    if (radius > limit) continue;
    classes.push(new SizeClass(radius));
    limit = radius / 2;
  }
  return classes;
}

export function neighboursOf(disc: Disc, sizeClasses: readonly SizeClass[]): Disc[] {
  const found: Disc[] = [];
  for (const sizeClass of sizeClasses) sizeClass.listNear(disc, found);
  return found;
}

/** No two tiles share a key. Two cells that share a key are too far apart for their bodies to overlap. */
function keyOf(column: number, line: number): number {
  const side = 2 * MAX_TILES;
  return (line & (side - 1)) * side + (column & (side - 1));
}
