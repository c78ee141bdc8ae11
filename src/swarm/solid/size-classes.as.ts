// Surveys the crowd, and divides its bodies into size classes, as `largestRadiiOf` in size-classes.ts does.
// Each class has a grid of its own, so one giant does not coarsen the grid of the small bodies.

import { xColumn, yColumn } from '../kernel/bodies.as';
import { greatestOf, leastOf } from '../kernel/lanes.as';
import { allocate, columnBytes } from '../movement/scratch.as';
import { MAX_TILES, TILE_RADII } from './constants';
import { outerRadiiAt } from './skin.as';

/** Each class halves the radius, and an f32 has fewer than this many powers of two. */
const MAX_CLASSES = 280;

@unmanaged
export class SizeClass {
  largestRadius: f32;
  tilesPerUnit: f32;
  /** A band is one line of tiles. The bands of all classes are numbered together. */
  firstBand: i32;
  bands: i32;
  /** The line of tiles of the first band, and the leftmost column of tiles, counted from the origin. */
  top: i32;
  left: i32;
}

export let classCount = 0;
export let bandCount = 0;
/** The most tiles that any band has. */
export let bandWidth = 0;

/** This is added to every position, so that the tiles lie somewhere else in each tick. */
export let shiftX: f32 = 0;
export let shiftY: f32 = 0;

let classesAt: usize = 0;

export function planSurvey(): void {
  classesAt = allocate(MAX_CLASSES * offsetof<SizeClass>());
}

/** The classes are in descending order of size. */
export function sizeClassAt(index: i32): SizeClass {
  return changetype<SizeClass>(classesAt + <usize>index * offsetof<SizeClass>());
}

/** The shift is given in tiles of the largest class. */
export function survey(tilesX: f32, tilesY: f32): void {
  let left = f32x4.splat(Infinity);
  let right = f32x4.neg(left);
  let top = left;
  let bottom = right;
  let smallest = left;
  let largest = f32x4.splat(0);
  // NaN is always the second operand, which `pmin` and `pmax` pass over.
  for (let byte: usize = 0; byte < columnBytes; byte += sizeof<v128>()) {
    const x = v128.load(xColumn + byte);
    const y = v128.load(yColumn + byte);
    const radius = livingRadiiAt(byte);
    left = f32x4.pmin(left, x);
    right = f32x4.pmax(right, x);
    top = f32x4.pmin(top, y);
    bottom = f32x4.pmax(bottom, y);
    smallest = f32x4.pmin(smallest, radius);
    largest = f32x4.pmax(largest, radius);
  }
  let radius = f32x4.extract_lane(greatestOf(largest), 0);
  shiftX = tilesX * (radius * <f32>TILE_RADII);
  shiftY = tilesY * (radius * <f32>TILE_RADII);
  classCount = 0;
  bandCount = 0;
  bandWidth = 0;
  while (radius > 0) {
    const sizeClass = sizeClassAt(classCount++);
    sizeClass.largestRadius = radius;
    sizeClass.tilesPerUnit = 1 / (radius * <f32>TILE_RADII);
    // One more tile on each side allows for the jitter.
    sizeClass.top = tileOf(leastOf(top), shiftY, sizeClass) - 1;
    sizeClass.left = tileOf(leastOf(left), shiftX, sizeClass) - 1;
    sizeClass.firstBand = bandCount;
    sizeClass.bands = tileOf(greatestOf(bottom), shiftY, sizeClass) + 2 - sizeClass.top;
    bandCount += sizeClass.bands;
    bandWidth = max(bandWidth, tileOf(greatestOf(right), shiftX, sizeClass) + 2 - sizeClass.left);
    radius = f32x4.extract_lane(leastOf(smallest), 0) <= radius / 2 ? largestRadiusUpTo(radius / 2) : 0;
  }
}

function largestRadiusUpTo(limit: f32): f32 {
  const limits = f32x4.splat(limit);
  let largest = f32x4.splat(0);
  for (let byte: usize = 0; byte < columnBytes; byte += sizeof<v128>()) {
    const radius = livingRadiiAt(byte);
    largest = f32x4.pmax(largest, v128.and(radius, f32x4.le(radius, limits)));
  }
  return f32x4.extract_lane(greatestOf(largest), 0);
}

/** The outer radii of four rows, with NaN for a row that is removed or beyond the table's length. */
function livingRadiiAt(byte: usize): v128 {
  const x = v128.load(xColumn + byte);
  const radius = outerRadiiAt(byte);
  return v128.or(radius, v128.or(f32x4.ne(x, x), f32x4.eq(radius, f32x4.splat(0))));
}

function tileOf(places: v128, shift: f32, sizeClass: SizeClass): i32 {
  const tile = floor((f32x4.extract_lane(places, 0) + shift) * sizeClass.tilesPerUnit);
  return <i32>min(max(tile, <f32>-MAX_TILES), <f32>MAX_TILES);
}
