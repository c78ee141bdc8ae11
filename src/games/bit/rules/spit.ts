/** What enemies fire. */

import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { hurtBit, isSafe } from './bit.ts';
import { BIT } from './data.ts';
import { addPatch } from './patches.ts';
import type { BitWorld } from './world.ts';

export interface Spitting {
  readonly speed: number;
  readonly range?: number;
  readonly acid?: number;
  readonly isLob?: boolean;
}

const RADIUS = 2;
const DAMAGE = 1;
/** Further than across any room. */
const FULL_RANGE = 420;

export function spitAt(
  { spit, stats, events }: BitWorld,
  from: Point,
  directions: readonly Direction[],
  spitting: Spitting,
): void {
  const { range = FULL_RANGE, acid = 0, isLob } = spitting;
  const speed = perTick(spitting.speed * stats.enemyShotSpeed);
  const ticks = Math.max(1, range / speed);
  for (const direction of directions) {
    const row = spit.fire(from, direction, { speed, ticks, damage: DAMAGE, radius: RADIUS });
    spit.columns.acid[row] = acid;
    spit.columns.lobTicks[row] = isLob ? ticks : 0;
  }
  events.emit('spit', from.x, from.y);
}

export function flySpit(world: BitWorld): void {
  const { spit, bit, walls } = world;
  spit.update((row) => {
    const { lobTicks, acid, damage } = spit.columns;
    if (spit.fly(walls, row)) spit.expire(row);
    if (lobTicks[row] === 0 && !isSafe(world) && spit.touches(row, bit, BIT.hurtRadius)) {
      hurtBit(world, damage[row]);
      spit.expire(row);
    } else if (spit.isExpired(row) && acid[row] > 0) {
      addPatch(world, 'acid', spit.positionOf(row), acid[row]);
    }
  });
}
