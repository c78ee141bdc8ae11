// AssemblyScript, compiled by the build: the loop of `BinCounts.add`, which runs over every body.
// In TypeScript, packing the scene named `whole` at a million takes a quarter as long again.

/** As in swarm/kernel.ts. It is a constant so that each address is a fixed offset in a load. */
const BLOCK_ROWS: usize = 4096;
/** As in bin-counts.ts, after a block's bins at address 0. */
const COUNTS_AT: usize = BLOCK_ROWS * sizeof<u32>();
const FULL: u32 = 255;

export function add(length: usize): void {
  for (let at: usize = 0, end = length * sizeof<u32>(); at < end; at += sizeof<u32>()) {
    const bin = load<u32>(at);
    const count = countOf(bin);
    if (count !== FULL && countOf(bin ^ 1) !== FULL) store<u8>(bin, count + 1, COUNTS_AT);
  }
}

function countOf(bin: u32): u32 {
  return load<u8>(bin, COUNTS_AT);
}
