import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBelow } from '../../../src/engine/math/random.ts';
import { BLOCK_ROWS } from '../../../src/swarm/kernel/memory.ts';
import { Workspace } from '../../../src/swarm/kernel/workspace.ts';
import { Lookups } from '../../../src/swarm/render/lookups.ts';
import { GRID_AT } from '../../../src/swarm/render/memory.ts';
import moduleBytes from '../../../src/swarm/render/module.as.ts?wasm';

const MAX_CELLS = 1000;
const TWINS = [moduleBytes, null].map((bytes) => {
  const workspace = new Workspace(bytes);
  const buffer = workspace.grow(GRID_AT + 400_000);
  const lookups = new Lookups(workspace.simd);
  lookups.moveTo(buffer);
  return { lookups, buffer, isSimd: workspace.simd !== null };
});

test('the SIMD loops and their scalar references give the same results', () => {
  expect(TWINS.map(({ isSimd }) => isSimd)).toEqual([true, false]);
  const lengths = fc.oneof(fc.nat(40), fc.constant(BLOCK_ROWS), fc.nat(BLOCK_ROWS));
  const cellCounts = fc.integer({ min: 1, max: MAX_CELLS });
  fc.assert(
    fc.property(fc.string(), lengths, cellCounts, fc.nat(0xffff), (seed, length, cellCount, kinds) => {
      const [fast, reference] = TWINS.map(({ lookups, buffer }) => {
        const random = createRandom(seed, 'lookups');
        const below = (limit) => () => nextBelow(random, limit);
        const bins = { ofRow: new Uint32Array(BLOCK_ROWS).map(below(16 * cellCount + 1)), length };
        const cells = new Uint16Array(buffer, GRID_AT, cellCount + 1);
        cells.set(cells.map(below(0x1_0000)).fill(0xffff, cellCount));
        const rows = new Uint32Array(BLOCK_ROWS);
        const count = lookups.listOpen(bins, 70, cells, kinds, rows);

        cells.fill(0, 0, cellCount >> 1);
        lookups.setWeights(Array.from({ length: 16 }, (_, kind) => below(1 << (kind % 13))()));
        lookups.addBodies(bins, cells);

        const palette = new Uint32Array(buffer, GRID_AT + 10_000, 0x1_0000);
        palette.set(palette.map((_, value) => value * 31));
        const texels = new Uint32Array(buffer, GRID_AT + 300_000, cells.length + 3);
        lookups.paint(cells, palette, texels);
        return [rows.subarray(0, count), cells.subarray(0, -1), texels.subarray(0, cellCount)].map(String);
      });
      expect(fast).toEqual(reference);
    }),
  );
});
