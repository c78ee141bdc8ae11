/** Counts bodies into a grid of cells, for a view so distant that a body is hardly more than a pixel. */

import type { Camera } from '../../engine/render/camera.ts';
import type { Bins } from '../kernel/binning.ts';
import { BLOCK_ROWS, LANES } from '../kernel/memory.ts';
import type { Coverage } from './coverage.ts';
import type { Span } from './kinds.ts';
import { KIND_BITS, KIND_MASK, MAX_KINDS, WORD_BYTES } from './memory.ts';
import type { SwarmMoment } from './motion.ts';

/** A cell's load stops growing at this value. */
export const MAX_LOAD = 0xffff >> KIND_BITS;
/** The number of values that a cell can have. */
export const PALETTE_LENGTH = 0x1_0000;
const MIN_CELL_PIXELS = 2;
/** This limit keeps all the cells within the processor's cache, on any screen. */
const MAX_SIDE_CELLS = 960;
/** A cell spills at most this many times its capacity, so that a crowd's edge does not move. */
const MAX_SPILL = 2;

/** Where the cells lie, relative to the camera. */
export interface DensityGrid {
  readonly left: number;
  readonly top: number;
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
}

/** The cells are fixed in the world. Otherwise a moving camera would make a still swarm seem to crawl. */
export function densityGrid(camera: Camera, minCellSize: number): DensityGrid {
  const { x, y, halfWidth, halfHeight, pixelWidth, pixelHeight, pixelsPerUnit } = camera;
  const cellPixels = Math.max(MIN_CELL_PIXELS, Math.max(pixelWidth, pixelHeight) / MAX_SIDE_CELLS);
  const cellSize = Math.max(minCellSize, cellPixels / pixelsPerUnit);
  const edgeOf = (centre: number, halfSide: number) =>
    (Math.floor((centre - halfSide) / cellSize) - 1) * cellSize - centre;
  const [columns, rows] = [halfWidth, halfHeight].map((halfSide) => Math.ceil((2 * halfSide) / cellSize) + 3);
  return { left: edgeOf(x, halfWidth), top: edgeOf(y, halfHeight), cellSize, columns, rows };
}

export class Density {
  /**
   * The cells, line by line. Each holds its load shifted by KIND_BITS, and the kind that it shows. A load is
   * the sum of the weights of the cell's bodies. A last cell takes the bodies that lie off the grid.
   */
  cells = new Uint16Array(0);
  /** How many bodies were counted. */
  total = 0;

  readonly #coverage: Coverage;
  #palette = new Uint32Array(0);
  #texels = new Uint32Array(0);

  /** The cells lie in the coverage's memory, so they last only until the coverage is next reset. */
  constructor(coverage: Coverage) {
    this.#coverage = coverage;
  }

  /** `weights` has a whole number from 1 to MAX_LOAD for each kind. */
  count(
    { swarm, originX, originY }: SwarmMoment,
    { left, top, cellSize, columns, rows }: DensityGrid,
    spans: readonly Span[],
    weights: readonly number[],
  ): void {
    const cellsPerUnit = 1 / cellSize;
    const grid = { left: left - originX, top: top - originY, cellsPerUnit, columns, rows, kinds: MAX_KINDS };
    const offGrid = columns * rows;
    const { lookups } = this.#coverage;
    this.#layOut(offGrid + 1);
    this.cells.fill(0).fill(MAX_LOAD << KIND_BITS, offGrid);
    this.total = 0;
    for (const { start, end, kinds } of spans) {
      lookups.setWeights(weights.map((weight, kind) => weight * ((kinds >> kind) & 1)));
      const wantsAll = kinds === (1 << weights.length) - 1;
      for (let first = start; first < end; first += BLOCK_ROWS) {
        const bins = swarm.bin(first, Math.min(first + BLOCK_ROWS, end), swarm.table.columns.kind, grid);
        lookups.addBodies(bins, this.cells);
        this.total += wantsAll ? bins.onGrid : countWanted(bins, kinds, offGrid << KIND_BITS);
      }
    }
  }

  /**
   * Moves each cell's load above `capacity` to the cells to its right and below it. A solid body is counted
   * in one cell but also lies on the cells around, which would otherwise show as holes and moiré.
   */
  spill({ columns, rows }: DensityGrid, capacity: number): void {
    for (let row = 0; row < rows - 1; row++) spillLine(this.cells, row * columns, columns, capacity);
  }

  /** Fills an image that has a texel for each cell. `palette` has the texel for each value of a cell. */
  paint(palette: Uint32Array, image: Uint32Array): void {
    this.#palette.set(palette);
    this.#coverage.lookups.paint(this.cells, this.#palette, this.#texels);
    image.set(this.#texels.subarray(0, image.length));
  }

  #layOut(cells: number): void {
    const { endAt } = this.#coverage;
    const texels = cells + LANES;
    const cellsAt = endAt + (PALETTE_LENGTH + texels) * WORD_BYTES;
    const buffer = this.#coverage.grow(cellsAt - endAt + texels * Uint16Array.BYTES_PER_ELEMENT);
    this.#palette = new Uint32Array(buffer, endAt, PALETTE_LENGTH);
    this.#texels = new Uint32Array(buffer, endAt + PALETTE_LENGTH * WORD_BYTES, texels);
    this.cells = new Uint16Array(buffer, cellsAt, cells);
  }
}

/** How many of the bins are on the grid and of the wanted kinds. */
function countWanted({ ofRow, length }: Bins, kinds: number, offGrid: number): number {
  let count = 0;
  for (let index = 0; index < length; index++)
    count += (kinds >> (ofRow[index] & KIND_MASK)) & ((ofRow[index] - offGrid) >>> 31);
  return count;
}

function spillLine(cells: Uint16Array, start: number, columns: number, capacity: number): void {
  for (let at = start, end = start + columns - 1; at < end; at++) {
    const cell = cells[at];
    const half = Math.min((cell >> KIND_BITS) - capacity, MAX_SPILL * capacity) >> 1;
    if (half <= 0) continue;
    const pull = half * (0.75 + (Math.imul(at, 0x9e3779b9) >>> 29) / 10);
    cells[at + 1] = withSpill(cells[at + 1], half, cell, pull);
    cells[at + columns] = withSpill(cells[at + columns], half, cell, pull);
  }
}

/**
 * A spill brings its kind along if its pull outweighs the cell's own load. The pull is about the spilled
 * load, but varies from cell to cell. Otherwise a whole crowd would change colour at one zoom.
 */
function withSpill(cell: number, load: number, from: number, pull: number): number {
  const own = cell >> KIND_BITS;
  return (Math.min(own + load, MAX_LOAD) << KIND_BITS) | ((pull > own ? from : cell) & KIND_MASK);
}
