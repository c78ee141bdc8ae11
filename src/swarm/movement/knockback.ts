/** Pushes, such as the knockback of a blow. A push plays out over some ticks, quickly at first. */

import type { Columns } from '../../engine/sim/table.ts';
import { checkPoint, checkRow } from '../checks.ts';
import type { Bodies, BodyTable } from '../kernel/bodies.ts';

/** A game that pushes bodies adds these columns to its swarm. They hold the distance that is still to go. */
export const PUSH_SCHEMA = { pushX: Float32Array, pushY: Float32Array };

type Pushes = Columns<typeof PUSH_SCHEMA>;

interface PushedSwarm {
  readonly table: BodyTable & { readonly columns: Pushes };
}

/** A body covers this share of what is left of its push in each tick. */
const SHARE_PER_TICK = 0.2;
/** A push that is shorter than this share of the body's radius is finished in one tick. */
const LEAST_SHARE_OF_RADIUS = 0.01;

/** Pushes a body by this distance in all, on top of its own steps and of any earlier pushes. */
export function push(swarm: PushedSwarm, row: number, x: number, y: number): void {
  const { columns } = swarm.table;
  if (!columns.pushX) throw new TypeError('Only a swarm with the columns of PUSH_SCHEMA can be pushed.');
  checkRow(swarm.table, row);
  checkPoint(x, y);
  columns.pushX[row] += x;
  columns.pushY[row] += y;
}

export function playPushes({ x, y, radius, pushX, pushY }: Bodies & Partial<Pushes>, length: number): void {
  if (!pushX || !pushY) return;
  for (let row = 0; row < length; row++) {
    const size = Math.abs(pushX[row]) + Math.abs(pushY[row]);
    if (size === 0) continue;
    const share = size < radius[row] * LEAST_SHARE_OF_RADIUS ? 1 : SHARE_PER_TICK;
    x[row] += pushX[row] * share;
    y[row] += pushY[row] * share;
    pushX[row] *= 1 - share;
    pushY[row] *= 1 - share;
  }
}
