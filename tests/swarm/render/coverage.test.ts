import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBetween } from '../../../src/engine/math/random.ts';
import { Camera } from '../../../src/engine/render/camera.ts';
import { Coverage } from '../../../src/swarm/render/coverage.ts';
import { SILHOUETTES } from '../../support/silhouettes.ts';

test('whatever coverage calls hidden, or leaves out of a sprite’s box, lies wholly under opaque pixels, at any scale', () => {
  const counts = { hidden: 0, cut: 0 };
  const sides = fc.integer({ min: 40, max: 170 });
  fc.assert(
    fc.property(
      fc.string(),
      sides,
      sides,
      fc.double({ min: 0.5, max: 5, noNaN: true }),
      (seed, width, height, scale) => {
        const camera = Object.assign(new Camera(), { pixelWidth: width, pixelHeight: height });
        camera.lookAt(0, 0, width / 2 / scale);
        const coverage = new Coverage(SILHOUETTES);
        coverage.reset(camera);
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
          const [kind, radius] = sprite % 5 === 0 ? [1, 18] : [0, 11];
          const x = nextBetween(random, -camera.halfWidth - 20, camera.halfWidth + 20);
          const y = nextBetween(random, -camera.halfHeight - 20, camera.halfHeight + 20);
          if (coverage.hidesBox(x, y, 9, 30)) {
            const box = pixelsWhere((px, py) => Math.abs(px - x) < 9 + edge && Math.abs(py - y) < 30 + edge);
            expect(box.every((pixel) => opaque[pixel])).toBe(true);
          }
          const column = Math.floor(x * coverage.cellsPerUnit + coverage.centreX);
          const row = Math.floor(y * coverage.cellsPerUnit + coverage.centreY);
          const box = new Float32Array(4);
          const isSeen = coverage.claim(kind, column, row, box, 0);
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
            (px, py) => (px - x) ** 2 + (py - y) ** 2 <= (radius - 1 - edge) ** 2,
          ))
            opaque[pixel] = 1;
        }
      },
    ),
    { numRuns: 40 },
  );
  expect(counts.hidden).toBeGreaterThan(2000);
  expect(counts.cut).toBeGreaterThan(300);
});
