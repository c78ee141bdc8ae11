// The first of two counting sorts. It files each chunk of rows by band, and keeps a band's bodies oldest
// first. A band then has one run of slots in each chunk, and the band as a whole is small enough to sort in
// the cache.

import { radiusColumn, serialColumn, xColumn, yColumn } from '../kernel/bodies.as';
import { earlyPoints, integersOf, latePoints, storePoints } from '../kernel/lanes.as';
import { JITTER_FACTOR_X, JITTER_FACTOR_Y } from '../kernel/memory';
import { allocate, columnBytes } from '../movement/scratch.as';
import { STEER_BYTES, steer, stepsX, stepsY } from '../movement/steering.as';
import { MAX_TILES } from './constants';
import { advance, CHUNK_BYTES, RECORD_FLOATS, recordAt, rowSlots, SIZE_FLOATS, sizeAt } from './records.as';
import { jitterOf } from './serials.as';
import { bandCount, classCount, shiftX, shiftY, sizeClassAt } from './size-classes.as';
import { outerRadiiAt } from './skin.as';

export let chunkCount: usize = 0;

/**
 * Each chunk has a cursor for each band. One more cursor in front holds the chunk's first slot. One more
 * cursor behind takes the rows that are not solid, whose steps stay as they are.
 */
let cursors: usize = 0;
let chunkCursorBytes: usize = 0;

export function allocateBands(): void {
  chunkCount = (columnBytes + CHUNK_BYTES - 1) / CHUNK_BYTES;
  chunkCursorBytes = <usize>(bandCount + 2) * sizeof<u32>();
  cursors = allocate(chunkCount * chunkCursorBytes);
}

/** The first slot of a band's run in one chunk. The run ends where the next band's run starts. */
export function runStart(chunk: usize, band: i32): usize {
  return load<usize>(cursorAt(chunk, band - 1));
}

export function fileInBands(): void {
  memory.fill(cursors, 0, chunkCount * chunkCursorBytes);
  for (let chunk: usize = 0; chunk < chunkCount; chunk++) {
    const start = chunk * CHUNK_BYTES;
    const end = min(start + CHUNK_BYTES, columnBytes);
    findCursors(chunk, start, end);
    for (let at = rowSlots + start, last = rowSlots + end; at < last; at += sizeof<u32>())
      advance(load<usize>(at));
    for (let band = -1, slot = start; band <= bandCount; band++) {
      const bytes = load<usize>(cursorAt(chunk, band));
      store<usize>(cursorAt(chunk, band), slot);
      slot += bytes;
    }
    // Filling brings the chunk's records into the cache in one stream. Scattered writes would wait for each
    // line.
    memory.fill(recordAt(start), 0, RECORD_FLOATS * (end - start));
    memory.fill(sizeAt(start), 0, SIZE_FLOATS * (end - start));
    for (let block = start; block < end; block += STEER_BYTES)
      fileBlock(block, min(block + STEER_BYTES, end));
  }
}

function cursorAt(chunk: usize, band: i32): usize {
  return cursors + chunk * chunkCursorBytes + <usize>(band + 1) * sizeof<u32>();
}

/** Until a row has its slot, `rowSlots` holds the address of the cursor of the row's band. */
function findCursors(chunk: usize, start: usize, end: usize): void {
  const zeros = f32x4.splat(0);
  const limits = f32x4.splat(<f32>MAX_TILES);
  for (let byte = start; byte < end; byte += sizeof<v128>()) {
    const radius = outerRadiiAt(byte);
    let tilesPerUnit = zeros;
    let bandAtOrigin = zeros;
    for (let index = 0; index < classCount; index++) {
      const sizeClass = sizeClassAt(index);
      const fits = f32x4.le(radius, f32x4.splat(sizeClass.largestRadius));
      const ownBandAtOrigin = f32x4.splat(<f32>(sizeClass.firstBand - sizeClass.top));
      tilesPerUnit = v128.bitselect(f32x4.splat(sizeClass.tilesPerUnit), tilesPerUnit, fits);
      bandAtOrigin = v128.bitselect(ownBandAtOrigin, bandAtOrigin, fits);
    }
    const tilesX = f32x4.mul(placesAlong(xColumn, byte, <i32>JITTER_FACTOR_X, shiftX), tilesPerUnit);
    const tilesY = f32x4.mul(placesAlong(yColumn, byte, <i32>JITTER_FACTOR_Y, shiftY), tilesPerUnit);
    // A removed row's NaN is not near, and a row beyond the table's length has no radius.
    const isNear = v128.and(f32x4.lt(f32x4.abs(tilesX), limits), f32x4.lt(f32x4.abs(tilesY), limits));
    const isSolid = v128.and(isNear, f32x4.gt(radius, zeros));
    const ownBand = integersOf(f32x4.add(f32x4.floor(tilesY), bandAtOrigin));
    const band = v128.bitselect(ownBand, i32x4.splat(bandCount), isSolid);
    v128.store(
      rowSlots + byte,
      i32x4.add(i32x4.splat(<i32>cursorAt(chunk, 0)), i32x4.shl(band, alignof<u32>())),
    );
  }
}

function fileBlock(start: usize, end: usize): void {
  steer(start, end);
  for (let at = rowSlots + start, last = rowSlots + end; at < last; at += sizeof<u32>())
    store<usize>(at, advance(load<usize>(at)));
  for (let byte = start; byte < end; byte += sizeof<v128>()) {
    const x = placesAlong(xColumn, byte, <i32>JITTER_FACTOR_X, shiftX);
    const y = placesAlong(yColumn, byte, <i32>JITTER_FACTOR_Y, shiftY);
    const stepX = v128.load(stepsX + byte - start);
    const stepY = v128.load(stepsY + byte - start);
    const outer = outerRadiiAt(byte);
    const squared = f32x4.mul(v128.load(radiusColumn + byte), v128.load(radiusColumn + byte));
    const slots = rowSlots + byte;
    fileTwoRows(slots, earlyPoints(x, y), earlyPoints(stepX, stepY), earlyPoints(outer, squared));
    fileTwoRows(slots + 8, latePoints(x, y), latePoints(stepX, stepY), latePoints(outer, squared));
  }
}

function fileTwoRows(slots: usize, places: v128, steps: v128, sizes: v128): void {
  const first = load<usize>(slots);
  const second = load<usize>(slots, 4);
  v128.store(recordAt(first), f32x4.shuffle(places, steps, 0, 1, 4, 5));
  v128.store(recordAt(second), f32x4.shuffle(places, steps, 2, 3, 6, 7));
  storePoints(sizeAt(first), sizeAt(second), sizes);
}

/**
 * A body's place is its position with its jitter and the tiles' shift, as `placesOf` in solid.ts gives it.
 */
function placesAlong(column: usize, byte: usize, jitterFactor: i32, shift: f32): v128 {
  const jitter = jitterOf(v128.load(serialColumn + byte), v128.load(radiusColumn + byte), jitterFactor);
  return f32x4.add(v128.load(column + byte), f32x4.add(jitter, f32x4.splat(shift)));
}
