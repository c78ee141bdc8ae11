/**
 * The swarm's queries, in coordinates that are relative to its origin. swarm.ts says what each one returns.
 */

import { lengthOf } from '../../engine/math/vector.ts';
import { type RowList, sortRows } from '../../engine/sim/row-list.ts';
import { CELL_SIZE, NO_ROW } from '../../engine/sim/spatial-hash.ts';
import type { SizedBodies } from '../kernel/bodies.ts';
import type { Circle } from '../kernel/measuring.ts';
import type { Finder } from './finder.ts';
import { REACH_HEADROOM } from './near-index.ts';
import { NearestRows } from './nearest-rows.ts';
import { Area, Segment } from './shapes.ts';

/** A search for the nearest bodies that finds too few is repeated with a radius this many times larger. */
const SEARCH_GROWTH = 1.5;
/**
 * A hash is searched along a segment in pieces of about this many cells, so that the search can stop early.
 */
const CELLS_PER_PIECE = 2;
const MAX_PIECES = 256;

export class Queries {
  /**
   * The distance of the furthest body that `nearest` last found. The next search starts from this distance.
   */
  nearestDistance = 0;

  readonly #finder: Finder;
  readonly #swarm: SizedBodies;
  readonly #nearest: NearestRows;
  readonly #area: Area;
  readonly #segment: Segment;
  /**
   * The circle of the last `oldestOverlap`, and the row below which no body overlaps that circle. The shots
   * of a volley all ask the same question, and each goes on from where the last one stopped.
   */
  readonly #lastCircle: Circle = { x: 0, y: 0, radius: 0 };
  #clearBelow = 0;

  constructor(finder: Finder, swarm: SizedBodies) {
    this.#finder = finder;
    this.#swarm = swarm;
    this.#nearest = new NearestRows(swarm.table);
    this.#area = new Area(swarm.table);
    this.#segment = new Segment(swarm.table);
  }

  invalidate(): void {
    this.#clearBelow = 0;
  }

  nearest(x: number, y: number, count: number, range: number, found: RowList): RowList {
    const finder = this.#finder;
    const nearest = this.#nearest;
    const wanted = Math.min(count, this.#swarm.table.count);
    found.count = 0;
    if (wanted === 0 || range < 0) return found;
    // Near the target, starting from the last answer's distance means that the far side of a dense crowd is
    // never indexed or read.
    let radius =
      (finder.wholeCellSize * Math.sqrt(wanted + 1)) / 3 ||
      Math.max(CELL_SIZE, this.nearestDistance + REACH_HEADROOM / 2);
    for (let searched = -1; searched < range; radius *= SEARCH_GROWTH) {
      searched = Math.min(radius, range);
      // A scan costs the same at any radius.
      if (!finder.prepareFor(x, y, searched)) searched = range;
      nearest.begin(x, y, wanted, searched);
      finder.findNearest(x, y, nearest);
      if (nearest.isFull) break;
    }
    this.nearestDistance = Math.sqrt(nearest.boundSquared);
    nearest.drainInto(found);
    return found;
  }

  oldestOverlap(x: number, y: number, radius: number): number {
    const { table, largestRadius } = this.#swarm;
    const circle = this.#lastCircle;
    if (x !== circle.x || y !== circle.y || radius !== circle.radius) this.#clearBelow = 0;
    if (this.#clearBelow === table.length) return NO_ROW;
    circle.x = x;
    circle.y = y;
    circle.radius = radius;
    this.#finder.prepareFor(x, y, radius + largestRadius);
    const row = this.#finder.firstOverlap(circle, this.#clearBelow);
    this.#clearBelow = row === NO_ROW ? table.length : row;
    return row;
  }

  /** Lists the bodies that overlap the area within `radius` of a box. */
  inArea(left: number, top: number, right: number, bottom: number, radius: number, found: RowList): RowList {
    const area = this.#area;
    area.left = left;
    area.top = top;
    area.right = right;
    area.bottom = bottom;
    area.radius = radius;
    area.found = found;
    found.count = 0;
    const x = (left + right) / 2;
    const y = (top + bottom) / 2;
    this.#finder.prepareFor(x, y, lengthOf(right - x, bottom - y) + radius + this.#swarm.largestRadius);
    this.#finder.findOverlaps(x, y, right - x + radius, bottom - y + radius, area);
    // Each way of finding bodies has its own order, and no outcome may depend on which way was chosen.
    sortRows(found);
    return found;
  }

  firstAlong(x: number, y: number, alongX: number, alongY: number, radius: number): number {
    const finder = this.#finder;
    const segment = this.#segment;
    segment.x = x;
    segment.y = y;
    segment.alongX = alongX;
    segment.alongY = alongY;
    segment.radius = radius;
    segment.row = NO_ROW;
    segment.share = 1;
    const length = lengthOf(alongX, alongY);
    const isHashed = finder.prepareFor(
      x + alongX / 2,
      y + alongY / 2,
      length / 2 + radius + this.#swarm.largestRadius,
    );
    const pieceLength = CELLS_PER_PIECE * ((finder.wholeCellSize || CELL_SIZE) + radius);
    const pieces = isHashed ? Math.min(MAX_PIECES, Math.floor(length / pieceLength) + 1) : 1;
    const halfWidth = Math.abs(alongX) / (2 * pieces) + radius;
    const halfHeight = Math.abs(alongY) / (2 * pieces) + radius;
    for (let piece = 0; piece < pieces && piece <= segment.share * pieces; piece++) {
      const middle = (piece + 0.5) / pieces;
      finder.findOverlaps(x + alongX * middle, y + alongY * middle, halfWidth, halfHeight, segment);
    }
    return segment.row;
  }
}
