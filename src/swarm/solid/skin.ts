/** The skin around a fast body. This is the scalar reference for skin.as.ts. */

import { BLOCKING_SHARE, BRAKING_STEPS, MAX_SKIN_SHARE } from './constants.ts';

const { fround } = Math;

/**
 * The radius with which a body meets other bodies. A body needs a distance in which to brake. The overlap
 * that a body of its size may have gives some of that distance, and the skins of the two bodies give the
 * rest.
 */
export function outerRadiusOf(radius: number, stepLength: number): number {
  const excess = fround(fround(stepLength * BRAKING_STEPS) - fround(radius * fround(BLOCKING_SHARE)));
  return fround(radius + Math.min(Math.max(fround(excess / 2), 0), fround(radius * MAX_SKIN_SHARE)));
}
