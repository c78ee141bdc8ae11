/** Compares two pictures of one size. A device draws the same frame identically, so every difference counts. */

import pixelmatch from 'pixelmatch';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** The unchanged pixels are shown this faintly behind the changed pixels. */
const UNCHANGED_OPACITY = 0.25;

/** Paints the changed pixels into `output`. `maxError` is the largest difference in one colour channel. */
export function differenceOf(
  a: Pixels,
  b: Pixels,
  output: Uint8ClampedArray,
): { changedPixels: number; maxError: number } {
  const options = { threshold: 0, includeAA: true, alpha: UNCHANGED_OPACITY };
  const changedPixels = pixelmatch(a.data, b.data, output, a.width, a.height, options);
  let maxError = 0;
  if (changedPixels > 0)
    for (let at = 0; at < a.data.length; at++)
      maxError = Math.max(maxError, Math.abs(a.data[at] - b.data[at]));
  return { changedPixels, maxError };
}
