// AssemblyScript, compiled by the build: the loop of `Spots.listOpen`, which runs over every body.
// In TypeScript, packing the siege scene at a million takes a fifth as long again.

/** As in swarm/kernel.ts. It is a constant so that each address is a fixed offset in a load. */
const BLOCK_ROWS: usize = 4096;
/** As in spots.ts, after a block's bins at address 0. */
const OFFSETS_AT: usize = BLOCK_ROWS * sizeof<u32>();
const CLOSED_AT: usize = OFFSETS_AT + BLOCK_ROWS * sizeof<u16>();

export function listOpen(length: i32): u32 {
  let count: u32 = 0;
  for (let offset = length - 1; offset >= 0; offset--) {
    // Four at a time while they are closed, as nearly all are in every large scene.
    while (
      offset > 3 &&
      isClosed(offset) & isClosed(offset - 1) & isClosed(offset - 2) & isClosed(offset - 3)
    )
      offset -= 4;
    if (!isClosed(offset)) store<u16>(count++ * sizeof<u16>(), offset, OFFSETS_AT);
  }
  return count;
}

function isClosed(offset: i32): u32 {
  return load<u8>(load<u32>(offset * sizeof<u32>()), CLOSED_AT);
}
