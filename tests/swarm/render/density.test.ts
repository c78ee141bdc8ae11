import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBetween } from '../../../src/engine/math/random.ts';
import { Camera } from '../../../src/engine/render/camera.ts';
import { Density } from '../../../src/swarm/render/density.ts';
import { Swarm } from '../../../src/swarm/swarm.ts';

function countOf(swarm, camera, end = swarm.table.length) {
  const density = new Density();
  const moment = { swarm, camera, originX: -camera.x, originY: -camera.y };
  // Twice, since each frame must begin from nothing.
  density.count(moment, end, 16);
  return { ...density.count(moment, end, 16), ...density.image };
}

/** Its cells are 16 units wide, so that whole positions fall in them with no rounding. */
function cameraAt(x, y) {
  const camera = Object.assign(new Camera(), { pixelWidth: 201, pixelHeight: 120 });
  camera.lookAt(x, y, 700);
  return camera;
}

test.each(['simd', 'scalar'])(
  'on the %s kernel, each cell counts the bodies of each kind in it, and the image fills the view',
  (kernel) => {
    const place = fc.integer({ min: -900, max: 900 });
    fc.assert(
      fc.property(fc.string(), fc.nat(9000), place, place, (seed, bodies, cameraX, cameraY) => {
        const swarm = new Swarm({ kind: Uint8Array }, kernel);
        const random = createRandom(seed, 'bodies');
        const whole = () => Math.round(nextBetween(random, -1200, 1200));
        for (let born = 0; born < bodies; born++) {
          const row = swarm.add(whole(), whole(), 11, 1);
          swarm.table.columns.kind[row] = born % 7 === 0 ? 1 : 0;
          if (born % 50 === 3) swarm.remove(row);
        }
        const camera = cameraAt(cameraX, cameraY);
        const end = Math.floor(bodies * 0.9);
        const { left, top, cellSize, width, height, bytes } = countOf(swarm, camera, end);

        const expected = new Uint8ClampedArray(bytes.length);
        for (let row = 0; row < end; row++) {
          const column = Math.floor((swarm.worldX(row) - cameraX - left) / cellSize);
          const line = Math.floor((swarm.worldY(row) - cameraY - top) / cellSize);
          if (column >= 0 && column < width && line >= 0 && line < height)
            expected[2 * (line * width + column) + swarm.table.columns.kind[row]]++;
        }
        expect(Buffer.from(bytes).equals(Buffer.from(expected))).toBe(true);
        expect(Math.min(-left, left + width * cellSize)).toBeGreaterThan(camera.halfWidth);
        expect(Math.min(-top, top + height * cellSize)).toBeGreaterThan(camera.halfHeight);
      }),
      { numRuns: 40 },
    );
  },
);

test('a full cell keeps the ratio of its two kinds, and does not wrap round to an empty one', () => {
  const swarm = new Swarm({ kind: Uint8Array }, 'simd');
  for (let born = 0; born < 5000; born++) {
    const row = swarm.add(3, 3, 11, 1);
    swarm.table.columns.kind[row] = born % 6 === 0 ? 1 : 0;
  }
  expect([...countOf(swarm, cameraAt(0, 0)).bytes.filter(Boolean)]).toEqual([255, 51]);
});
