import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBelow, nextFraction } from '../../../src/engine/math/random.ts';
import { Camera } from '../../../src/engine/render/camera.ts';
import { BLOCK_ROWS } from '../../../src/swarm/kernel.ts';
import { Spots } from '../../../src/swarm/render/spots.ts';
import { binsOf } from '../../../src/swarm/scalar-kernel.ts';

test('it lists the rows on open spots, the last first, for a block of any length', () => {
  const spots = new Spots();
  spots.reset(
    Object.assign(new Camera(), { halfWidth: 100, halfHeight: 60 }),
    { cellsPerUnit: 0.5 },
    [15, 22],
  );
  const offGrid = binsOf(spots.grid);
  const lengths = fc.oneof(fc.nat(9), fc.constant(BLOCK_ROWS), fc.nat(BLOCK_ROWS));
  fc.assert(
    fc.property(lengths, fc.constantFrom(0, 0.02, 0.5, 1), fc.string(), (length, openShare, seed) => {
      const random = createRandom(seed, 'bins');
      const bins = Uint32Array.from({ length: BLOCK_ROWS }, () =>
        nextFraction(random) < openShare ? nextBelow(random, offGrid) : offGrid,
      );
      const open = [...Array(length).keys()].filter((offset) => bins[offset] !== offGrid).reverse();
      const count = spots.listOpen(bins, length);
      expect([...spots.openOffsets.subarray(0, count)]).toEqual(open);
    }),
  );
});
