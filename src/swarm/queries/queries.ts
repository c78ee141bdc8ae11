/**
 * The swarm's queries. swarm.ts says what each query returns.
 *
 * Each query writes its shape to a reused object, relative to the swarm's origin, and hands that object on.
 * V8 would allocate for every fraction that was handed on as an argument.
 */

import { lengthOf } from '../../engine/math/vector.ts';
import { type RowList, sortRows } from '../../engine/sim/row-list.ts';
import { CELL_SIZE, type Circle, NO_ROW } from '../../engine/sim/spatial-hash.ts';
import type { SizedBodies } from '../kernel/bodies.ts';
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

interface QueriedSwarm extends SizedBodies {
  readonly originX: number;
  readonly originY: number;
}

export class Queries {
  /**
   * The distance of the furthest body that `nearest` last found. The next search starts from this distance.
   */
  nearestDistance = 0;

  readonly #finder: Finder;
  readonly #swarm: QueriedSwarm;
  readonly #nearest: NearestRows;
  readonly #area: Area;
  readonly #segment: Segment;
  /** A circle that holds the centre of every body that may answer the present query. */
  readonly #reach: Circle = { x: 0, y: 0, radius: 0 };
  readonly #box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };
  /**
   * The circle of the last `oldestOverlap`, and the row below which no body overlaps that circle. The shots
   * of a volley all ask the same question, and each goes on from where the last one stopped.
   */
  readonly #lastCircle: Circle = { x: 0, y: 0, radius: 0 };
  #clearBelow = 0;

  constructor(finder: Finder, swarm: QueriedSwarm) {
    this.#finder = finder;
    this.#swarm = swarm;
    this.#nearest = new NearestRows(swarm.table);
    this.#area = new Area(swarm.table);
    this.#segment = new Segment(swarm.table);
  }

  invalidate(): void {
    this.#clearBelow = 0;
  }

  nearest(worldX: number, worldY: number, count: number, range: number, found: RowList): RowList {
    const finder = this.#finder;
    const nearest = this.#nearest;
    const reach = this.#reach;
    const wanted = Math.min(count, this.#swarm.table.count);
    found.count = 0;
    if (wanted === 0 || range < 0) return found;
    reach.x = worldX - this.#swarm.originX;
    reach.y = worldY - this.#swarm.originY;
    // Near the target, starting from the last answer's distance means that the far side of a dense crowd is
    // never indexed or read.
    const { length, cellSize } = finder.whole;
    let radius =
      length > 0
        ? (cellSize * Math.sqrt(wanted + 1)) / 3
        : Math.max(CELL_SIZE, this.nearestDistance + REACH_HEADROOM / 2);
    do {
      reach.radius = Math.min(radius, range);
      // A scan costs the same at any radius.
      if (!finder.prepareFor(reach)) reach.radius = range;
      nearest.begin(reach, wanted);
      finder.findNearest(nearest);
      radius *= SEARCH_GROWTH;
    } while (!nearest.isFull && reach.radius < range);
    this.nearestDistance = Math.sqrt(nearest.boundSquared);
    nearest.drainInto(found);
    return found;
  }

  oldestOverlap(worldX: number, worldY: number, radius: number): number {
    const { table, largestRadius, originX, originY } = this.#swarm;
    const x = worldX - originX;
    const y = worldY - originY;
    const circle = this.#lastCircle;
    const reach = this.#reach;
    if (x !== circle.x || y !== circle.y || radius !== circle.radius) this.#clearBelow = 0;
    if (this.#clearBelow === table.length) return NO_ROW;
    circle.x = reach.x = x;
    circle.y = reach.y = y;
    circle.radius = radius;
    reach.radius = radius + largestRadius;
    this.#finder.prepareFor(reach);
    const row = this.#finder.firstOverlap(circle, this.#clearBelow);
    this.#clearBelow = row === NO_ROW ? table.length : row;
    return row;
  }

  /** Lists the bodies that overlap the area within `radius` of a box. */
  inArea(minX: number, minY: number, maxX: number, maxY: number, radius: number, found: RowList): RowList {
    const { originX, originY } = this.#swarm;
    const area = this.#area;
    const box = this.#box;
    area.left = minX - originX;
    area.top = minY - originY;
    area.right = maxX - originX;
    area.bottom = maxY - originY;
    area.radius = radius;
    area.found = found;
    found.count = 0;
    box.x = (area.left + area.right) / 2;
    box.y = (area.top + area.bottom) / 2;
    box.halfWidth = area.right - box.x + radius;
    box.halfHeight = area.bottom - box.y + radius;
    this.#prepareForBox();
    this.#finder.findOverlaps(box, area);
    // Each way of finding bodies has its own order, and no outcome may depend on which way was chosen.
    sortRows(found);
    return found;
  }

  firstAlong(fromX: number, fromY: number, toX: number, toY: number, radius: number): number {
    const { whole } = this.#finder;
    const segment = this.#segment;
    const box = this.#box;
    const alongX = toX - fromX;
    const alongY = toY - fromY;
    segment.x = fromX - this.#swarm.originX;
    segment.y = fromY - this.#swarm.originY;
    segment.alongX = alongX;
    segment.alongY = alongY;
    segment.radius = radius;
    segment.row = NO_ROW;
    segment.share = 1;
    this.#boxAroundPiece(0, 1);
    const isHashed = this.#prepareForBox();
    const pieceLength = CELLS_PER_PIECE * ((whole.length > 0 ? whole.cellSize : CELL_SIZE) + radius);
    const pieces = isHashed
      ? Math.min(MAX_PIECES, Math.floor(lengthOf(alongX, alongY) / pieceLength) + 1)
      : 1;
    for (let piece = 0; piece < pieces && piece <= segment.share * pieces; piece++) {
      this.#boxAroundPiece(piece, pieces);
      this.#finder.findOverlaps(box, segment);
    }
    return segment.row;
  }

  #boxAroundPiece(piece: number, pieces: number): void {
    const { x, y, alongX, alongY, radius } = this.#segment;
    const box = this.#box;
    box.x = x + (alongX * (piece + 0.5)) / pieces;
    box.y = y + (alongY * (piece + 0.5)) / pieces;
    box.halfWidth = Math.abs(alongX) / (2 * pieces) + radius;
    box.halfHeight = Math.abs(alongY) / (2 * pieces) + radius;
  }

  #prepareForBox(): boolean {
    const { x, y, halfWidth, halfHeight } = this.#box;
    const reach = this.#reach;
    reach.x = x;
    reach.y = y;
    reach.radius = lengthOf(halfWidth, halfHeight) + this.#swarm.largestRadius;
    return this.#finder.prepareFor(reach);
  }
}
