// The SIMD twin of steering.ts. It does the same operations in the same order, on four rows at a time.

import { radiusColumn, stepLengthColumn, xColumn, yColumn } from '../kernel/bodies.as';
import { squaredLength } from '../kernel/lanes.as';
import { allocate, columnBytes } from './scratch.as';

/**
 * Rows are steered in blocks of this many bytes of a column, so that their steps stay in the nearest cache.
 */
export const STEER_BYTES: usize = 2048;
const TARGET_BYTES: usize = 3 * sizeof<f32>();

/** The results of `steer`, from the block's first row on. */
export let stepsX: usize = 0;
export let stepsY: usize = 0;

let targetsAt: usize = 0;
let targetsEnd: usize = 0;
let standoffShare: f32 = 0;
let headingXColumn: usize = 0;
let headingYColumn: usize = 0;

/** Both addresses are 0 in a swarm that has no headings. */
export function setHeadingColumns(x: usize, y: usize): void {
  headingXColumn = x;
  headingYColumn = y;
}

/** Returns the address to which the caller must write each target's x, y and radius. */
export function planSteering(targets: usize, standoff: f32): usize {
  targetsAt = allocate(targets * TARGET_BYTES);
  targetsEnd = targetsAt + targets * TARGET_BYTES;
  standoffShare = standoff;
  stepsX = allocate(STEER_BYTES);
  stepsY = allocate(STEER_BYTES);
  return targetsAt;
}

/** Works out the steps of one block. `start` and `end` are offsets in a column. */
export function steer(start: usize, end: usize): void {
  const zeros = f32x4.splat(0);
  for (let byte = start; byte < end; byte += sizeof<v128>()) {
    const x = v128.load(xColumn + byte);
    const y = v128.load(yColumn + byte);
    const radius = v128.load(radiusColumn + byte);
    const stepLength = v128.load(stepLengthColumn + byte);
    let offsetX = zeros;
    let offsetY = zeros;
    let touchDistance = zeros;
    let leastSquared = f32x4.splat(Infinity);
    for (let target = targetsAt; target < targetsEnd; target += TARGET_BYTES) {
      const towardX = f32x4.sub(v128.load32_splat(target), x);
      const towardY = f32x4.sub(v128.load32_splat(target, 4), y);
      const squared = squaredLength(towardX, towardY);
      const isNearer = f32x4.lt(squared, leastSquared);
      offsetX = v128.bitselect(towardX, offsetX, isNearer);
      offsetY = v128.bitselect(towardY, offsetY, isNearer);
      touchDistance = v128.bitselect(
        f32x4.add(radius, v128.load32_splat(target, 8)),
        touchDistance,
        isNearer,
      );
      leastSquared = f32x4.pmin(leastSquared, squared);
    }
    let standoff = f32x4.mul(touchDistance, f32x4.splat(standoffShare));
    if (headingXColumn !== 0) {
      const headingX = v128.load(headingXColumn + byte);
      const headingY = v128.load(headingYColumn + byte);
      const squared = squaredLength(headingX, headingY);
      const hasHeading = v128.and(f32x4.gt(squared, zeros), f32x4.lt(squared, f32x4.splat(Infinity)));
      offsetX = v128.bitselect(f32x4.mul(headingX, stepLength), offsetX, hasHeading);
      offsetY = v128.bitselect(f32x4.mul(headingY, stepLength), offsetY, hasHeading);
      standoff = v128.andnot(standoff, hasHeading);
    }
    const distance = f32x4.sqrt(squaredLength(offsetX, offsetY));
    const advance = f32x4.pmax(f32x4.pmin(f32x4.sub(distance, standoff), stepLength), f32x4.neg(stepLength));
    const share = v128.and(f32x4.div(advance, distance), f32x4.gt(distance, zeros));
    v128.store(stepsX + byte - start, f32x4.mul(offsetX, share));
    v128.store(stepsY + byte - start, f32x4.mul(offsetY, share));
  }
}

/** Moves every body by its step, through any other bodies. */
export function walk(): void {
  for (let start: usize = 0; start < columnBytes; start += STEER_BYTES) {
    const end = min(start + STEER_BYTES, columnBytes);
    steer(start, end);
    for (let byte = start; byte < end; byte += sizeof<v128>()) {
      v128.store(xColumn + byte, f32x4.add(v128.load(xColumn + byte), v128.load(stepsX + byte - start)));
      v128.store(yColumn + byte, f32x4.add(v128.load(yColumn + byte), v128.load(stepsY + byte - start)));
    }
  }
}
