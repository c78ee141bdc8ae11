/**
 * Divides the screen into spots a few pixels wide. A spot can be closed to a kind of body, and one lookup
 * then rejects any body of that kind on the spot. A spot closes when everything that such a body could draw
 * on is covered, or when too many bodies already lie on the spot.
 */

import { clamp } from '../../engine/math/clamp.ts';
import type { Camera } from '../../engine/render/camera.ts';
import { type BinGrid, type Bins, binCountOf } from '../kernel/binning.ts';
import { BORDER_CELLS, type Coverage } from './coverage.ts';
import { KINDS, SPOT_CELLS, STRIP_CELLS } from './coverage-memory.ts';
import { EDGE_PIXELS, type Extent, reachOf } from './silhouette.ts';

/**
 * Smoothed edges are never opaque, so bodies on one spot never hide each other, and a million bodies on one
 * point would all be drawn. A frame therefore draws at most STACK_ALLOWANCE bodies that lie deeper than this
 * on a spot. The picture is exact up to that number. After that number, a deep spot shows only its newest
 * bodies.
 */
const STACK_DEPTH = 16;
/** The depth for bodies that are too small to hide anything. A few such bodies are enough to fill a spot. */
const SMALL_STACK_DEPTH = 4;
/** The most deep bodies in a frame. The standard game spawns fewer bodies in half an hour. */
const STACK_ALLOWANCE = 8192;

/** Closing all the covered spots takes about as long as finding this many hidden bodies one by one. */
const HIDDEN_WORTH_CLOSING = 768;

const VECTOR_BYTES = 16;
const SPOTS_PER_VECTOR = VECTOR_BYTES / KINDS;

export class Spots {
  /** The grid is relative to the camera, and holds the centre of every body that could be seen. */
  grid: BinGrid = { left: 0, top: 0, cellsPerUnit: 0, columns: 0, rows: 0, kinds: KINDS };

  readonly #coverage: Coverage;
  readonly #extents: readonly Extent[];
  /** For each kind, how many spots beyond its own spot a body may draw on. */
  #spotExtents: readonly Extent[] = [];
  /** Holds 1 for each closed bin. The last bin is for bodies off the grid, and is always closed. */
  #closed = new Uint8Array(0);
  /** How many bodies have been drawn in each bin. */
  #depths = new Uint8Array(0);
  /** The working image of `closeHidden`, with one byte for each spot of the coverage's grid. */
  #image = { at: 0, width: 0, length: 0 };
  #hidden = 0;
  #allowance = 0;
  #maxDepth = STACK_DEPTH;

  /** Takes one extent for each kind of body. */
  constructor(coverage: Coverage, extents: readonly Extent[]) {
    this.#coverage = coverage;
    this.#extents = extents;
  }

  /** Opens every spot. Call this after the coverage is reset. */
  reset(camera: Camera, motionReach: number): void {
    // With a longer reach, the boxes around the outermost spots would go past the coverage's border.
    if (motionReach > reachOf(this.#extents))
      throw new RangeError(`A motion's reach of ${motionReach} is longer than that of the largest body.`);
    const cellsPerUnit = this.#coverage.cellsPerUnit / SPOT_CELLS;
    const inSpots = (units: number) =>
      Math.ceil((units + motionReach + EDGE_PIXELS / camera.pixelsPerUnit) * cellsPerUnit);
    this.#spotExtents = this.#extents.map(({ side, up, down }) => ({
      side: inSpots(side),
      up: inSpots(up),
      down: inSpots(down),
    }));
    // The margin is a whole number of spots, so that the spots line up with the coverage's cells.
    const margin = reachOf(this.#spotExtents) / cellsPerUnit;
    const [left, top] = [-camera.halfWidth - margin, -camera.halfHeight - margin];
    const columns = Math.ceil((-2 * left * cellsPerUnit) / SPOTS_PER_VECTOR) * SPOTS_PER_VECTOR;
    const rows = Math.ceil(-2 * top * cellsPerUnit);
    this.grid = { left, top, cellsPerUnit, columns, rows, kinds: KINDS };
    this.#layOut();
    this.#hidden = 0;
    this.#allowance = STACK_ALLOWANCE;
    this.#maxDepth = this.#coverage.canHide ? STACK_DEPTH : SMALL_STACK_DEPTH;
  }

  /** Writes the rows whose bins are open to `rows`, newest first, and returns their number. */
  listOpen({ ofRow, length }: Bins, start: number, rows: Uint32Array): number {
    const closed = this.#closed;
    let count = 0;
    for (let offset = length - 1; offset >= 0; offset--)
      if (closed[ofRow[offset]] === 0) rows[count++] = start + offset;
    return count;
  }

  /** Closes a bin if it can take no more bodies, and returns whether it did. */
  closeIfFull(bin: number): boolean {
    if (this.#allowance > 0 || this.#depths[bin] < this.#maxDepth) return false;
    this.#closed[bin] = 1;
    return true;
  }

  countDrawn(bin: number): void {
    if (this.#depths[bin] === this.#maxDepth) this.#allowance--;
    else this.#depths[bin]++;
  }

  countHidden(): void {
    this.#hidden++;
  }

  /**
   * Once enough bodies have been found hidden, closes every bin in which any body would be hidden. Eroding
   * the covered area by a body's size leaves exactly the spots on which that body is hidden.
   */
  closeHidden(): void {
    const { simd } = this.#coverage.workspace;
    if (!simd || this.#hidden < HIDDEN_WORTH_CLOSING) return;
    this.#hidden = 0;
    const image = this.#image;
    // This many spots of the image lie to the left of this grid, and above it.
    const outside = BORDER_CELLS / SPOT_CELLS - reachOf(this.#spotExtents);
    simd.writeCoveredSpots(image.at);

    // A 1 in the image marks the top left spot of a covered box of this size. Each erosion at most doubles
    // the size. The image is not reset between kinds, so a small kind after a larger kind needs the larger
    // box to be covered. That errs toward "visible".
    let [width, height] = [1, 1];
    for (const [kind, { side, up, down }] of this.#spotExtents.entries()) {
      while (width <= 2 * side || height <= up + down) {
        const addedWidth = clamp(2 * side + 1 - width, 0, width);
        const addedHeight = clamp(up + down + 1 - height, 0, height);
        const below = addedHeight * image.width;
        simd.erode(image.at, image.length - below - addedWidth, addedWidth, below);
        width += addedWidth;
        height += addedHeight;
      }
      const corner = image.at + (outside - up) * image.width + outside - side;
      simd.closeWhere(corner, this.grid.columns, this.grid.rows, this.#closed.byteOffset, kind);
    }
  }

  /** Places the three arrays after the coverage's grid, and opens every bin. */
  #layOut(): void {
    const { workspace, endAt, columns, rows } = this.#coverage;
    const width = (Math.ceil(columns / STRIP_CELLS) * STRIP_CELLS) / SPOT_CELLS;
    this.#image = { at: endAt, width, length: width * Math.floor(rows / SPOT_CELLS) };
    // The last vector of an erosion may reach past the end of the image.
    const depthsAt = endAt + this.#image.length + VECTOR_BYTES;
    const bins = binCountOf(this.grid);
    const buffer = workspace.grow(depthsAt + 2 * bins + 1);
    this.#depths = new Uint8Array(buffer, depthsAt, bins).fill(0);
    this.#closed = new Uint8Array(buffer, depthsAt + bins, bins + 1).fill(0).fill(1, bins);
  }
}
