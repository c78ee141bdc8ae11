import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBelow, nextBetween } from '../../../src/engine/math/random.ts';
import { Camera } from '../../../src/engine/render/camera.ts';
import { Coverage } from '../../../src/swarm/render/coverage.ts';
import { silhouetteOf } from '../../support/silhouettes.ts';

test.each([
  ['two kinds', fc.constant([11, 11, 11, 11, 18]), 300],
  [
    'up to 16 kinds of any size',
    fc
      .array(fc.double({ min: 2, max: 100, noNaN: true }), { maxLength: 13, size: 'max' })
      .map((radii) => [...radii, 2, 14, 100]),
    100,
  ],
])(
  'with %s, whatever coverage calls hidden, or leaves out of a sprite’s box, lies wholly under opaque pixels',
  (_, kinds, leastCut) => {
    // All the views share one coverage, to show that each reset starts from nothing.
    const coverage = new Coverage();
    const counts = { hidden: 0, cut: 0 };
    const sides = fc.integer({ min: 40, max: 170 });
    fc.assert(
      fc.property(
        kinds,
        fc.string(),
        sides,
        sides,
        fc.double({ min: 0.5, max: 5, noNaN: true }),
        (radii, seed, width, height, scale) => {
          const camera = Object.assign(new Camera(), { pixelWidth: width, pixelHeight: height });
          camera.lookAt(0, 0, width / 2 / scale);
          coverage.reset(camera, radii.map(silhouetteOf), 0);
          const opaque = new Uint8Array(width * height);
          const pixelsWhere = (holds) => {
            const found = [];
            for (let pixel = 0; pixel < opaque.length; pixel++) {
              const x = ((pixel % width) + 0.5 - width / 2) / scale;
              const y = (Math.floor(pixel / width) + 0.5 - height / 2) / scale;
              if (holds(x, y)) found.push(pixel);
            }
            return found;
          };
          const edge = 0.5 / scale;

          const random = createRandom(seed, 'sprites');
          for (let sprite = 0; sprite < 250; sprite++) {
            const kind = nextBelow(random, radii.length);
            const radius = radii[kind];
            const x = nextBetween(random, -1, 1) * (camera.halfWidth + radius + 5);
            const y = nextBetween(random, -1, 1) * (camera.halfHeight + radius + 5);
            if (coverage.hidesBox(x, y, 9, 30)) {
              const box = pixelsWhere(
                (px, py) => Math.abs(px - x) < 9 + edge && Math.abs(py - y) < 30 + edge,
              );
              expect(box.every((pixel) => opaque[pixel])).toBe(true);
            }
            const box = new Float32Array(4);
            const isSeen = coverage.claim(kind, x, y, box, 0);
            const leftOut = pixelsWhere(
              (px, py) =>
                !(px > box[0] && py > box[1] && px < box[2] && py < box[3]) &&
                ((px - x) ** 2 + (py - y) ** 2 < (radius + edge) ** 2 ||
                  (Math.abs(px - x) < radius / 2 + edge && Math.abs(py - y + radius + 4) < 1 + edge)),
            );
            expect(leftOut.every((pixel) => opaque[pixel])).toBe(true);
            if (leftOut.length > 0) counts[isSeen ? 'cut' : 'hidden']++;
            if (!isSeen) continue;
            for (const pixel of pixelsWhere(
              (px, py) => (px - x) ** 2 + (py - y) ** 2 <= Math.max(0, 0.9 * radius - edge) ** 2,
            ))
              opaque[pixel] = 1;
          }
        },
      ),
      { numRuns: 40 },
    );
    expect(counts.hidden).toBeGreaterThan(2000);
    expect(counts.cut).toBeGreaterThan(leastCut);
  },
);
