/**
 * Lays out a sector. The floor is carved in blocks at least a door wide, and each obstacle keeps that much
 * space clear on every side, so that the widest enemy can reach every corner.
 */

import { tileCentre, type Walls } from '../../../dungeon/walls.ts';
import { createRandom, nextBelow, nextItem, type Random, shuffled } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { bossOf, PICTURE, TILE } from './data.ts';

/** Odd values are solid. */
export const TILES = { floor: 0, wall: 1, water: 2, block: 3, doorway: 4, shutDoor: 5 } as const;
/** The outward direction of each side of a room, clockwise from the right. */
export const SIDES: readonly Direction[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export interface Door extends Point {
  /** An index into SIDES. */
  readonly side: number;
}

export interface Layout {
  readonly shape: ShapeName;
  /** The room's tiles with every door open. */
  readonly walls: Walls;
  readonly entrance: Door;
  readonly exits: readonly Door[];
}

/** A rectangle in tiles. `right` and `bottom` are exclusive. */
type Box = readonly [left: number, top: number, right: number, bottom: number];

const COLUMNS = PICTURE.width / TILE;
const ROWS = PICTURE.height / TILE;
const DOOR_TILES = 3;
/** Half the smallest room's size in tiles, walls included. */
const MIN_HALF_SIZE = { columns: 16, rows: 11 };
/** By this sector, the largest margin around a room has halved. */
const MARGIN_HALVING_SECTOR = 8;
const MAX_EXITS = 2;
const OBSTACLES = { attempts: 30, maxCount: 6, sizes: [2, 2, 3] };

/** The floor boxes of each room shape, in shares of the room's size. */
const SHAPES = {
  hall: [[0, 0, 1, 1]],
  lShape: [
    [0, 0, 0.55, 1],
    [0, 0.42, 1, 1],
  ],
  tShape: [
    [0, 0, 1, 0.58],
    [0.25, 0, 0.75, 1],
  ],
  cross: [
    [0, 0.22, 1, 0.78],
    [0.24, 0, 0.76, 1],
  ],
  ring: [
    [0, 0, 1, 0.36],
    [0, 0.64, 1, 1],
    [0, 0, 0.34, 1],
    [0.66, 0, 1, 1],
  ],
  canal: [
    [0, 0, 1, 0.28],
    [0, 0.38, 1, 0.62],
    [0, 0.72, 1, 1],
    [0, 0, 0.16, 1],
    [0.41, 0, 0.59, 1],
    [0.84, 0, 1, 1],
  ],
  twoChambers: [
    [0, 0, 0.45, 1],
    [0.55, 0, 1, 1],
    [0, 0.12, 1, 0.36],
    [0, 0.64, 1, 0.88],
  ],
} as const satisfies Record<string, readonly Box[]>;
type ShapeName = keyof typeof SHAPES;
const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[];

export function oppositeOf(side: number): number {
  return (side + 2) % SIDES.length;
}

/** The same seed, sector and entrance always give the same room. */
export function generateLayout(seed: string, sector: number, entranceSide: number): Layout {
  const random = createRandom(seed, `layout ${sector} ${entranceSide}`);
  const isArena = bossOf(sector) !== undefined;
  const shape = isArena || sector === 1 ? 'hall' : nextItem(random, SHAPE_NAMES);
  // Later sectors have more enemies, so their margins are smaller and their rooms larger.
  const drawMargin = (max: number) =>
    isArena ? 0 : nextBelow(random, 1 + Math.ceil(max / (1 + sector / MARGIN_HALVING_SECTOR)));
  const marginX = drawMargin(COLUMNS / 2 - MIN_HALF_SIZE.columns);
  const marginY = drawMargin(ROWS / 2 - MIN_HALF_SIZE.rows);
  // The top wall is two tiles thick, because its front face is drawn.
  const inside: Box = [marginX + 1, marginY + 2, COLUMNS - marginX - 1, ROWS - marginY - 1];
  const boxes = boxesOf(SHAPES[shape], inside, random);

  const tiles = new Array<number>(COLUMNS * ROWS).fill(TILES.wall);
  for (const box of boxes) fill(tiles, box, TILES.floor);
  if (shape === 'canal') fill(tiles, boxes[1], TILES.water);
  const walls = { columns: COLUMNS, rows: ROWS, size: TILE, tiles };
  const otherSides = shuffled(
    random,
    [...SIDES.keys()].filter((side) => side !== entranceSide),
  );
  const exitCount = isArena ? 1 : 1 + nextBelow(random, MAX_EXITS);
  const sides = [entranceSide, ...otherSides.slice(0, exitCount)];
  const [entrance, ...exits] = sides.map((side) => cutDoor(walls, tiles, boxes, side, random));
  if (!isArena) scatterObstacles(tiles, random);
  return { shape, walls, entrance, exits };
}

function boxesOf(shares: readonly Box[], [left, top, right, bottom]: Box, random: Random): Box[] {
  const span = (from: number, to: number, start: number, end: number, isFlipped: boolean) =>
    (isFlipped ? [1 - to, 1 - from] : [from, to]).map((share) => Math.round(start + share * (end - start)));
  const flipsX = nextBelow(random, 2) === 1;
  const flipsY = nextBelow(random, 2) === 1;
  return shares.map(([fromX, fromY, toX, toY]) => {
    const [x0, x1] = span(fromX, toX, left, right, flipsX);
    const [y0, y1] = span(fromY, toY, top, bottom, flipsY);
    return [x0, y0, x1, y1];
  });
}

function tilesIn([left, top, right, bottom]: Box): number[] {
  const width = right - left;
  return Array.from(
    { length: width * (bottom - top) },
    (_, index) => (top + Math.floor(index / width)) * COLUMNS + left + (index % width),
  );
}

function fill(tiles: number[], box: Box, tile: number): void {
  for (const index of tilesIn(box)) tiles[index] = tile;
}

/** Cuts a door in the wall of the outermost box on the given side, at least a tile from the box's corners. */
function cutDoor(walls: Walls, tiles: number[], boxes: readonly Box[], side: number, random: Random): Door {
  const { x, y } = SIDES[side];
  const extentOf = ([left, top, right, bottom]: Box) => [right, bottom, -left, -top][side];
  const furthest = Math.max(...boxes.map(extentOf));
  const [left, top, right, bottom] = nextItem(
    random,
    boxes.filter((box) => extentOf(box) === furthest),
  );
  const drawStart = (from: number, to: number) => from + 1 + nextBelow(random, to - from - DOOR_TILES - 1);
  let box: Box;
  if (x === 0) {
    const column = drawStart(left, right);
    const row = y > 0 ? bottom : top - 1;
    box = [column, row, column + DOOR_TILES, row + 1];
  } else {
    const column = x > 0 ? right : left - 1;
    const row = drawStart(top, bottom);
    box = [column, row, column + 1, row + DOOR_TILES];
  }
  fill(tiles, box, TILES.doorway);
  return { side, ...tileCentre(walls, tilesIn(box)[1]) };
}

function scatterObstacles(tiles: number[], random: Random): void {
  let placed = 0;
  for (let attempt = 0; attempt < OBSTACLES.attempts && placed < OBSTACLES.maxCount; attempt++) {
    const width = nextItem(random, OBSTACLES.sizes);
    const height = nextItem(random, OBSTACLES.sizes);
    const left = DOOR_TILES + nextBelow(random, COLUMNS - width - 2 * DOOR_TILES);
    const top = DOOR_TILES + nextBelow(random, ROWS - height - 2 * DOOR_TILES);
    const around = tilesIn([
      left - DOOR_TILES,
      top - DOOR_TILES,
      left + width + DOOR_TILES,
      top + height + DOOR_TILES,
    ]);
    if (around.some((index) => tiles[index] !== TILES.floor)) continue;
    fill(tiles, [left, top, left + width, top + height], TILES.block);
    placed++;
  }
}
