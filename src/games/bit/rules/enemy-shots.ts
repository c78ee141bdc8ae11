/** Enemy shots, which the world stores as `spit`. */

import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { hurtBit, isInvulnerable } from './bit.ts';
import { BIT } from './data.ts';
import { addPatch } from './patches.ts';
import type { BitWorld } from './world.ts';

export interface EnemyShotOptions {
  /** The speed in pixels a second. */
  readonly speed: number;
  readonly range?: number;
  readonly acidRadius?: number;
  readonly isLob?: boolean;
}

const RADIUS = 2;
const DAMAGE = 1;
/** This range is longer than any room's diagonal. */
const DEFAULT_RANGE = 420;

export function fireEnemyShots(
  { spit, stats, events }: BitWorld,
  from: Point,
  directions: readonly Direction[],
  options: EnemyShotOptions,
): void {
  const { range = DEFAULT_RANGE, acidRadius = 0, isLob } = options;
  const speed = perTick(options.speed * stats.enemyShotSpeed);
  const ticks = Math.max(1, range / speed);
  for (const direction of directions) {
    const row = spit.fire(from, direction, { speed, ticks, damage: DAMAGE, radius: RADIUS });
    spit.columns.acid[row] = acidRadius;
    spit.columns.lobTicks[row] = isLob ? ticks : 0;
  }
  events.emit('spit', from.x, from.y);
}

export function updateEnemyShots(world: BitWorld): void {
  const { spit, bit, walls } = world;
  spit.update((row) => {
    const { lobTicks, acid, damage } = spit.columns;
    if (spit.fly(walls, row)) spit.expire(row);
    if (lobTicks[row] === 0 && !isInvulnerable(world) && spit.touches(row, bit, BIT.hurtRadius)) {
      hurtBit(world, damage[row]);
      spit.expire(row);
    } else if (spit.isExpired(row) && acid[row] > 0) {
      addPatch(world, 'acid', spit.positionOf(row), acid[row]);
    }
  });
}
