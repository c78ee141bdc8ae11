// One tick of solid bodies, on SIMD. solid.ts is the scalar reference, and describes the rules. This version
// sorts the bodies so that neighbours lie side by side in memory:
//
//   1. size-classes.as.ts gives each class of sizes a grid of tiles. A line of tiles is a band.
//   2. bands.as.ts files each body under its band, in a record (records.as.ts).
//   3. tiles.as.ts admits a band's bodies to their tiles, and strips.as.ts sorts them into thin strips.
//   4. neighbours.as.ts lists the bodies near each group of four, and overlaps.as.ts works out their moves.
//   5. moves.as.ts carries the moves back to the table.

import { allocateBands, fileInBands } from './bands.as';
import { allocateMoves, applyMoves } from './moves.as';
import { allocateNeighbours, findNearbyStrips, listNeighbours, neighbourList } from './neighbours.as';
import { moveGroup } from './overlaps.as';
import { allocateRecords } from './records.as';
import { classCount, SizeClass, sizeClassAt } from './size-classes.as';
import { allocateStrips, resetStrips, sortedStrip } from './strips.as';
import { allocateTiles, resetTiles, TILE_STRIPS } from './tiles.as';

/** Call this after the survey. */
export function planSolids(): void {
  allocateRecords();
  allocateBands();
  allocateTiles();
  allocateStrips();
  allocateNeighbours();
  allocateMoves();
}

export function moveSolids(): void {
  fileInBands();
  resetTiles();
  resetStrips();
  for (let index = 0; index < classCount; index++) {
    const sizeClass = sizeClassAt(index);
    for (let line = 0; line < sizeClass.bands * TILE_STRIPS; line++) moveStrip(sizeClass, line);
  }
  applyMoves();
}

/**
 * Neighbours are listed for a batch of groups first. Otherwise each group's moves would wait for its list.
 */
function moveStrip(sizeClass: SizeClass, line: i32): void {
  const strip = sortedStrip(sizeClass, line);
  if (strip.start === strip.end) return;
  findNearbyStrips(sizeClass, line);
  for (let group = strip.start; group < strip.end; ) {
    const listEnd = listNeighbours(group, strip.end);
    for (let header = neighbourList; header < listEnd; header = load<usize>(header), group += sizeof<v128>())
      moveGroup(group, header + sizeof<u32>(), load<usize>(header));
  }
}
