// The second counting sort. It sorts a band's admitted bodies into strips. A strip is a little taller than
// the largest body of its class, and holds its bodies from left to right.

import { loadPoints, xsOf, ysOf } from '../kernel/lanes.as';
import { allocate, columnBytes } from '../movement/scratch.as';
import { chunkCount, runStart } from './bands.as';
import { advance, recordAt, sizeAt, spareSlot } from './records.as';
import { bandCount, SizeClass } from './size-classes.as';
import { admit, closeBand, placeCells, TILE_STRIPS } from './tiles.as';

/**
 * Each strip is followed by at least this many bytes of NaN in the sorted columns, so a loop can read past
 * the strip's end.
 */
export const PADDING_BYTES: usize = 4 * sizeof<v128>();
const STRIP_OVERHEAD_BYTES: usize = PADDING_BYTES + sizeof<v128>();
const UNSORTED = u32.MAX_VALUE;

/** The admitted bodies of a strip, as offsets in the sorted columns. */
@unmanaged
export class Strip {
  start: usize;
  end: usize;
}

/** The admitted bodies, strip after strip. The bodies within one cell are in no particular order. */
export let sortedX: usize = 0;
export let sortedY: usize = 0;
export let sortedRadii: usize = 0;
export let sortedSlots: usize = 0;
let sortedBytes: usize = 0;
let strips: usize = 0;

/** For each body of the band that is being sorted, the address of the body's cell. */
let bodyCells: usize = 0;

export function allocateStrips(): void {
  const rows = columnBytes / sizeof<f32>();
  const stripCount = <usize>(bandCount * TILE_STRIPS);
  const paddedBytes = columnBytes + min(stripCount, rows) * STRIP_OVERHEAD_BYTES;
  sortedX = allocate(paddedBytes);
  sortedY = allocate(paddedBytes);
  sortedRadii = allocate(paddedBytes);
  sortedSlots = allocate(paddedBytes);
  strips = allocate(stripCount * offsetof<Strip>());
  bodyCells = allocate(columnBytes);
}

export function resetStrips(): void {
  for (let band = 0; band < bandCount; band++) stripAt(band * TILE_STRIPS).start = UNSORTED;
  sortedBytes = 0;
}

/**
 * `line` counts a class's strips from its top. A band is sorted only when one of its strips is first asked
 * for, so the band is still in the cache when its bodies are moved.
 */
export function sortedStrip(sizeClass: SizeClass, line: i32): Strip {
  const band = sizeClass.firstBand + line / TILE_STRIPS;
  if (stripAt(band * TILE_STRIPS).start === UNSORTED) sortBand(sizeClass, band);
  return stripAt(sizeClass.firstBand * TILE_STRIPS + line);
}

function stripAt(index: i32): Strip {
  return changetype<Strip>(strips + <usize>index * offsetof<Strip>());
}

function sortBand(sizeClass: SizeClass, band: i32): void {
  memory.fill(changetype<usize>(stripAt(band * TILE_STRIPS)), 0, TILE_STRIPS * offsetof<Strip>());
  let cells = bodyCells;
  for (let chunk: usize = 0; chunk < chunkCount; chunk++) {
    admit(sizeClass, runStart(chunk, band), runStart(chunk, band + 1), cells);
    cells += runStart(chunk, band + 1) - runStart(chunk, band);
  }
  if (cells === bodyCells) return;
  closeBand();
  for (let line = 0; line < TILE_STRIPS; line++) {
    const strip = stripAt(band * TILE_STRIPS + line);
    strip.start = sortedBytes;
    strip.end = placeCells(line, strip.start);
    if (strip.end > strip.start) sortedBytes = (strip.end + STRIP_OVERHEAD_BYTES) & ~(sizeof<v128>() - 1);
  }
  sortSlots(band);
  for (let line = 0; line < TILE_STRIPS; line++) copySorted(stripAt(band * TILE_STRIPS + line));
}

function sortSlots(band: i32): void {
  const slots = sortedSlots;
  for (let chunk: usize = 0, at = bodyCells; chunk < chunkCount; chunk++) {
    const end = runStart(chunk, band + 1);
    for (let slot = runStart(chunk, band); slot < end; slot += sizeof<f32>(), at += sizeof<u32>()) {
      const cell = load<usize>(at);
      if (cell !== 0) store<usize>(slots + advance(cell), slot);
    }
  }
}

/** Fills in the other sorted columns from a strip's slots. */
function copySorted(strip: Strip): void {
  const end = strip.end;
  if (strip.start === end) return;
  v128.store(sortedSlots + end, i32x4.splat(<i32>spareSlot()));
  for (let byte = strip.start; byte < end; byte += sizeof<v128>()) {
    const first = load<usize>(sortedSlots + byte);
    const second = load<usize>(sortedSlots + byte, 4);
    const third = load<usize>(sortedSlots + byte, 8);
    const fourth = load<usize>(sortedSlots + byte, 12);
    const early = loadPoints(recordAt(first), recordAt(second));
    const late = loadPoints(recordAt(third), recordAt(fourth));
    const radii = xsOf(loadPoints(sizeAt(first), sizeAt(second)), loadPoints(sizeAt(third), sizeAt(fourth)));
    v128.store(sortedX + byte, xsOf(early, late));
    v128.store(sortedY + byte, ysOf(early, late));
    v128.store(sortedRadii + byte, radii);
  }
  for (let byte = end; byte < end + PADDING_BYTES; byte += sizeof<v128>()) {
    v128.store(sortedX + byte, f32x4.splat(NaN));
    v128.store(sortedY + byte, f32x4.splat(NaN));
  }
}
