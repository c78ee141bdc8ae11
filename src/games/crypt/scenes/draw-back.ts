/** Widens the view as the swarm grows. This is part of the rules, because enemies must spawn out of view. */

import { clamp } from '../../../engine/math/clamp.ts';
import { perTick } from '../../../engine/sim/time.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { Scene } from './knobs.ts';

/** Above this many enemies, the view's width grows with the fourth root of their number. */
const STANDARD_UP_TO = 1200;
/** In a wider view, a crawler would be a speck on a phone. */
const MAX_SCALE = 2;
/** In each tick the scale closes this share of the gap to its goal. */
const EASING_PER_TICK = perTick(0.5);

export function hasOwnView({ drawBack, viewScale }: Scene): boolean {
  return drawBack || viewScale > 1;
}

export function viewScaleFor(enemies: number): number {
  return clamp(Math.sqrt(Math.sqrt(enemies / STANDARD_UP_TO)), 1, MAX_SCALE);
}

/** The view never narrows. Otherwise it would zoom in and out with each wave that the player kills. */
export function nextViewScale(scale: number, enemies: number): number {
  return scale + Math.max(0, viewScaleFor(enemies) - scale) * EASING_PER_TICK;
}

/** The game spawns enemies around its standard view, so the newest must move out to the widened view. */
export function moveSpawnsOut({ enemies, player }: CryptWorld, spawned: number, scale: number): void {
  const { length, columns } = enemies.table;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  for (let row = length - spawned; row < length; row++) {
    columns.x[row] = playerX + (columns.x[row] - playerX) * scale;
    columns.y[row] = playerY + (columns.y[row] - playerY) * scale;
  }
  enemies.markMoved();
}
