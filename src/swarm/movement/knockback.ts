/** Pushes, such as the knockback of a blow. A push plays out over some ticks, quickly at first. */

import type { Columns } from '../../engine/sim/table.ts';
import { checkPoint } from '../checks.ts';
import type { Bodies } from '../kernel/bodies.ts';
import type { Swarm } from '../swarm.ts';

/** The columns that a swarm needs for `push`. They hold the distance that each body has still to fly. */
export const PUSH_COLUMNS = { pushX: Float32Array, pushY: Float32Array };

export type Pushes = Columns<typeof PUSH_COLUMNS>;

/** A body covers this share of what is left of its push in each tick. */
const SHARE_PER_TICK = 0.2;
/** A push that is shorter than this share of the body's radius is finished in one tick. */
const LEAST_SHARE_OF_RADIUS = 0.01;

/**
 * Pushes a body by a distance, on top of its own steps and of any earlier pushes. The body covers a fifth of
 * the remaining distance in each tick.
 */
export function push(swarm: Swarm<typeof PUSH_COLUMNS>, row: number, byX: number, byY: number): void {
  const { pushX, pushY } = swarm.table.columns;
  if (!pushX) throw new TypeError('To push a body, make the swarm with PUSH_COLUMNS among its columns.');
  swarm.checkRow(row);
  checkPoint(byX, byY, 'byX', 'byY');
  pushX[row] += byX;
  pushY[row] += byY;
}

export function playPushes({ x, y, radius, pushX, pushY }: Bodies & Partial<Pushes>, length: number): void {
  if (!pushX || !pushY) return;
  for (let row = 0; row < length; row++) {
    const size = Math.abs(pushX[row]) + Math.abs(pushY[row]);
    // A push that is not finite would leave the body with no position.
    if (!(size > 0 && size < Number.POSITIVE_INFINITY)) continue;
    const share = size < radius[row] * LEAST_SHARE_OF_RADIUS ? 1 : SHARE_PER_TICK;
    x[row] += pushX[row] * share;
    y[row] += pushY[row] * share;
    pushX[row] *= 1 - share;
    pushY[row] *= 1 - share;
  }
}
