/** Draws the part of one floor that is in view: its pages, hazards, walls and props. */

import type { Walls } from '../../../dungeon/walls.ts';
import { FULL_TURN } from '../../../engine/math/angles.ts';
import type { Colour } from '../../../engine/render/colour.ts';
import type { ByteImage } from '../../../engine/render/layer.ts';
import { CHAMBER_TILES, CHAMBERS, TILE, tiles } from '../rules/data.ts';
import { TILES } from '../rules/layout.ts';
import type { Manifest } from '../rules/manifest.ts';
import { isHazardActive } from '../rules/seeker.ts';
import { HAZARDS } from '../rules/tilesets.ts';
import type { DrawContext, GrimoireFrame } from './layers.ts';
import { isFontLoaded, paintPage } from './page-image.ts';
import { PALETTE } from './palette.ts';
import { TILESET_LOOKS, type TilesetLook } from './tileset-looks.ts';

interface Tile {
  readonly column: number;
  readonly row: number;
}

/** The offsets of a tile's neighbours, in the order of their bits in wall.frag. */
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
/** The four tiles at the corners of a wash's quad, in the order of their bits in wash.frag. */
const QUAD_CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const HALF_A_TILE = { x: TILE / 2, y: TILE / 2 };
const ALL_OPEN = 2 ** NEIGHBOURS.length - 1;
const SHADOW = { x: 4, y: 6, opacity: 0.42 };
const PROP_SHADOW = { x: 2.5, y: 2.5, opacity: 0.36 };
const SYMBOL = {
  periodTicks: 150,
  scatter: 3.5,
  opacity: 0.72,
  idle: { scale: 0.75, stretch: 0.75, opacity: 0.3 },
};
const SWIRL_RADIANS_PER_TICK = 0.015;
const HAZARD_LIGHT = { radius: tiles(2.6), strength: 0.09 };
const PROP_LIGHT = { radius: tiles(3.6), strength: 0.34, flicker: 0.05 };
/** Tiles are drawn this far beyond the view, because their lights still reach into it. */
const LIGHT_MARGIN = tiles(3);

export class Scenery {
  readonly walls: Walls;

  readonly #manifest: Manifest;
  readonly #look: TilesetLook;
  #page: { readonly image: ByteImage; readonly hasFont: boolean } | null = null;

  constructor(walls: Walls, manifest: Manifest) {
    this.walls = walls;
    this.#manifest = manifest;
    this.#look = TILESET_LOOKS[manifest.tileset];
  }

  draw(context: DrawContext, tick: number): void {
    const { x, y, halfWidth, halfHeight } = context.frame.camera;
    const isActive = isHazardActive(HAZARDS[this.#manifest.tileset], tick);
    this.#drawPages(context.frame);
    const [reachX, reachY] = [halfWidth + LIGHT_MARGIN, halfHeight + LIGHT_MARGIN];
    for (let row = Math.floor((y - reachY) / TILE); row * TILE < y + reachY; row++) {
      for (let column = Math.floor((x - reachX) / TILE); column * TILE < x + reachX; column++) {
        const kind = this.#kindAt(column, row);
        this.#drawWash(context, { column, row }, isActive);
        if (kind === TILES['~']) this.#drawHazard(context, { column, row }, isActive);
        else if (kind === TILES['#']) this.#drawWall(context.frame, { column, row });
        else if (kind === TILES.o) this.#drawProp(context, { column, row });
      }
    }
  }

  #drawPages({ sprites, camera }: GrimoireFrame): void {
    if (!this.#page || (!this.#page.hasFont && isFontLoaded()))
      this.#page = { image: paintPage(this.#manifest), hasFont: isFontLoaded() };
    sprites.tiles.image = this.#page.image;
    const [red, green, blue] = this.#look.paper;
    const half = tiles(CHAMBER_TILES) / 2;
    for (let row = 0; row < CHAMBERS.down; row++) {
      for (let column = 0; column < CHAMBERS.across; column++) {
        if (camera.sees((2 * column + 1) * half - camera.x, (2 * row + 1) * half - camera.y, half))
          sprites.tiles.put({ cameraX: camera.x, cameraY: camera.y, column, row, red, green, blue });
      }
    }
  }

  /** A wash is a quad from this tile's centre to the centre of the tile diagonally below. */
  #drawWash({ frame, timeTicks }: DrawContext, tile: Tile, isActive: boolean): void {
    const hazards = this.#bitsOf(tile, QUAD_CORNERS, isHazard);
    if (hazards === 0) return;
    const { wash, idleWash = wash } = this.#look;
    const bits = hazards | (this.#bitsOf(tile, QUAD_CORNERS, isOpen) << QUAD_CORNERS.length);
    const swirl = (timeTicks * SWIRL_RADIANS_PER_TICK) % FULL_TURN;
    putTile(frame, 'washes', tile, bits, isActive ? wash : idleWash, swirl, HALF_A_TILE);
  }

  #drawHazard({ light, mark, timeTicks }: DrawContext, tile: Tile, isActive: boolean): void {
    const { symbol, motion, isRegular, hazardLight } = this.#look;
    const centre = centreOf(tile);
    const {
      shiftX = 0,
      opacity = 1,
      ...pose
    } = isActive
      ? motion((timeTicks / SYMBOL.periodTicks + offsetOf(tile)) % 1)
      : { ...SYMBOL.idle, shiftX: 0 };
    const scatter = isRegular ? 0 : SYMBOL.scatter * (offsetOf(tile) - 0.5);
    const at = { x: centre.x + shiftX + scatter, y: centre.y + scatter * Math.sin(tile.column + tile.row) };
    mark(`${this.#manifest.tileset} hazard`, at, {
      ...pose,
      tint: [symbol, 1],
      opacity: isActive ? opacity * SYMBOL.opacity : opacity,
    });
    if (hazardLight && isActive) light.add(centre, HAZARD_LIGHT.radius, hazardLight, HAZARD_LIGHT.strength);
  }

  #drawWall(frame: GrimoireFrame, tile: Tile): void {
    const openings = this.#bitsOf(tile, NEIGHBOURS, (kind) => kind !== TILES['#']);
    // A wall tile with no open neighbour needs no shadow, because the shadow would fall only on wall.
    if (openings !== 0) putTile(frame, 'shadows', tile, openings, PALETTE.black, SHADOW.opacity, SHADOW);
    putTile(frame, 'walls', tile, openings, this.#look.leather, 0);
  }

  #drawProp({ frame, light, mark, timeTicks }: DrawContext, tile: Tile): void {
    const { propLight } = this.#look;
    putTile(frame, 'shadows', tile, ALL_OPEN, PALETTE.black, PROP_SHADOW.opacity, PROP_SHADOW);
    const { x, y } = centreOf(tile);
    mark(this.#manifest.tileset, { x, y });
    const flicker =
      PROP_LIGHT.flicker * Math.sin(0.17 * timeTicks + 40 * offsetOf(tile)) * Math.sin(0.07 * timeTicks);
    if (propLight) light.add({ x, y }, PROP_LIGHT.radius, propLight, PROP_LIGHT.strength + flicker);
  }

  /** Returns a bit for each offset from a tile. A bit is set if the tile at that offset passes the test. */
  #bitsOf({ column, row }: Tile, offsets: readonly number[][], test: (kind: number) => boolean): number {
    let bits = 0;
    for (let bit = 0; bit < offsets.length; bit++)
      bits |= Number(test(this.#kindAt(column + offsets[bit][0], row + offsets[bit][1]))) << bit;
    return bits;
  }

  /** Everything outside the floor counts as wall. */
  #kindAt(column: number, row: number): number {
    const { columns, rows, tiles: kinds } = this.walls;
    return column >= 0 && column < columns && row >= 0 && row < rows
      ? kinds[row * columns + column]
      : TILES['#'];
  }
}

const isHazard = (kind: number) => kind === TILES['~'];
const isOpen = (kind: number) => kind !== TILES['#'];

function centreOf({ column, row }: Tile): { x: number; y: number } {
  return { x: tiles(column + 0.5), y: tiles(row + 0.5) };
}

/** A number from 0 to 1 that differs between neighbouring tiles, to vary their animations. */
function offsetOf({ column, row }: Tile): number {
  return (column * 0.7549 + row * 0.5698) % 1;
}

function putTile(
  { sprites, camera }: GrimoireFrame,
  layer: 'washes' | 'shadows' | 'walls',
  tile: Tile,
  bits: number,
  colour: Colour,
  style: number,
  shift = { x: 0, y: 0 },
): void {
  const centre = centreOf(tile);
  if (!camera.sees(centre.x - camera.x, centre.y - camera.y, TILE)) return;
  const at = sprites[layer].add();
  const { fields } = sprites[layer];
  fields.cameraX[at] = camera.x - shift.x;
  fields.cameraY[at] = camera.y - shift.y;
  fields.column[at] = tile.column;
  fields.row[at] = tile.row;
  fields.bits[at] = bits;
  [fields.red[at], fields.green[at], fields.blue[at]] = colour;
  fields.style[at] = style;
}
