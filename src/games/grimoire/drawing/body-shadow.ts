/** The shadow under a creature's feet. */

import type { Point } from '../../../engine/math/vector.ts';
import { FEET_Y } from './creature-art.ts';
import type { DrawContext } from './layers.ts';
import { PALETTE } from './palette.ts';

const SHADOW = { halfHeight: 2.6, opacity: 0.28 };

export function drawBodyShadow({ ground }: DrawContext, { x, y }: Point, radius: number): void {
  const { halfHeight, opacity } = SHADOW;
  const [left, right] = [x - radius / 2, x + radius].map((end) => ({ x: end, y: y + FEET_Y }));
  ground.stroke(left, right, halfHeight, halfHeight, PALETTE.black, 'flat', opacity);
}
