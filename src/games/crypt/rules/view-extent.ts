/** How much of the world a screen shows. The camera and the spawner must agree on this extent. */

import { lengthOf } from '../../../engine/math/vector.ts';
import { VIEW_HALF_DIAGONAL } from './data.ts';

export interface ViewExtent {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Only the screen's shape matters, so the screen's size may be in any unit. */
export function viewExtent(width: number, height: number): ViewExtent {
  const scale = VIEW_HALF_DIAGONAL / lengthOf(width, height);
  return { halfWidth: width * scale, halfHeight: height * scale };
}

export function isScreenSide(pixels: number): boolean {
  return Number.isSafeInteger(pixels) && pixels > 0;
}
