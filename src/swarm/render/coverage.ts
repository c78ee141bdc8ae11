/**
 * Records which parts of the screen are already known to end up under opaque pixels. The screen is a grid of
 * cells a few pixels wide, with one bit for each cell. Every answer errs toward "visible", so dropping a
 * hidden sprite changes no pixel. For the same reason the module needs no scalar twin. Without WebAssembly
 * SIMD, the coverage simply hides nothing.
 */

import type { Camera } from '../../engine/render/camera.ts';
import { Workspace } from '../kernel/workspace.ts';
import { checkKindCount, kindsWhere } from './kinds.ts';
import { Lookups } from './lookups.ts';
import { BOX_AT, GRID_AT, SPOT_CELLS, STRIP_CELLS, TILE_BYTES, WORD_BYTES } from './memory.ts';
import moduleBytes from './module.as.ts?wasm';
import type * as Exports from './module.exports.d.ts';
import {
  boundsStamp,
  EDGE_PIXELS,
  type Extent,
  extentOf,
  opaqueStamp,
  reachOf,
  type Silhouette,
  type Stamp,
} from './silhouette.ts';

const MIN_CELL_PIXELS = 2;
/** A stamp that reaches this many cells from its sprite's position fits in one tile, which is quickest. */
const TILE_REACH = 15;
/** The cells are sized so that a kind fits in one tile if it is up to this many times the smallest kind. */
const ONE_TILE_SIZES = 1.5;
/** No sprite reaches more cells than this, which bounds the work for a giant and the grid's border. */
const MAX_REACH = 255;
/** A kind whose opaque stamp has fewer rows than this hides hardly any other sprites. */
const ROWS_TO_HIDE = 3;
/** Testing sprites against the coverage pays only if some kind's opaque radius is this many pixels. */
const PIXELS_WORTH_TESTING = 7.5;
const ROWS_PER_VECTOR = 4;

export class Coverage {
  /** The grid and the stamps come first in this memory. `Spots` and then `Density` work from `endAt` on. */
  readonly workspace = new Workspace<typeof Exports>(moduleBytes);
  readonly lookups = new Lookups(this.workspace.simd);
  endAt = 0;
  /** The cell of a camera-relative position is `position × cellsPerUnit + centre`, rounded down. */
  cellsPerUnit = 0;
  centreX = 0;
  centreY = 0;
  /** The grid's size in cells, including the border. */
  columns = 0;
  rows = 0;
  /** A border of this many cells is always covered, so that no stamp near the edge needs clipping. */
  border = 0;
  /** Everything that the layout depends on. This is a new list whenever the layout has changed. */
  view: readonly unknown[] = [];
  /** Each kind's extent in world units. */
  extents: readonly Extent[] = [];
  /** The set of kinds that are large enough on screen to hide sprites. It is empty without SIMD. */
  hidingKinds = 0;

  #edgeCells = 0;
  /** The addresses at which each kind's bounds and opaque part start, and then the end of the last stamp. */
  #stampsAt: number[] = [];
  #openGrid = new Int32Array(0);
  #box = new Int32Array(0);

  /**
   * Uncovers the screen. `silhouettes` has a row for each kind, and must be a new list after a change.
   * A sprite may be drawn up to `motionReach` from the position by which it was judged to be in view.
   */
  reset(camera: Camera, silhouettes: readonly Silhouette[], motionReach: number): void {
    const { pixelWidth, pixelHeight, pixelsPerUnit } = camera;
    const view = [silhouettes, motionReach, pixelWidth, pixelHeight, pixelsPerUnit];
    if (view.some((part, index) => part !== this.view[index])) {
      checkKindCount(silhouettes.length);
      this.view = view;
      this.extents = silhouettes.map(extentOf);
      this.#storeStamps(silhouettes, pixelsPerUnit, this.#layOutGrid(camera, motionReach));
    }
    new Int32Array(this.grow(0), GRID_AT, this.#openGrid.length).set(this.#openGrid);
  }

  /** Makes room for this many bytes after `endAt`. Views of the old buffer go stale. */
  grow(addedBytes: number): ArrayBuffer {
    const buffer = this.workspace.grow(this.endAt + addedBytes);
    if (buffer !== this.#box.buffer) {
      this.#box = new Int32Array(buffer, BOX_AT, 4);
      this.lookups.moveTo(buffer);
    }
    return buffer;
  }

  /**
   * Returns whether a sprite at a camera-relative position can be seen. A visible sprite hides what lies
   * under it from now on. The left, top, right and bottom of its visible part are written to `boxes`,
   * relative to the camera. `hidingKinds` must not be empty.
   */
  claim(kind: number, x: number, y: number, boxes: Float32Array, at: number): boolean {
    const { cellsPerUnit, centreX, centreY } = this;
    const stampsAt = this.#stampsAt;
    const isSeen = this.workspace.simd?.claim(
      stampsAt[2 * kind],
      stampsAt[2 * kind + 1],
      stampsAt[2 * kind + 2],
      (x * cellsPerUnit + centreX) | 0,
      (y * cellsPerUnit + centreY) | 0,
    );
    if (!isSeen) return false;
    const box = this.#box;
    const cellSize = 1 / cellsPerUnit;
    boxes[at] = (box[0] - centreX) * cellSize;
    boxes[at + 1] = (box[1] - centreY) * cellSize;
    boxes[at + 2] = (box[2] - centreX) * cellSize;
    boxes[at + 3] = (box[3] - centreY) * cellSize;
    return true;
  }

  /** Whether no pixel of a camera-relative box can be seen, because the box is covered or off screen. */
  hidesBox(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const { cellsPerUnit, centreX, centreY, columns, rows, border } = this;
    const edge = this.#edgeCells;
    const left = Math.max(border, Math.floor((x - halfWidth) * cellsPerUnit + centreX - edge));
    const top = Math.max(border, Math.floor((y - halfHeight) * cellsPerUnit + centreY - edge));
    const right = Math.min(columns - border - 1, Math.floor((x + halfWidth) * cellsPerUnit + centreX + edge));
    const bottom = Math.min(rows - border - 1, Math.floor((y + halfHeight) * cellsPerUnit + centreY + edge));
    if (left > right || top > bottom) return true;
    return Boolean(this.workspace.simd?.isCovered(left, top, right, bottom));
  }

  /** Returns a cell's side in pixels. */
  #layOutGrid({ pixelWidth, pixelHeight, pixelsPerUnit }: Camera, motionReach: number): number {
    const inPixels = (units: number) => units * pixelsPerUnit + EDGE_PIXELS;
    const reaches = this.extents.map((extent) => reachOf([extent]));
    const smallReaches = reaches.filter((reach) => reach <= ONE_TILE_SIZES * Math.min(...reaches));
    const furthestPixels = inPixels(Math.max(...reaches) + motionReach);
    const oneTilePixels = inPixels(Math.max(...smallReaches));
    const cellPixels = Math.ceil(
      Math.max(MIN_CELL_PIXELS, oneTilePixels / TILE_REACH, furthestPixels / MAX_REACH),
    );
    // A sprite may be in view from one reach outside the screen, and draws up to another reach further out.
    const reach = furthestPixels / cellPixels + 2 * SPOT_CELLS;
    const border = Math.ceil((2 * reach) / STRIP_CELLS) * STRIP_CELLS;
    this.border = border;
    this.cellsPerUnit = pixelsPerUnit / cellPixels;
    this.centreX = border + pixelWidth / 2 / cellPixels;
    this.centreY = border + pixelHeight / 2 / cellPixels;
    this.columns = Math.ceil(pixelWidth / cellPixels) + 2 * border;
    this.rows = Math.ceil(pixelHeight / cellPixels) + 2 * border;
    this.#edgeCells = EDGE_PIXELS / cellPixels;
    this.#openGrid = openGrid(this.columns, this.rows, border);
    this.workspace.simd?.setGrid(Math.ceil(this.columns / STRIP_CELLS), this.rows);
    return cellPixels;
  }

  #storeStamps(silhouettes: readonly Silhouette[], pixelsPerUnit: number, cellPixels: number): void {
    const { simd } = this.workspace;
    const resolution = { cell: cellPixels / pixelsPerUnit, pixel: 1 / pixelsPerUnit };
    const opaqueStamps = silhouettes.map((shape) => opaqueStamp(shape, resolution));
    const isWorthTesting = silhouettes.some(
      ({ opaqueRadius }) => opaqueRadius * pixelsPerUnit >= PIXELS_WORTH_TESTING,
    );
    this.hidingKinds =
      simd && isWorthTesting
        ? kindsWhere(opaqueStamps, ({ halfWidths }) => halfWidths.length >= ROWS_TO_HIDE)
        : 0;

    this.endAt = GRID_AT + this.#openGrid.byteLength;
    this.#stampsAt = [this.endAt];
    for (const [kind, shape] of silhouettes.entries()) {
      for (const stamp of [boundsStamp(shape, resolution), opaqueStamps[kind]]) this.#store(stamp);
    }
  }

  /** Appends a stamp's tiles, as memory.ts describes them. */
  #store({ top, halfWidths }: Stamp): void {
    for (let first = 0; first < halfWidths.length; first += STRIP_CELLS) {
      const band = halfWidths.slice(first, first + STRIP_CELLS);
      const reach = Math.max(...band);
      const rowBytes = Math.ceil(band.length / ROWS_PER_VECTOR) * ROWS_PER_VECTOR * WORD_BYTES;
      for (let left = -reach; left <= reach; left += STRIP_CELLS) {
        const rows = band.map((halfWidth) => bitsBelow(halfWidth + 1 - left) & ~bitsBelow(-halfWidth - left));
        const tile = new Int32Array(this.grow(TILE_BYTES), this.endAt, TILE_BYTES / WORD_BYTES);
        tile.fill(0).set([left, top + first, rowBytes, 0, ...rows]);
        this.endAt += TILE_BYTES;
      }
    }
    this.#stampsAt.push(this.endAt);
  }
}

/** A word in which every bit below this bit is set. */
function bitsBelow(bit: number): number {
  return bit >= STRIP_CELLS ? -1 : ~(-1 << Math.max(0, bit));
}

/** A grid in which only the border is covered, stored as coverage.as.ts reads it. */
function openGrid(columns: number, rows: number, border: number): Int32Array<ArrayBuffer> {
  const strips = new Int32Array(Math.ceil(columns / STRIP_CELLS)).fill(-1);
  for (let column = border; column < columns - border; column++) {
    strips[Math.floor(column / STRIP_CELLS)] &= ~(1 << (column % STRIP_CELLS));
  }
  const grid = new Int32Array(strips.length * rows).fill(-1);
  for (const [strip, word] of strips.entries()) {
    grid.fill(word, strip * rows + border, (strip + 1) * rows - border);
  }
  return grid;
}
