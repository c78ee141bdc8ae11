/**
 * Computes the light over the view on a coarse grid, which the GPU smooths. The light comes from the Seeker's
 * lamp, which walls block, and from any number of small lights.
 */

import { isSolid, type Walls } from '../../../dungeon/walls.ts';
import { clamp } from '../../../engine/math/clamp.ts';
import type { Point } from '../../../engine/math/vector.ts';
import type { Camera } from '../../../engine/render/camera.ts';
import type { Colour } from '../../../engine/render/colour.ts';
import type { SpriteList } from '../../../engine/render/sprite-list.ts';
import { TILE, tiles } from '../rules/data.ts';

/** The brightest light. At a light of 1, the page shows its own colour. */
export const MAX_LIGHT = 1.35;

const CELLS_PER_TILE = 2;
const CELL = TILE / CELLS_PER_TILE;
const AMBIENT: Colour = [0.48, 0.42, 0.43];
const LAMP = { strength: 0.6, halfRange: tiles(9) };
/** The share of lamplight that crosses a solid cell. At 0, a wall's top would be as dark as its shadow. */
const SOLID_TRANSMITTANCE = 0.5;
/** Once a frame has lit this many cells, further lights are dropped. That bounds the cost of many shots. */
const MAX_LIT_CELLS = 60_000;

export class LightMap {
  /** The position of the grid's first cell, counted in cells from the floor's corner. */
  #firstColumn = 0;
  #firstRow = 0;
  #columns = 0;
  #rows = 0;
  /** Red, green and blue for each cell. */
  #light = new Float32Array(0);
  /** The share of the lamp's light that leaves each cell. */
  #passed = new Float32Array(0);
  #bytes = new Uint8ClampedArray(0);
  #litCells = 0;

  /** Starts a frame with the ambient light and the lamp. The lamp must be in view. */
  begin(camera: Camera, walls: Walls, lamp: Point, brightness: number): void {
    this.#layOut(camera);
    this.#litCells = 0;
    const lampRow = clamp(Math.floor(lamp.y / CELL) - this.#firstRow, 0, this.#rows - 1);
    for (let row = lampRow; row < this.#rows; row++)
      this.#lightRow(walls, lamp, brightness, row, row > lampRow ? row - 1 : row);
    for (let row = lampRow - 1; row >= 0; row--) this.#lightRow(walls, lamp, brightness, row, row + 1);
  }

  /** Adds a light that casts no shadow. */
  add({ x, y }: Point, radius: number, [red, green, blue]: Colour, strength: number): void {
    if (this.#litCells > MAX_LIT_CELLS) return;
    const light = this.#light;
    const reach = radius / CELL;
    const centreX = x / CELL - this.#firstColumn - 0.5;
    const centreY = y / CELL - this.#firstRow - 0.5;
    const lastColumn = Math.min(this.#columns - 1, centreX + reach);
    const lastRow = Math.min(this.#rows - 1, centreY + reach);
    for (let row = Math.max(0, Math.ceil(centreY - reach)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.ceil(centreX - reach)); column <= lastColumn; column++) {
        const remaining = Math.max(0, 1 - ((column - centreX) ** 2 + (row - centreY) ** 2) / (reach * reach));
        const amount = strength * remaining * remaining * remaining;
        const at = 3 * (row * this.#columns + column);
        light[at] += red * amount;
        light[at + 1] += green * amount;
        light[at + 2] += blue * amount;
        this.#litCells++;
      }
    }
  }

  /** The image has two channels. Its top half holds red and green, and its bottom half holds blue. */
  pack(sprites: SpriteList<'left' | 'top' | 'width' | 'height'>, camera: Camera): void {
    const light = this.#light;
    const bytes = this.#bytes;
    const cells = this.#columns * this.#rows;
    for (let cell = 0; cell < cells; cell++) {
      // Scale all three channels by the same factor, so that a bright light keeps its hue.
      const scale = 255 / Math.max(MAX_LIGHT, light[3 * cell], light[3 * cell + 1], light[3 * cell + 2]);
      bytes[2 * cell] = light[3 * cell] * scale;
      bytes[2 * cell + 1] = light[3 * cell + 1] * scale;
      bytes[2 * (cells + cell)] = light[3 * cell + 2] * scale;
    }
    sprites.image = { width: this.#columns, height: 2 * this.#rows, bytes };
    sprites.put({
      left: this.#firstColumn * CELL - camera.x,
      top: this.#firstRow * CELL - camera.y,
      width: this.#columns * CELL,
      height: this.#rows * CELL,
    });
  }

  /** The grid has a spare cell on each side of the view, because the image's halves blend where they meet. */
  #layOut({ x, y, halfWidth, halfHeight }: Camera): void {
    this.#firstColumn = Math.floor((x - halfWidth) / CELL) - 1;
    this.#firstRow = Math.floor((y - halfHeight) / CELL) - 1;
    this.#columns = Math.ceil((2 * halfWidth) / CELL) + 3;
    this.#rows = Math.ceil((2 * halfHeight) / CELL) + 3;
    const cells = this.#columns * this.#rows;
    if (cells === this.#passed.length) return;
    this.#light = new Float32Array(3 * cells);
    this.#passed = new Float32Array(cells);
    this.#bytes = new Uint8ClampedArray(4 * cells);
  }

  /**
   * Lights one row, working outward from the lamp. A cell takes its light from its two neighbours on the
   * lamp's side, weighted by how far the lamp lies along each axis. One visit to each cell therefore gives
   * shadows that soften with distance.
   */
  #lightRow(walls: Walls, lamp: Point, brightness: number, row: number, nearerRow: number): void {
    const columns = this.#columns;
    const passed = this.#passed;
    const light = this.#light;
    const lampColumn = clamp(Math.floor(lamp.x / CELL) - this.#firstColumn, 0, columns - 1);
    const down = (this.#firstRow + row + 0.5) * CELL - lamp.y;
    const weightY = row === nearerRow ? 0 : Math.max(0, Math.abs(down) - CELL / 2);
    const tileRow = Math.floor((this.#firstRow + row) / CELLS_PER_TILE);
    for (let step = 0; step < columns; step++) {
      const column = step < columns - lampColumn ? lampColumn + step : columns - 1 - step;
      const cell = row * columns + column;
      const across = (this.#firstColumn + column + 0.5) * CELL - lamp.x;
      const weightX = column === lampColumn ? 0 : Math.max(0, Math.abs(across) - CELL / 2);
      const fromSide = passed[cell - Math.sign(column - lampColumn)];
      const fromRow = passed[nearerRow * columns + column];
      const received =
        weightX + weightY > 0 ? (weightX * fromSide + weightY * fromRow) / (weightX + weightY) : 1;
      const tileColumn = Math.floor((this.#firstColumn + column) / CELLS_PER_TILE);
      passed[cell] = isSolid(walls, tileColumn, tileRow) ? received * SOLID_TRANSMITTANCE : received;
      const amount =
        (brightness * LAMP.strength * received) / (1 + (across * across + down * down) / LAMP.halfRange ** 2);
      light[3 * cell] = AMBIENT[0] + amount;
      light[3 * cell + 1] = AMBIENT[1] + 0.97 * amount;
      light[3 * cell + 2] = AMBIENT[2] + 0.86 * amount;
    }
  }
}
