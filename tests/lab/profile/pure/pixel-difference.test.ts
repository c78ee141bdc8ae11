import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differenceOf } from '../../../../src/lab/profile/pure/pixel-difference.ts';

test('every changed pixel is counted, however dark the pixel and however small the change', () => {
  const channel = fc.tuple(fc.nat(255), fc.constantFrom(0, 0, 0, 0, 1, -1, 40));
  fc.assert(
    fc.property(fc.array(fc.tuple(channel, channel, channel), { minLength: 64, maxLength: 64 }), (pixels) => {
      const [a, b] = [0, 1].map((times) =>
        Uint8ClampedArray.from(
          pixels.flatMap((pixel) => [...pixel.map(([value, step]) => value + times * step), 255]),
        ),
      );
      const errors = pixels.map((_, at) =>
        Math.max(...[0, 1, 2].map((c) => Math.abs(a[4 * at + c] - b[4 * at + c]))),
      );
      expect(
        differenceOf(...[a, b].map((data) => ({ width: 8, height: 8, data })), new Uint8ClampedArray(256)),
      ).toEqual({
        changedPixels: errors.filter(Boolean).length,
        maxError: Math.max(...errors),
      });
    }),
  );
});
