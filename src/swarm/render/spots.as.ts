// AssemblyScript, compiled by the build: the loop of `Spots.listOpen`, which runs over every body.
// In TypeScript, packing the siege scene at a million takes a fifth as long again.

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
