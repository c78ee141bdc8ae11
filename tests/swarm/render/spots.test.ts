import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBelow, nextBetween, nextFraction } from '../../../src/engine/math/random.ts';
import { Camera } from '../../../src/engine/render/camera.ts';
import { binCountOf } from '../../../src/swarm/kernel/binning.ts';
import { BLOCK_ROWS } from '../../../src/swarm/kernel/memory.ts';
import { Coverage } from '../../../src/swarm/render/coverage.ts';
import { extentOf } from '../../../src/swarm/render/silhouette.ts';
import { Spots } from '../../../src/swarm/render/spots.ts';
import { SIXTEEN_KINDS } from '../../support/crowds.ts';
import { SILHOUETTES, silhouetteOf } from '../../support/silhouettes.ts';

const MANY_SILHOUETTES = SIXTEEN_KINDS.map(({ radius }) => silhouetteOf(radius));
const ALL_KINDS = 0xffff;

function look({ coverage, spots, silhouettes }, { width, height, scale, motionReach }) {
  const camera = Object.assign(new Camera(), { pixelWidth: width, pixelHeight: height });
  camera.lookAt(0, 0, width / 2 / scale);
  coverage.reset(camera, silhouettes, motionReach);
  spots.reset(camera, motionReach);
  return camera;
}

function isOpen(spots, bin) {
  return spots.listOpen({ ofRow: [bin], length: 1 }, 0, ALL_KINDS, []) === 1;
}

function binAt({ grid: { left, top, cellsPerUnit, columns, kinds } }, x, y, kind) {
  return (
    (Math.floor((y - top) * cellsPerUnit) * columns + Math.floor((x - left) * cellsPerUnit)) * kinds + kind
  );
}

function createScreen(silhouettes = SILHOUETTES) {
  const coverage = new Coverage();
  return { coverage, spots: new Spots(coverage), silhouettes };
}

function closeHidden(spots) {
  for (let hidden = 0; hidden < 10_000; hidden++) spots.countHidden();
  spots.closeHidden();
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
        nextFraction(random) < openShare
          ? binAt(spots, nextBetween(random, -100, 100), nextBetween(random, -60, 60), nextBelow(random, 2))
          : offGrid,
      );
      const open = [...Array(length).keys()].filter((offset) => bins[offset] !== offGrid).reverse();
      const rows = new Uint32Array(BLOCK_ROWS);
      const count = spots.listOpen({ ofRow: bins, length }, 7000, ALL_KINDS, rows);
      expect([...rows.subarray(0, count)]).toEqual(open.map((offset) => 7000 + offset));
    }),
  );
});

test.each([
  ['the smaller kind first', SILHOUETTES],
  ['the larger kind first', SILHOUETTES.toReversed()],
  ['16 kinds from 2 to 100 units', MANY_SILHOUETTES],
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
      motionReach: fc.constantFrom(0, 1, 4, 23, 60),
    });
    const counts = { closed: 0, open: 0 };
    fc.assert(
      fc.property(views, fc.string(), fc.nat(300), (view, seed, bodies) => {
        const { halfWidth, halfHeight } = look(screen, view);
        const random = createRandom(seed, 'bodies');
        for (let body = 0; body < (bodies / silhouettes.length) * 2; body++) {
          const [x, y] = [halfWidth, halfHeight].map((half) => nextBetween(random, -half, half));
          coverage.claim(body % silhouettes.length, x, y, new Float32Array(4), 0);
        }
        closeHidden(spots);

        const { left, top, cellsPerUnit, columns, rows } = spots.grid;
        const spot = 1 / cellsPerUnit;
        const wrong = [];
        for (let sample = 0; sample < 6000; sample++) {
          // Half of the samples are on screen. The rest are anywhere on the grid, including its margin.
          const [column, row] = [
            [columns, halfWidth, left],
            [rows, halfHeight, top],
          ].map(([spotCount, half, edge]) =>
            sample % 2
              ? nextBelow(random, spotCount)
              : Math.floor((nextBetween(random, -half, half) - edge) / spot),
          );
          const [x, y] = [left + (column + 0.5) * spot, top + (row + 0.5) * spot];
          const kind = nextBelow(random, extents.length);
          const { side, up, down } = extents[kind];
          const hides = (more) =>
            coverage.hidesBox(
              x,
              y + (down - up) / 2,
              side + view.motionReach + more,
              (up + down) / 2 + view.motionReach + more,
            );
          const isClosed = !isOpen(spots, binAt(spots, x, y, kind));
          if (isClosed ? !hides(0.499 * spot) : hides(2 * spot)) wrong.push({ x, y, kind });
          if (Math.abs(x) < halfWidth && Math.abs(y) < halfHeight) counts[isClosed ? 'closed' : 'open']++;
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
    for (let x = 0; x <= width; x += 4) coverage.claim(1, x - width / 2, 0, new Float32Array(4), 0);
    closeHidden(spots);
    expect(isOpen(spots, binAt(spots, 0, 0, 0))).toBe(false);
  }
});

test('a full spot shuts out bodies of its own size, and still takes a body that would stick out', () => {
  const screen = createScreen(MANY_SILHOUETTES);
  const { spots } = screen;
  look(screen, { width: 200, height: 120, scale: 1, motionReach: 0 });
  const [crawler, brute, mite, giant] = [0, 1, 2, 3].map((kind) => binAt(spots, 0, 0, kind));
  let drawn = 0;
  for (; spots.admits(crawler); drawn++) spots.countDrawn(crawler);
  expect(drawn).toBe(16 + 8192);
  expect([mite, crawler, brute, giant].map((bin) => isOpen(spots, bin) && spots.admits(bin))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test('bodies that never share a spot count as solid, until some of them do', () => {
  const screen = createScreen();
  const { spots } = screen;
  look(screen, { width: 1280, height: 720, scale: 0.5, motionReach: 0 });
  const drawLattice = (lines) => {
    for (let body = 0; body < 100 * lines; body++)
      spots.countDrawn(binAt(spots, 21 * (body % 100) - 1050, 21 * Math.floor(body / 100) - 600, 0));
    return spots.mayOverlap;
  };
  expect([spots.mayOverlap, drawLattice(50), drawLattice(1)]).toEqual([true, false, true]);
});

test('a 17th kind is refused', () => {
  const screen = createScreen([...MANY_SILHOUETTES, SILHOUETTES[0]]);
  expect(() => look(screen, { width: 200, height: 120, scale: 1, motionReach: 0 })).toThrow(
    'A picture takes 1 to 16 kinds of body, but the list has 17.',
  );
});
