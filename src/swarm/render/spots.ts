/**
 * Divides the screen into spots a few pixels wide. A spot can be closed to a kind of body, and one lookup
 * then rejects any body of that kind on the spot. A spot closes when everything that such a body could draw
 * on is covered or off screen, or when too many bodies already lie on the spot.
 */

import { clamp } from '../../engine/math/clamp.ts';
import type { Camera } from '../../engine/render/camera.ts';
import type { BinGrid, Bins } from '../kernel/binning.ts';
import type { Coverage } from './coverage.ts';
import { kindsWhere } from './kinds.ts';
import { KIND_BITS, KIND_MASK, MAX_KINDS, SPOT_CELLS, STRIP_CELLS } from './memory.ts';
import { EDGE_PIXELS, type Extent, reachOf } from './silhouette.ts';

/**
 * Smoothed edges are never opaque, so bodies on one spot never hide each other, and a million bodies on one
 * point would all be drawn. A spot is therefore full when it holds this many bodies.
 */
const STACK_DEPTH = 16;
/** A spot of bodies that are too small to hide anything is full when they could cover it this many times. */
const FULL_LAYERS = 2;
/**
 * A frame draws this many bodies on spots that are already full. After that, a full spot shows only its
 * newest bodies. The standard game spawns fewer bodies in half an hour.
 */
const STACK_ALLOWANCE = 8192;
/** After a frame has drawn this many bodies, every spot is full at FULL_LAYERS. */
const EXACT_BODIES = 65_536;

/**
 * Bodies that overlap freely often share a spot, and solid bodies hardly ever do. Once a frame has drawn
 * `after` bodies, they count as solid while fewer than one in `oneIn` have shared a spot.
 */
const SOLID = { after: 2048, oneIn: 256 };

/** Closing the covered spots for one kind takes about as long as finding this many hidden bodies. */
const HIDDEN_WORTH_CLOSING = 384;

const VECTOR_BYTES = 16;
const SPOT_BYTES = Uint16Array.BYTES_PER_ELEMENT;
const SPOTS_PER_VECTOR = VECTOR_BYTES / SPOT_BYTES;
const STACKS = (STACK_DEPTH + 1) << KIND_BITS;
const ALL_KINDS = (1 << MAX_KINDS) - 1;

export class Spots {
  /** The grid is relative to the camera, and holds the centre of every body that could be seen. */
  grid: BinGrid = { left: 0, top: 0, cellsPerUnit: 0, columns: 0, rows: 0, kinds: MAX_KINDS };

  readonly #coverage: Coverage;
  /** For each kind, how many spots beyond its own spot a body may draw on. */
  #extents: readonly Extent[] = [];
  /** The set of kinds to which each spot is closed. A last spot holds the bodies off the grid. */
  #closed = new Uint16Array(0);
  /** Each spot's stack: the number of bodies drawn on it, shifted by KIND_BITS, and their largest kind. */
  #stacks = new Uint16Array(0);
  /** Each kind's half width, in spots. */
  #sizes: readonly number[] = [];
  /** What a stack becomes when a body is added, at the index `stack << KIND_BITS | kind`. */
  readonly #grownStacks = new Uint16Array(STACKS << KIND_BITS);
  /** The set of kinds that each stack shuts out, which is empty unless the stack is full. */
  readonly #shutOut = new Uint16Array(STACKS);
  /** The working image of `closeHidden`, with one byte for each spot of the coverage's grid. */
  #image = { at: 0, width: 0, length: 0 };
  /** The value of `#closed` at the start of a frame, and the view for which it was worked out. */
  #offScreen = new Uint16Array(0);
  #view: unknown;
  #hidden = 0;
  #drawn = 0;
  #sharing = 0;
  #allowance = 0;

  constructor(coverage: Coverage) {
    this.#coverage = coverage;
  }

  /** This is false while the bodies lie side by side, so that testing their outlines would find nothing. */
  get mayOverlap(): boolean {
    return this.#drawn < SOLID.after || this.#sharing * SOLID.oneIn > this.#drawn;
  }

  /** Opens every spot from which a body could be seen. Call this after the coverage is reset. */
  reset(camera: Camera, motionReach: number): void {
    const { view, hidingKinds } = this.#coverage;
    const isNew = view !== this.#view;
    this.#view = view;
    if (isNew) this.#layOutGrid(camera, motionReach);
    if (isNew || this.#drawn >= EXACT_BODIES) this.#tabulateStacks(hidingKinds);
    this.#placeArrays();
    this.#hidden = 0;
    this.#drawn = 0;
    this.#sharing = 0;
    this.#allowance = STACK_ALLOWANCE;
  }

  /** Writes the rows of these kinds whose bins are open to `rows`, newest first, and returns their number. */
  listOpen(bins: Bins, start: number, kinds: number, rows: Uint32Array): number {
    return this.#coverage.lookups.listOpen(bins, start, this.#closed, kinds, rows);
  }

  /** Returns whether a bin can take another body. It closes the bin's spot if the spot is full. */
  admits(bin: number): boolean {
    if (this.#allowance > 0) return true;
    const spot = bin >> KIND_BITS;
    const shutOut = this.#shutOut[this.#stacks[spot]];
    this.#closed[spot] |= shutOut;
    return ((shutOut >> (bin & KIND_MASK)) & 1) === 0;
  }

  /** This method uses tables and sign bits, because branches on a spot's stack would be mispredicted. */
  countDrawn(bin: number): void {
    const spot = bin >> KIND_BITS;
    const stack = this.#stacks[spot];
    const grown = this.#grownStacks[(stack << KIND_BITS) | (bin & KIND_MASK)];
    this.#stacks[spot] = grown;
    this.#sharing += (0 - stack) >>> 31;
    if (this.#allowance > 0) this.#allowance -= (0 - this.#shutOut[stack]) >>> 31;
    else this.#closed[spot] |= this.#shutOut[grown];
    if (++this.#drawn === EXACT_BODIES) {
      this.#tabulateStacks(0);
      this.#allowance = 0;
    }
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
    if (!simd || this.#hidden < HIDDEN_WORTH_CLOSING * Math.max(2, this.#extents.length)) return;
    this.#hidden = 0;
    const image = this.#image;
    // This many spots of the image lie to the left of this grid, and above it.
    const outside = this.#coverage.border / SPOT_CELLS - reachOf(this.#extents);
    simd.writeCoveredSpots(image.at);

    // A 1 in the image marks the top left spot of a covered box of this size. Each erosion at most doubles
    // the size. The smallest kind goes first, so that each kind carries on from the erosions before it.
    let [width, height] = [1, 1];
    const bySize = [...this.#extents.entries()].sort(([a], [b]) => this.#sizes[a] - this.#sizes[b]);
    for (const [kind, { side, up, down }] of bySize) {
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

  #layOutGrid(camera: Camera, motionReach: number): void {
    const { extents } = this.#coverage;
    const cellsPerUnit = this.#coverage.cellsPerUnit / SPOT_CELLS;
    const inSpots = (units: number) =>
      Math.ceil((units + motionReach + EDGE_PIXELS / camera.pixelsPerUnit) * cellsPerUnit);
    this.#extents = extents.map(({ side, up, down }) => ({
      side: inSpots(side),
      up: inSpots(up),
      down: inSpots(down),
    }));
    // The margin is a whole number of spots, so that the spots line up with the coverage's cells.
    const margin = reachOf(this.#extents);
    const [across, down] = [camera.halfWidth, camera.halfHeight].map((half) =>
      Math.ceil(2 * half * cellsPerUnit),
    );
    this.grid = {
      left: -camera.halfWidth - margin / cellsPerUnit,
      top: -camera.halfHeight - margin / cellsPerUnit,
      cellsPerUnit,
      columns: Math.ceil((across + 2 * margin) / SPOTS_PER_VECTOR) * SPOTS_PER_VECTOR,
      rows: down + 2 * margin,
      kinds: MAX_KINDS,
    };
    this.#closeOffScreen(margin, across, down);
    this.#sizes = extents.map(({ side }) => side * cellsPerUnit);
  }

  /** The kinds in `exactKinds` fill a spot only at STACK_DEPTH, and the other kinds at FULL_LAYERS. */
  #tabulateStacks(exactKinds: number): void {
    const sizes = this.#sizes;
    for (const [largest, size] of sizes.entries()) {
      const covering = (exactKinds >> largest) & 1 ? STACK_DEPTH : FULL_LAYERS / (Math.PI * size * size);
      // A kind that is more than a spot larger would stick out from under the stack.
      const shutOut = kindsWhere(sizes, (other) => other <= size + 1);
      for (let depth = 0; depth <= STACK_DEPTH; depth++) {
        const stack = (depth << KIND_BITS) | largest;
        this.#shutOut[stack] = depth >= Math.min(covering, STACK_DEPTH) ? shutOut : 0;
        for (let kind = 0; kind < sizes.length; kind++) {
          this.#grownStacks[(stack << KIND_BITS) | kind] =
            (Math.min(depth + 1, STACK_DEPTH) << KIND_BITS) |
            (depth > 0 && size > sizes[kind] ? largest : kind);
        }
      }
    }
  }

  /** Places the three arrays after the coverage's own memory. */
  #placeArrays(): void {
    const { endAt, columns, rows } = this.#coverage;
    const width = (Math.ceil(columns / STRIP_CELLS) * STRIP_CELLS) / SPOT_CELLS;
    this.#image = { at: endAt, width, length: width * Math.floor(rows / SPOT_CELLS) };
    // The last vector of an erosion may reach past the end of the image.
    const imageBytes = this.#image.length + VECTOR_BYTES;
    const spots = this.grid.columns * this.grid.rows;
    const buffer = this.#coverage.grow(imageBytes + (2 * spots + 2) * SPOT_BYTES);
    this.#stacks = new Uint16Array(buffer, endAt + imageBytes, spots).fill(0);
    this.#closed = new Uint16Array(buffer, endAt + imageBytes + spots * SPOT_BYTES, spots + 1);
    this.#closed.set(this.#offScreen);
  }

  /**
   * The grid's margin is as wide as the largest kind. This method closes the margin's spots to the kinds that
   * cannot reach the screen from there, and opens the rest. The screen is `across` by `down` spots.
   */
  #closeOffScreen(margin: number, across: number, down: number): void {
    const { columns, rows } = this.grid;
    const closed = new Uint16Array(columns * rows + 1);
    this.#offScreen = closed;
    const closedAt = Array.from(
      { length: margin + SPOTS_PER_VECTOR + 1 },
      (_, distance) => ALL_KINDS ^ kindsWhere(this.#extents, (extent) => reachOf([extent]) >= distance),
    );
    const closedBeyond = (place: number, side: number) =>
      closedAt[Math.max(0, margin - place, place + 1 - margin - side)];
    const onScreen = new Uint16Array(columns).map((_, column) => closedBeyond(column, across));
    for (let row = 0; row < rows; row++) {
      const at = row * columns;
      const kinds = closedBeyond(row, down);
      if (row > 0 && kinds === closedBeyond(row - 1, down)) closed.copyWithin(at, at - columns, at);
      else for (let column = 0; column < columns; column++) closed[at + column] = onScreen[column] | kinds;
    }
    closed[rows * columns] = ALL_KINDS;
  }
}
