import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBelow, nextBetween, nextFraction } from '../../../src/engine/math/random.ts';
import { Camera } from '../../../src/engine/render/camera.ts';
import { binCountOf } from '../../../src/swarm/kernel/binning.ts';
import { BLOCK_ROWS } from '../../../src/swarm/kernel/memory.ts';
import { Coverage } from '../../../src/swarm/render/coverage.ts';
import { extentOf, reachOf } from '../../../src/swarm/render/silhouette.ts';
import { Spots } from '../../../src/swarm/render/spots.ts';
import { SILHOUETTES } from '../../support/silhouettes.ts';

function look({ coverage, spots }, { width, height, scale, motionReach }) {
  const camera = Object.assign(new Camera(), { pixelWidth: width, pixelHeight: height });
  camera.lookAt(0, 0, width / 2 / scale);
  coverage.reset(camera);
  spots.reset(camera, motionReach);
  return camera;
}

function isOpen(spots, bin) {
  return spots.listOpen({ ofRow: [bin], length: 1 }, 0, []) === 1;
}

function createScreen(silhouettes = SILHOUETTES) {
  const coverage = new Coverage(silhouettes);
  return { coverage, spots: new Spots(coverage, silhouettes.map(extentOf)) };
}

test('the rows on open spots are listed newest first, for a block of any length', () => {
  const screen = createScreen();
  const { spots } = screen;
  look(screen, { width: 200, height: 120, scale: 1, motionReach: 0 });
  const offGrid = binCountOf(spots.grid);
  const lengths = fc.oneof(fc.nat(9), fc.constant(BLOCK_ROWS), fc.nat(BLOCK_ROWS));
  fc.assert(
    fc.property(lengths, fc.constantFrom(0, 0.02, 0.5, 1), fc.string(), (length, openShare, seed) => {
      const random = createRandom(seed, 'bins');
      const bins = Uint32Array.from({ length: BLOCK_ROWS }, () =>
        nextFraction(random) < openShare ? nextBelow(random, offGrid) : offGrid,
      );
      const open = [...Array(length).keys()].filter((offset) => bins[offset] !== offGrid).reverse();
      const rows = new Uint32Array(BLOCK_ROWS);
      const count = spots.listOpen({ ofRow: bins, length }, 7000, rows);
      expect([...rows.subarray(0, count)]).toEqual(open.map((offset) => 7000 + offset));
    }),
  );
});

test.each([
  ['the smaller kind first', SILHOUETTES],
  ['the larger kind first', SILHOUETTES.toReversed()],
])(
  'with %s, a bin is closed only if all its bodies are hidden, and is if they are by a margin',
  (_, silhouettes) => {
    // All the views share one screen, to show that each reset starts from nothing.
    const screen = createScreen(silhouettes);
    const { coverage, spots } = screen;
    const extents = silhouettes.map(extentOf);
    const sides = fc.integer({ min: 40, max: 260 });
    const views = fc.record({
      width: sides,
      height: sides,
      scale: fc.double({ min: 0.6, max: 4, noNaN: true }),
      motionReach: fc.constantFrom(0, 1, 4, reachOf(extents)),
    });
    const counts = { closed: 0, open: 0 };
    fc.assert(
      fc.property(views, fc.string(), fc.nat(300), (view, seed, bodies) => {
        const { halfWidth, halfHeight } = look(screen, view);
        const random = createRandom(seed, 'bodies');
        for (let body = 0; body < bodies; body++) {
          const column =
            nextBetween(random, -halfWidth, halfWidth) * coverage.cellsPerUnit + coverage.centreX;
          const row = nextBetween(random, -halfHeight, halfHeight) * coverage.cellsPerUnit + coverage.centreY;
          coverage.claim(body % 2, column | 0, row | 0, new Float32Array(4), 0);
        }
        for (let hidden = 0; hidden < 1000; hidden++) spots.countHidden();
        spots.closeHidden();

        const { left, top, cellsPerUnit, columns } = spots.grid;
        const spot = 1 / cellsPerUnit;
        const wrong = [];
        for (let bin = 0; bin < binCountOf(spots.grid); bin++) {
          const x = left + (((bin >> 1) % columns) + 0.5) * spot;
          const y = top + (Math.floor((bin >> 1) / columns) + 0.5) * spot;
          const hides = ({ side, up, down }, more) =>
            coverage.hidesBox(
              x,
              y + (down - up) / 2,
              side + view.motionReach + more,
              (up + down) / 2 + view.motionReach + more,
            );
          const isClosed = !isOpen(spots, bin);
          const isOnScreen = Math.abs(x) < halfWidth && Math.abs(y) < halfHeight;
          // A kind that follows a larger one is closed by the larger kind's size, from its own top left
          // corner.
          const larger = bin & 1 ? Math.max(0, extents[0].side - extents[1].side) : 0;
          const margin = (larger > 0 ? 2 * larger + 2 * spot : 0) + 2 * spot;
          if (isClosed ? !hides(extents[bin & 1], 0.499 * spot) : hides(extents[bin & 1], margin))
            wrong.push(bin);
          if (isOnScreen) counts[isClosed ? 'closed' : 'open']++;
        }
        expect(wrong).toEqual([]);
      }),
      { numRuns: 60 },
    );
    expect(Math.min(counts.closed, counts.open)).toBeGreaterThan(3000);
  },
);

test('a canvas that grows by any one pixel can still be closed', () => {
  const screen = createScreen();
  const { coverage, spots } = screen;
  for (let width = 60; width < 140; width++) {
    look(screen, { width, height: 20, scale: 1, motionReach: 1 });
    for (let x = 0; x <= width; x += 4) coverage.claim(1, 64 + x / 2, 69, new Float32Array(4), 0);
    for (let hidden = 0; hidden < 1000; hidden++) spots.countHidden();
    spots.closeHidden();
    expect(isOpen(spots, binCountOf(spots.grid) >> 1)).toBe(false);
  }
});

test('a third kind, and a motion that outreaches the largest body, are refused', () => {
  expect(() => createScreen([...SILHOUETTES, SILHOUETTES[0]])).toThrow('2 kinds of body, and not 3');
  const view = { width: 200, height: 120, scale: 1, motionReach: 24 };
  expect(() => look(createScreen(), view)).toThrow('reach of 24');
});
