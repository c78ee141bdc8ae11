import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBelow, nextBetween } from '../../../src/engine/math/random.ts';
import { Camera } from '../../../src/engine/render/camera.ts';
import { Coverage } from '../../../src/swarm/render/coverage.ts';
import { Density, densityGrid, MAX_LOAD } from '../../../src/swarm/render/density.ts';
import { spansOf } from '../../../src/swarm/render/kinds.ts';
import { Swarm } from '../../../src/swarm/swarm.ts';
import { SILHOUETTES } from '../../support/silhouettes.ts';

const coverage = new Coverage();

/** `ends` has the row at which the counting of each kind stops. */
function countOf(swarm, camera, weights, ends = weights.map(() => swarm.table.length)) {
  coverage.reset(camera, SILHOUETTES, 0);
  const density = new Density(coverage);
  const moment = { swarm, camera, originX: -camera.x, originY: -camera.y };
  const grid = densityGrid(camera, 16);
  const spans = spansOf(ends.map((end) => ({ start: 0, end })));
  // Twice, since each frame must begin from nothing.
  density.count(moment, grid, spans, weights);
  density.count(moment, grid, spans, weights);
  return { ...grid, density, cells: [...density.cells.subarray(0, -1)] };
}

function swarmOf(count, bodyAt, kernel = 'simd') {
  const swarm = new Swarm({ kind: Uint8Array }, kernel);
  for (let born = 0; born < count; born++) {
    const [x, y, kind] = bodyAt(born);
    const row = swarm.add(x, y, 11, 1);
    swarm.table.columns.kind[row] = kind;
  }
  return swarm;
}

const loadOf = (cell) => cell >> 4;
const kindOf = (cell) => cell & 15;

/** Its cells are 16 units wide, so that whole positions fall in them with no rounding. */
function cameraAt(x, y) {
  const camera = Object.assign(new Camera(), { pixelWidth: 201, pixelHeight: 120 });
  camera.lookAt(x, y, 700);
  return camera;
}

test.each(['simd', 'scalar'])(
  'on the %s kernel, each cell sums the weights of its bodies and shows one of their kinds, and the grid fills the view',
  (kernel) => {
    const place = fc.integer({ min: -900, max: 900 });
    const kindLists = fc.array(
      fc.record({ weight: fc.integer({ min: 1, max: 300 }), share: fc.constantFrom(0, 0.3, 0.9, 1) }),
      { minLength: 1, maxLength: 16, size: 'max' },
    );
    fc.assert(
      fc.property(
        fc.string(),
        fc.nat(9000),
        kindLists,
        place,
        place,
        (seed, bodies, kinds, cameraX, cameraY) => {
          const random = createRandom(seed, 'bodies');
          const whole = () => Math.round(nextBetween(random, -1200, 1200));
          const swarm = swarmOf(bodies, () => [whole(), whole(), nextBelow(random, kinds.length)], kernel);
          for (let row = 3; row < bodies; row += 50) swarm.remove(row);
          const camera = cameraAt(cameraX, cameraY);
          const weights = kinds.map(({ weight }) => weight);
          const ends = kinds.map(({ share }) => Math.floor(bodies * share));
          const { left, top, cellSize, columns, rows, cells, density } = countOf(
            swarm,
            camera,
            weights,
            ends,
          );

          const held = cells.map(() => []);
          for (const row of swarm.all()) {
            const column = Math.floor((swarm.xOf(row) - cameraX - left) / cellSize);
            const line = Math.floor((swarm.yOf(row) - cameraY - top) / cellSize);
            const kind = swarm.table.columns.kind[row];
            if (row < ends[kind] && column >= 0 && column < columns && line >= 0 && line < rows)
              held[line * columns + column].push(kind);
          }
          const isRight = (cell, index) =>
            loadOf(cell) === held[index].reduce((sum, kind) => sum + weights[kind], 0) &&
            (cell === 0 || held[index].includes(kindOf(cell)));
          expect(cells.findIndex((cell, index) => !isRight(cell, index))).toBe(-1);
          expect(density.total).toBe(held.flat().length);
          expect(Math.min(-left, left + columns * cellSize)).toBeGreaterThan(camera.halfWidth);
          expect(Math.min(-top, top + rows * cellSize)).toBeGreaterThan(camera.halfHeight);
          swarm.dispose();
        },
      ),
      { numRuns: 40 },
    );
  },
);

test('a full cell does not wrap round to an empty cell', () => {
  const { cells } = countOf(
    swarmOf(5000, () => [3, 3, 1]),
    cameraAt(0, 0),
    [8, 21],
  );
  expect(cells.filter(Boolean).map((cell) => [loadOf(cell), kindOf(cell)])).toEqual([[MAX_LOAD, 1]]);
});

test('in a deep crowd, each kind shows in as many cells as it would cover', () => {
  const random = createRandom('deep', 'bodies');
  const weights = [1, 8, 21, 50];
  const swarm = swarmOf(200_000, (born) => [
    nextBetween(random, -640, 640),
    nextBetween(random, -400, 400),
    born % 4,
  ]);
  const used = countOf(swarm, cameraAt(0, 0), weights).cells.filter(Boolean);
  const shares = weights.map((_, kind) => used.filter((cell) => kindOf(cell) === kind).length / used.length);
  expect(shares).toEqual(weights.map((weight) => expect.closeTo(weight / 80, 1)));
});

test('spilling fills every cell of a hexagonal lattice, and moves its edge by only a few cells', () => {
  const spacing = 17;
  const swarm = swarmOf(3000, (born) => {
    const line = Math.floor(born / 60);
    return [((born % 60) + (line % 2) / 2) * spacing - 510, line * spacing * Math.sqrt(0.75) - 370, 0];
  });
  const { density, cells, ...grid } = countOf(swarm, cameraAt(0, 0), [100]);
  const loadsWhere = (from, holds) =>
    from
      .filter((_, cell) =>
        holds(
          Math.abs(grid.left + ((cell % grid.columns) + 0.5) * 16),
          grid.top + (Math.floor(cell / grid.columns) + 0.5) * 16,
        ),
      )
      .map(loadOf);
  const isInside = (x, y) => x < 420 && Math.abs(y) < 280;
  expect(Math.min(...loadsWhere(cells, isInside))).toBe(0);
  density.spill(grid, 80);
  const spilled = [...density.cells.subarray(0, -1)];
  expect(Math.min(...loadsWhere(spilled, isInside))).toBeGreaterThanOrEqual(70);
  expect(Math.max(...loadsWhere(spilled, (x) => x > 520 + 4 * 16))).toBe(0);
});
