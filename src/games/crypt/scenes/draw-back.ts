/** A view that widens as the swarm grows. It is a rule, and no setting of the camera, because spawns must stay out of it. */

import { clamp } from '../../../engine/math/clamp.ts';
import { perTick } from '../../../engine/sim/time.ts';
import type { CryptWorld } from '../rules/world.ts';

/** Up to this many the view is the standard one. Its width then follows the fourth root of their number. */
const STANDARD_UP_TO = 1200;
/** Any wider, and a crawler on a phone would be a speck. */
const MAX_SCALE = 2;
/** Of the scale that is still to go. */
const EASING_PER_TICK = perTick(0.5);

export function viewScaleFor(enemies: number): number {
  return clamp(Math.sqrt(Math.sqrt(enemies / STANDARD_UP_TO)), 1, MAX_SCALE);
}

/** It never narrows, or the view would pump with each wave that is mown down. */
export function nextViewScale(scale: number, enemies: number): number {
  return scale + Math.max(0, viewScaleFor(enemies) - scale) * EASING_PER_TICK;
}

/** The game spawns around its standard view, so the last rows to be added move out as far as the view has. */
export function moveSpawnsOut({ enemies, player }: CryptWorld, spawned: number, scale: number): void {
  const { length, columns } = enemies.table;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  for (let row = length - spawned; row < length; row++) {
    columns.x[row] = playerX + (columns.x[row] - playerX) * scale;
    columns.y[row] = playerY + (columns.y[row] - playerY) * scale;
  }
}
