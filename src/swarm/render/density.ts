/** Counts bodies into an image, for a view so distant that a body is hardly more than a pixel. */

import type { ByteImage } from '../../engine/render/layer.ts';
import { BLOCK_ROWS } from '../kernel.ts';
import { binsOf } from '../scalar-kernel.ts';
import { BinCounts } from './bin-counts.ts';
import { KINDS, type SwarmMoment } from './motion.ts';

const MIN_CELL_PIXELS = 1.5;
/** Keeps the counts of the whole scene within the processor's cache, on any screen. */
const MAX_SIDE_CELLS = 960;

/** Where the image lies, relative to the camera. */
export interface DensityBox {
  readonly left: number;
  readonly top: number;
  readonly cellSize: number;
}

export class Density {
  /** Its two channels count kinds 0 and 1. */
  image: ByteImage = { width: 0, height: 0, bytes: new Uint8ClampedArray(0) };

  /** How many bodies are in it. */
  total = 0;

  readonly #counts = new BinCounts();

  /** Counts the rows before `end`. */
  count({ swarm, camera, originX, originY }: SwarmMoment, end: number, minCellSize: number): DensityBox {
    const cellPixels = Math.max(
      MIN_CELL_PIXELS,
      Math.max(camera.pixelWidth, camera.pixelHeight) / MAX_SIDE_CELLS,
    );
    const cellSize = Math.max(minCellSize, cellPixels / camera.pixelsPerUnit);
    // The cells are fixed in the world, or a moving camera would make a still swarm crawl.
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
    const { kind } = swarm.table.columns;
    this.#counts.clear(binsOf(grid));
    this.image = { width: columns, height: rows, bytes: this.#counts.bytes };
    this.total = 0;
    for (let start = 0; start < end; start += BLOCK_ROWS) {
      const length = Math.min(BLOCK_ROWS, end - start);
      const { ofRow, onGrid } = swarm.bin(kind, start, start + length, grid);
      this.total += onGrid;
      this.#counts.add(ofRow, length);
    }
    return { left, top, cellSize };
  }
}
