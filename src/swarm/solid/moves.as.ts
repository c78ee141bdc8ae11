// Carries the moves from the records back to the table, and lets the bodies that found no room escape.

import { radiusColumn, serialColumn, xColumn, yColumn } from '../kernel/bodies.as';
import { loadPoints, xsOf, ysOf } from '../kernel/lanes.as';
import { allocate, columnBytes } from '../movement/scratch.as';
import { QUARTER_TURN } from './constants';
import { CHUNK_BYTES, RECORD_FLOATS, recordAt, rowSlots, STEP_OFFSET, stepAt } from './records.as';
import { escapeOf } from './serials.as';

let cachedRecords: usize = 0;

export function allocateMoves(): void {
  cachedRecords = allocate(RECORD_FLOATS * min(columnBytes, CHUNK_BYTES));
}

export function markEscaping(slot: usize): void {
  store<f32>(stepAt(slot), NaN);
}

export function applyMoves(): void {
  for (let start: usize = 0; start < columnBytes; start += CHUNK_BYTES)
    applyChunk(start, min(start + CHUNK_BYTES, columnBytes));
}

function applyChunk(start: usize, end: usize): void {
  // Copying reads the chunk's records in one stream. Scattered reads would wait for each cache line.
  memory.copy(cachedRecords, recordAt(start), RECORD_FLOATS * (end - start));
  const moves = cachedRecords + STEP_OFFSET - RECORD_FLOATS * start;
  for (let byte = start; byte < end; byte += sizeof<v128>()) {
    const early = loadTwoMoves(moves, rowSlots + byte);
    const late = loadTwoMoves(moves, rowSlots + byte + 2 * sizeof<u32>());
    let moveX = xsOf(early, late);
    let moveY = ysOf(early, late);
    const isEscaping = f32x4.ne(moveX, moveX);
    if (v128.any_true(isEscaping)) {
      const serial = v128.load(serialColumn + byte);
      const radius = v128.load(radiusColumn + byte);
      moveX = v128.bitselect(escapeOf(serial, radius, QUARTER_TURN), moveX, isEscaping);
      moveY = v128.bitselect(escapeOf(serial, radius, 0), moveY, isEscaping);
    }
    v128.store(xColumn + byte, f32x4.add(v128.load(xColumn + byte), moveX));
    v128.store(yColumn + byte, f32x4.add(v128.load(yColumn + byte), moveY));
  }
}

function loadTwoMoves(moves: usize, slots: usize): v128 {
  return loadPoints(
    moves + RECORD_FLOATS * load<usize>(slots),
    moves + RECORD_FLOATS * load<usize>(slots, 4),
  );
}
