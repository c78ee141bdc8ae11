// The tiles of the one band that is being sorted. A tile admits bodies while it has room, and counts them in
// its cells. Only a tile that holds a body gets any memory, so the space between two crowds costs little.

import { integersOf, loadPoints, xsOf, ysOf } from '../kernel/lanes.as';
import { allocate, columnBytes } from '../movement/scratch.as';
import { TILE_FILL, TILE_RADII } from './constants';
import { markEscaping } from './moves.as';
import { advance, recordAt, sizeAt } from './records.as';
import { bandWidth, SizeClass } from './size-classes.as';

/** A tile is crossed by this many strips, and has this many cells in each strip. Both are powers of two. */
export const TILE_STRIPS = 8;
export const STRIP_CELLS = 32;

const STRIP_BYTES: usize = <usize>STRIP_CELLS * sizeof<u32>();
const CELLS_BYTES: usize = <usize>TILE_STRIPS * STRIP_BYTES;
/**
 * A tile's memory holds a cursor for each cell, and then the room that is left, as a sum of squared radii.
 */
const TILE_BYTES: usize = CELLS_BYTES + sizeof<v128>();
const WORD_BITS: usize = 64;

/** For each column of the band, the address of the tile's memory, or 0 if the tile is not open. */
let tileAddresses: usize = 0;
/** One bit for each open tile, and the range of columns that have such bits. */
let openBits: usize = 0;
let firstOpen: usize = 0;
let lastOpen: usize = 0;
/** The addresses of the band's tiles from left to right, once the band is closed. */
let orderedTiles: usize = 0;
let orderedEnd: usize = 0;
let tiles: usize = 0;
let freeTile: usize = 0;

export function allocateTiles(): void {
  tileAddresses = allocate(<usize>bandWidth * sizeof<u32>());
  openBits = allocate(<usize>bandWidth / 8);
  const mostTiles = min(<usize>bandWidth, columnBytes / sizeof<f32>());
  orderedTiles = allocate(mostTiles * sizeof<u32>());
  tiles = allocate(mostTiles * TILE_BYTES);
}

export function resetTiles(): void {
  memory.fill(tileAddresses, 0, orderedTiles - tileAddresses);
  openNoTiles();
}

/**
 * Admits a run of slots. For each slot, this writes the address of the body's cell to `cells`, or 0 if the
 * body's tile has no room.
 */
export function admit(sizeClass: SizeClass, start: usize, end: usize, cells: usize): void {
  numberCells(sizeClass, start, end, cells);
  for (let slot = start, at = cells; slot < end; slot += sizeof<f32>(), at += sizeof<u32>()) {
    const cellByte = load<usize>(at) * sizeof<u32>();
    const column = cellByte / CELLS_BYTES;
    let tile = load<usize>(tileAddresses + column * sizeof<u32>());
    if (tile === 0) tile = openTile(sizeClass, column);
    const room = load<f32>(tile, CELLS_BYTES) - load<f32>(sizeAt(slot), sizeof<f32>());
    if (room < 0) {
      markEscaping(slot);
      store<usize>(at, 0);
      continue;
    }
    store<f32>(tile, room, CELLS_BYTES);
    const cell = tile + (cellByte % CELLS_BYTES);
    store<usize>(at, cell);
    advance(cell);
  }
}

/** Call this after a band's last `admit`. The band's tiles last until the next band's first `admit`. */
export function closeBand(): void {
  orderedEnd = orderedTiles;
  for (let word = firstOpen / WORD_BITS; word <= lastOpen / WORD_BITS; word++) {
    for (let bits = load<u64>(openBits + word * sizeof<u64>()); bits !== 0; bits &= bits - 1) {
      const address = tileAddresses + (word * WORD_BITS + <usize>ctz(bits)) * sizeof<u32>();
      store<usize>(orderedEnd, load<usize>(address));
      orderedEnd += sizeof<u32>();
      store<usize>(address, 0);
    }
    store<u64>(openBits + word * sizeof<u64>(), 0);
  }
  openNoTiles();
}

/** Turns the counts of one strip's cells into offsets from `start` on, and returns the strip's end. */
export function placeCells(line: i32, start: usize): usize {
  const zeros = i32x4.splat(0);
  let total = i32x4.splat(<i32>start);
  for (let entry = orderedTiles; entry < orderedEnd; entry += sizeof<u32>()) {
    const strip = load<usize>(entry) + <usize>line * STRIP_BYTES;
    for (let at = strip; at < strip + STRIP_BYTES; at += sizeof<v128>()) {
      const counts = v128.load(at);
      const pairs = i32x4.add(counts, i32x4.shuffle(zeros, counts, 3, 4, 5, 6));
      const sums = i32x4.add(pairs, i32x4.shuffle(zeros, pairs, 2, 3, 4, 5));
      v128.store(at, i32x4.add(total, i32x4.sub(sums, counts)));
      total = i32x4.add(total, i32x4.shuffle(sums, sums, 3, 3, 3, 3));
    }
  }
  return <usize>i32x4.extract_lane(total, 0);
}

function openNoTiles(): void {
  freeTile = tiles;
  firstOpen = <usize>bandWidth;
  lastOpen = 0;
}

/** Cells are numbered tile by tile from the band's left end, and strip by strip within a tile. */
function numberCells(sizeClass: SizeClass, start: usize, end: usize, cells: usize): void {
  const tilesPerUnit = f32x4.splat(sizeClass.tilesPerUnit);
  const stripCells = f32x4.splat(<f32>STRIP_CELLS);
  const tileStrips = f32x4.splat(<f32>TILE_STRIPS);
  const leftCells = f32x4.splat(<f32>(sizeClass.left * STRIP_CELLS));
  for (let slot = start; slot < end; slot += sizeof<v128>()) {
    const early = loadPoints(recordAt(slot), recordAt(slot + 4));
    const late = loadPoints(recordAt(slot + 8), recordAt(slot + 12));
    const tilesX = f32x4.mul(xsOf(early, late), tilesPerUnit);
    const tilesY = f32x4.mul(ysOf(early, late), tilesPerUnit);
    const inBand = integersOf(f32x4.sub(f32x4.floor(f32x4.mul(tilesX, stripCells)), leftCells));
    const strip = f32x4.floor(f32x4.mul(tilesY, tileStrips));
    const line = integersOf(f32x4.sub(strip, f32x4.mul(f32x4.floor(tilesY), tileStrips)));
    const inStrip = v128.and(inBand, i32x4.splat(STRIP_CELLS - 1));
    const beforeTile = i32x4.shl(i32x4.sub(inBand, inStrip), ctz(TILE_STRIPS));
    const beforeStrip = i32x4.shl(line, ctz(STRIP_CELLS));
    v128.store(cells + slot - start, i32x4.add(i32x4.add(beforeTile, beforeStrip), inStrip));
  }
}

function openTile(sizeClass: SizeClass, column: usize): usize {
  const tile = freeTile;
  const side = sizeClass.largestRadius * <f32>TILE_RADII;
  const word = openBits + (column / WORD_BITS) * sizeof<u64>();
  freeTile += TILE_BYTES;
  firstOpen = min(firstOpen, column);
  lastOpen = max(lastOpen, column);
  for (let byte: usize = 0; byte < CELLS_BYTES; byte += sizeof<v128>())
    v128.store(tile + byte, i32x4.splat(0));
  store<f32>(tile, side * side * <f32>(TILE_FILL / Math.PI), CELLS_BYTES);
  store<usize>(tileAddresses + column * sizeof<u32>(), tile);
  store<u64>(word, load<u64>(word) | ((<u64>1) << (<u64>(column % WORD_BITS))));
  return tile;
}
