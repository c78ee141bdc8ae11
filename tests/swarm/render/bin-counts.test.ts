import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createRandom, nextBelow } from '../../../src/engine/math/random.ts';
import { BLOCK_ROWS } from '../../../src/swarm/kernel.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['with', WebAssembly],
  ['without', undefined],
])('%s WebAssembly, each bin counts its bodies until either kind of its cell has 255', async (_, global) => {
  vi.stubGlobal('WebAssembly', global);
  vi.resetModules();
  const { BinCounts } = await import('../../../src/swarm/render/bin-counts.ts');
  // One for every size, since each must begin from nothing.
  const counts = new BinCounts();
  const cells = fc.constantFrom(1, 6, 40, 50_000);
  const blocks = fc.array(fc.oneof(fc.nat(9), fc.constant(BLOCK_ROWS)), { maxLength: 4 });
  let fullCells = 0;
  fc.assert(
    fc.property(cells, blocks, fc.string(), (cells, lengths, seed) => {
      const random = createRandom(seed, 'bins');
      const offGrid = 2 * cells;
      const expected = new Uint8Array(offGrid);
      counts.clear(offGrid);
      for (const length of lengths) {
        const bins = Uint32Array.from({ length: BLOCK_ROWS }, () => nextBelow(random, offGrid + 1));
        counts.add(bins, length);
        for (const bin of bins.subarray(0, length).filter((bin) => bin !== offGrid)) {
          const cell = bin - (bin % 2);
          if (Math.max(expected[cell], expected[cell + 1]) < 255) expected[bin]++;
        }
      }
      expect(Buffer.from(counts.bytes).equals(expected)).toBe(true);
      if (expected.includes(255)) fullCells++;
    }),
  );
  expect(fullCells).toBeGreaterThan(5);
});
