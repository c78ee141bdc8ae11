/** Counts bodies into an image, for a view so distant that a body is hardly more than a pixel. */

import type { ByteImage } from '../../engine/render/layer.ts';
import { type BinGrid, binCountOf } from '../kernel/binning.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import { KINDS } from './coverage-memory.ts';
import type { DrawnSwarm, SwarmMoment } from './motion.ts';

const FULL_COUNT = 255;
const MIN_CELL_PIXELS = 1.5;
/** This limit keeps all the counts within the processor's cache, on any screen. */
const MAX_SIDE_CELLS = 960;

/** Where the image lies, relative to the camera. */
export interface DensityBox {
  readonly left: number;
  readonly top: number;
  readonly cellSize: number;
}

export class Density {
  /** The image's two channels count the bodies of kind 0 and of kind 1. */
  image: ByteImage = { width: 0, height: 0, bytes: new Uint8Array(0) };

  /** How many bodies are in the image. */
  total = 0;

  /** The image's bytes, and one more cell for the bodies that lie off the grid. */
  #counts = new Uint8Array(0);

  /** Counts the rows before `end`. */
  count({ swarm, camera, originX, originY }: SwarmMoment, end: number, minCellSize: number): DensityBox {
    const cellPixels = Math.max(
      MIN_CELL_PIXELS,
      Math.max(camera.pixelWidth, camera.pixelHeight) / MAX_SIDE_CELLS,
    );
    const cellSize = Math.max(minCellSize, cellPixels / camera.pixelsPerUnit);
    // The cells are fixed in the world. Otherwise a moving camera would make a still swarm seem to crawl.
    const edgeOf = (centre: number, halfSide: number) =>
      (Math.floor((centre - halfSide) / cellSize) - 1) * cellSize - centre;
    const left = edgeOf(camera.x, camera.halfWidth);
    const top = edgeOf(camera.y, camera.halfHeight);
    const [columns, rows] = [camera.halfWidth, camera.halfHeight].map(
      (halfSide) => Math.ceil((2 * halfSide) / cellSize) + 3,
    );
    const grid = {
      left: left - originX,
      top: top - originY,
      cellsPerUnit: 1 / cellSize,
      columns,
      rows,
      kinds: KINDS,
    };
    const binCount = binCountOf(grid);
    if (this.#counts.length !== binCount + KINDS) this.#counts = new Uint8Array(binCount + KINDS);
    this.#counts.fill(0);
    this.image = { width: columns, height: rows, bytes: this.#counts.subarray(0, binCount) };
    this.total = 0;
    for (let start = 0; start < end; start += BLOCK_ROWS)
      this.#countBlock(swarm, start, Math.min(start + BLOCK_ROWS, end), grid);
    return { left, top, cellSize };
  }

  /** Once either count of a cell is full, both counts stop. The cell thus keeps the ratio of its two kinds. */
  #countBlock(swarm: DrawnSwarm, start: number, end: number, grid: BinGrid): void {
    const { ofRow, length, onGrid } = swarm.bin(start, end, swarm.table.columns.kind, grid);
    const counts = this.#counts;
    for (let index = 0; index < length; index++) {
      const bin = ofRow[index];
      const count = counts[bin];
      if (count !== FULL_COUNT && counts[bin ^ 1] !== FULL_COUNT) counts[bin] = count + 1;
    }
    this.total += onGrid;
  }
}
