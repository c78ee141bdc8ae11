/**
 * The scalar reference's grids. Bodies are divided into size classes, and each class has tiles and a spatial
 * hash of its own. One giant therefore does not coarsen the grid of the small bodies.
 */

import { RowList, reserveRows } from '../../engine/sim/row-list.ts';
import { type Circles, SpatialHash } from '../../engine/sim/spatial-hash.ts';
import { MAX_TILES, TILE_FILL, TILE_RADII } from './constants.ts';

const { fround } = Math;
/**
 * The hash measures in f64 and an overlap is measured in f32, so a search reaches this many times further.
 */
const REACH_FACTOR = 1.001;

/**
 * The largest radius of each class, largest first. A class holds the radii above half of its largest radius.
 */
export function largestRadiiOf(radii: Iterable<number>): number[] {
  const largestRadii: number[] = [];
  for (const radius of Float32Array.from(new Set(radii)).sort().reverse())
    if (radius <= (largestRadii.at(-1) ?? Number.POSITIVE_INFINITY) / 2) largestRadii.push(radius);
  return largestRadii;
}

export class SizeClass {
  readonly largestRadius: number;

  readonly #places: Circles;
  /** The room that is left in each tile, as a sum of squared radii. */
  readonly #rooms = new Map<number, number>();
  readonly #admitted = new RowList();
  readonly #hash: SpatialHash;

  constructor(largestRadius: number, places: Circles) {
    this.largestRadius = largestRadius;
    this.#places = places;
    this.#hash = new SpatialHash(places);
  }

  /** The rows must come in ascending order, which is oldest first. A body's skin takes up no room. */
  admit(row: number, ownRadius: number): 'admitted' | 'noRoom' | 'tooFar' {
    const { x, y } = this.#places;
    const side = fround(this.largestRadius * TILE_RADII);
    const tilesX = fround(x[row] * fround(1 / side));
    const tilesY = fround(y[row] * fround(1 / side));
    if (Math.abs(tilesX) >= MAX_TILES || Math.abs(tilesY) >= MAX_TILES) return 'tooFar';
    const tile = Math.floor(tilesY) * 2 * MAX_TILES + Math.floor(tilesX);
    const fullRoom = fround(fround(side * side) * fround(TILE_FILL / Math.PI));
    const room = fround((this.#rooms.get(tile) ?? fullRoom) - fround(ownRadius * ownRadius));
    if (room < 0) return 'noRoom';
    this.#rooms.set(tile, room);
    reserveRows(this.#admitted, 1);
    this.#admitted.rows[this.#admitted.count++] = row;
    return 'admitted';
  }

  /** Call this after the last `admit`. */
  index(): void {
    this.#hash.add(this.#admitted);
    this.#hash.sort(this.largestRadius, 2 * this.largestRadius);
  }

  /** Appends this class's admitted bodies that may overlap a body of any class. */
  listNear(row: number, list: RowList): void {
    const { x, y, radius } = this.#places;
    const reach = (radius[row] + this.largestRadius) * REACH_FACTOR;
    this.#hash.listInBox({ x: x[row], y: y[row], halfWidth: reach, halfHeight: reach }, false, list);
  }
}
