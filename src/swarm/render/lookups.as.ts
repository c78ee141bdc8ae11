// The twin of the loops in lookups.ts, which says what each loop does. A block's bins are at BINS_AT.

import { integersOf } from '../kernel/lanes.as';
import { BINS_AT, KIND_BITS, KIND_MASK, LIST_AT, ROWS_PER_WORD, STEPS_AT, WORD_BYTES } from './memory';

function cellAt(cells: usize, bin: u32): usize {
  return cells + (bin >> KIND_BITS) * sizeof<u16>();
}

/** The bins after `length`, up to a multiple of ROWS_PER_WORD, must be closed. Writes offsets to LIST_AT. */
export function listOpen(length: i32, closed: usize, kinds: i32): i32 {
  const wanted = i32x4.splat(kinds);
  const kindMasks = i32x4.splat(KIND_MASK);
  const ones = f32x4.splat(1);
  const zeros = i32x4.splat(0);
  let count = 0;
  for (let first = (length - 1) & -ROWS_PER_WORD; first >= 0; first -= ROWS_PER_WORD) {
    let marks = 0;
    for (let lane = 0; lane < ROWS_PER_WORD; lane += 4) {
      const at = (first + lane) * WORD_BYTES;
      let shut = v128.load32_zero(cellAt(closed, load<u32>(at, BINS_AT)));
      shut = v128.load32_lane(cellAt(closed, load<u32>(at, BINS_AT + 4)), shut, 1);
      shut = v128.load32_lane(cellAt(closed, load<u32>(at, BINS_AT + 8)), shut, 2);
      shut = v128.load32_lane(cellAt(closed, load<u32>(at, BINS_AT + 12)), shut, 3);
      // A vector cannot shift each lane by its own amount, so the kind is added to the exponent of 1.
      const bits = integersOf(i32x4.add(ones, i32x4.shl(v128.and(v128.load(at, BINS_AT), kindMasks), 23)));
      marks |= i32x4.bitmask(i32x4.gt_s(v128.andnot(v128.and(bits, wanted), shut), zeros)) << lane;
    }
    while (marks !== 0) {
      const last = ROWS_PER_WORD - 1 - clz(marks);
      store<i32>(count++ * WORD_BYTES, first + last, LIST_AT);
      marks ^= 1 << last;
    }
  }
  return count;
}

/** The bins after `length`, up to a multiple of four, must be those of a full cell. */
export function addBodies(length: i32, cells: usize): void {
  for (let at = 0; at < length * WORD_BYTES; at += 4 * WORD_BYTES) {
    // All four bins are read first. Otherwise each read would wait for the store before it.
    const first = load<u32>(at, BINS_AT);
    const second = load<u32>(at, BINS_AT + 4);
    const third = load<u32>(at, BINS_AT + 8);
    const fourth = load<u32>(at, BINS_AT + 12);
    inline.always(addBody(first, cells));
    inline.always(addBody(second, cells));
    inline.always(addBody(third, cells));
    inline.always(addBody(fourth, cells));
  }
}

function addBody(bin: u32, cells: usize): void {
  const at = cellAt(cells, bin);
  const before = <u32>load<u16>(at);
  const after = before + load<u32>((bin & KIND_MASK) * WORD_BYTES, STEPS_AT);
  const takesOver = (before - (before ^ after)) >> (32 - KIND_BITS);
  // A body that does not fit is written to the idle list, because a branch would be mispredicted.
  store<u16>(select<usize>(at, LIST_AT, after <= 0xffff), after ^ ((after ^ bin) & takesOver));
}

/** Writes up to three texels past the end. */
export function paint(cells: usize, length: usize, palette: usize, texels: usize): void {
  for (const end = cells + length * sizeof<u16>(); cells < end; cells += 8, texels += sizeof<v128>()) {
    let four = v128.load32_zero(palette + <usize>load<u16>(cells) * WORD_BYTES);
    four = v128.load32_lane(palette + <usize>load<u16>(cells, 2) * WORD_BYTES, four, 1);
    four = v128.load32_lane(palette + <usize>load<u16>(cells, 4) * WORD_BYTES, four, 2);
    v128.store(texels, v128.load32_lane(palette + <usize>load<u16>(cells, 6) * WORD_BYTES, four, 3));
  }
}
