// AssemblyScript, compiled by the build: the loops of spots.ts, which run over every body or every spot.
// With `listOpen` in TypeScript, packing the siege scene at a million takes a fifth as long again.

/** As in swarm/kernel.ts. It is a constant so that each address is a fixed offset in a load. */
const BLOCK_ROWS: usize = 4096;
/** As in spots.ts, after a block's bins at address 0. */
const OFFSETS_AT: usize = BLOCK_ROWS * sizeof<u32>();
const CLOSED_AT: usize = OFFSETS_AT + BLOCK_ROWS * sizeof<u16>();

export function listOpen(length: i32): u32 {
  let count: u32 = 0;
  let end = length;
  for (; end >= 8; end -= 8) {
    // Nearly all are closed in every large scene.
    if (areFourClosed(end - 4) & areFourClosed(end - 8)) continue;
    for (let offset = end - 1; offset >= end - 8; offset--) count = listIfOpen(offset, count);
  }
  for (let offset = end - 1; offset >= 0; offset--) count = listIfOpen(offset, count);
  return count;
}

/** Always writes, and keeps only what is open. On the rim of the siege scene a branch is unpredictable. */
function listIfOpen(offset: i32, count: u32): u32 {
  store<u16>(count * sizeof<u16>(), offset, OFFSETS_AT);
  return count + 1 - isClosed(load<u32>(offset * sizeof<u32>()));
}

/** Written out so that each address is a fixed offset from one. */
function areFourClosed(first: i32): u32 {
  const at = first * sizeof<u32>();
  const firstPair = isClosed(load<u32>(at)) & isClosed(load<u32>(at, 4));
  return firstPair & isClosed(load<u32>(at, 8)) & isClosed(load<u32>(at, 12));
}

function isClosed(bin: u32): u32 {
  return load<u8>(bin, CLOSED_AT);
}

/** Keeps a 1 in an image only where the bytes at the offsets `right`, `down` and their sum are 1 too. */
export function erode(image: usize, length: usize, right: usize, down: usize): void {
  for (let at = image, end = image + length; at < end; at += sizeof<v128>()) {
    const upper = v128.and(v128.load(at), v128.load(at + right));
    v128.store(at, v128.and(upper, v128.and(v128.load(at + down), v128.load(at + down + right))));
  }
}

/** Closes a kind's bin of each spot that is 1 in an image. A spot has two bins, and `columns` is a multiple of eight. */
export function closeWhere(image: usize, spotsPerLine: usize, columns: usize, rows: i32, kind: i32): void {
  let bins = CLOSED_AT;
  for (let row = 0; row < rows; row++, image += spotsPerLine) {
    for (let at = image, end = image + columns; at < end; at += 8, bins += sizeof<v128>())
      v128.store(bins, v128.or(v128.load(bins), i16x8.shl(v128.load8x8_u(at), 8 * kind)));
  }
}
