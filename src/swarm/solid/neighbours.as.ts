// Finds the bodies that may touch a group, which is four bodies that follow each other in a strip. The groups
// of a strip run from left to right, so a cursor in each nearby strip only ever moves forward.

import { greatestOf, leastOf } from '../kernel/lanes.as';
import { LANE_TABLE_AT, LANES } from '../kernel/memory';
import { allocate, columnBytes } from '../movement/scratch.as';
import { bandCount, classCount, SizeClass, sizeClassAt } from './size-classes.as';
import { PADDING_BYTES, sortedRadii, sortedStrip, sortedX, sortedY } from './strips.as';
import { STRIP_CELLS, TILE_STRIPS } from './tiles.as';

/** A nearby strip is read this many bytes at a time, which in an even crowd is all that a group needs. */
const WINDOW_BYTES = PADDING_BYTES;
/** The neighbours of further groups are listed until the list is this long. */
const BATCH_BYTES: usize = 4096;
/** Every reach grows by this factor, so that rounding loses no neighbour as far out as bodies are solid. */
const REACH_FACTOR: f32 = 1.04;

@unmanaged
class NearbyStrip {
  /** The bodies before this offset lie too far to the left for any group that is still to come. */
  cursor: usize;
  slack: f32;
}

/** For each group of a batch, the address of its list's end, and then its neighbours' sorted rows. */
export let neighbourList: usize = 0;
let nearbyStrips: usize = 0;
let nearbyEnd: usize = 0;
let ownSlack: f32 = 0;

export function allocateNeighbours(): void {
  neighbourList = allocate(BATCH_BYTES + columnBytes);
  nearbyStrips = allocate(<usize>(bandCount * TILE_STRIPS) * offsetof<NearbyStrip>());
}

/** Finds the strips of every class that come within reach of one strip. */
export function findNearbyStrips(ownClass: SizeClass, ownLine: i32): void {
  const height = 1 / (<f64>ownClass.tilesPerUnit * TILE_STRIPS);
  const top = <f64>(ownClass.top * TILE_STRIPS + ownLine) * height;
  ownSlack = slackOf(ownClass);
  nearbyEnd = nearbyStrips;
  for (let index = 0; index < classCount; index++) {
    const other = sizeClassAt(index);
    const reach = <f64>((ownClass.largestRadius + other.largestRadius) * REACH_FACTOR);
    const lastLine = lineAt(top + height + reach, other);
    for (let line = lineAt(top - reach, other); line <= lastLine; line++) {
      const strip = sortedStrip(other, line);
      if (strip.start === strip.end) continue;
      const nearby = changetype<NearbyStrip>(nearbyEnd);
      nearby.cursor = strip.start;
      nearby.slack = slackOf(other);
      nearbyEnd += offsetof<NearbyStrip>();
    }
  }
}

/** Lists the neighbours of the groups from `start` on, until the batch is full. Returns the list's end. */
export function listNeighbours(start: usize, end: usize): usize {
  let listEnd = neighbourList;
  for (let group = start; group < end && listEnd < neighbourList + BATCH_BYTES; group += sizeof<v128>()) {
    const header = listEnd;
    listEnd = listAround(group, header + sizeof<u32>());
    store<usize>(header, listEnd);
  }
  return listEnd;
}

/** Lists the bodies that overlap the box around a group, and returns the list's end. */
function listAround(group: usize, listStart: usize): usize {
  const xs = sortedX;
  const ys = sortedY;
  const radii = sortedRadii;
  const reach = f32x4.mul(v128.load(radii + group), f32x4.splat(REACH_FACTOR));
  const left = leastOf(f32x4.sub(v128.load(xs + group), reach));
  const top = leastOf(f32x4.sub(v128.load(ys + group), reach));
  const right = greatestOf(f32x4.add(v128.load(xs + group), reach));
  const bottom = greatestOf(f32x4.add(v128.load(ys + group), reach));
  const nextLeft = load<f32>(xs + group + sizeof<v128>()) - ownSlack;
  const fours = i32x4.splat(LANES);
  let listEnd = listStart;
  for (let at = nearbyStrips; at < nearbyEnd; at += offsetof<NearbyStrip>()) {
    const nearby = changetype<NearbyStrip>(at);
    const passedX = f32x4.splat(nextLeft - nearby.slack);
    const lastX = f32x4.extract_lane(right, 0) + nearby.slack;
    let cursor = nearby.cursor;
    let from = cursor;
    let rows = i32x4.splat(<i32>(from / sizeof<f32>()));
    // A window has a fixed length and no branch, because a mispredicted branch costs more than a spare
    // vector. The NaN after a strip's end fails every comparison.
    do {
      for (let byte: usize = 0; byte < WINDOW_BYTES; byte += sizeof<v128>()) {
        const x = v128.load(xs + from + byte);
        const y = v128.load(ys + from + byte);
        const beyondX = f32x4.pmax(f32x4.sub(left, x), f32x4.sub(x, right));
        const beyondY = f32x4.pmax(f32x4.sub(top, y), f32x4.sub(y, bottom));
        const mark = i32x4.bitmask(f32x4.le(f32x4.pmax(beyondX, beyondY), v128.load(radii + from + byte)));
        v128.store(listEnd, i32x4.add(rows, v128.load(<usize>mark * sizeof<v128>(), LANE_TABLE_AT)));
        listEnd += <usize>popcnt(mark) * sizeof<u32>();
        rows = i32x4.add(rows, fours);
        // A group seldom passes more than half a window, and a cursor that lags loses nothing.
        if (byte < WINDOW_BYTES / 2)
          cursor += <usize>popcnt(i32x4.bitmask(f32x4.lt(x, passedX))) * sizeof<f32>();
      }
      from += WINDOW_BYTES;
    } while (load<f32>(xs + from - sizeof<f32>()) <= lastX);
    nearby.cursor = cursor;
  }
  return listEnd;
}

/**
 * How far a body may reach to the left of any body before it in its strip, or to the right of any body after
 * it. That is the largest radius plus a cell's width, because the bodies within a cell are in no order.
 */
function slackOf(sizeClass: SizeClass): f32 {
  return (sizeClass.largestRadius + 1 / (sizeClass.tilesPerUnit * <f32>STRIP_CELLS)) * REACH_FACTOR;
}

function lineAt(y: f64, sizeClass: SizeClass): i32 {
  const line = floor(y * sizeClass.tilesPerUnit * TILE_STRIPS) - sizeClass.top * TILE_STRIPS;
  return <i32>min(max(line, 0), sizeClass.bands * TILE_STRIPS - 1);
}
