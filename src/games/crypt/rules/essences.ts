/** The essences that killed enemies drop, and the magnet that collects them. */

import { lengthOf } from '../../../engine/math/vector.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { ESSENCE, PLAYER, type Stats } from './data.ts';
import type { CryptWorld } from './world.ts';

export function dropEssence({ essences, tick }: CryptWorld, x: number, y: number, xp: number): void {
  const row = essences.add();
  essences.columns.x[row] = x;
  essences.columns.y[row] = y;
  essences.columns.xp[row] = xp;
  essences.columns.droppedTick[row] = tick;
}

/** An essence's step is longer than the player's, so an essence never falls out of the magnet's radius. */
export function essenceStepLength(stats: Stats): number {
  return perTick(stats.speed + ESSENCE.closingSpeed);
}

export function collectEssences(world: CryptWorld): void {
  const { player, essences, stats } = world;
  const { rows, count } = essences.pickUp(player.x, player.y, stats.magnetRadius);
  const { x, y, xp } = essences.columns;
  const stepLength = essenceStepLength(stats);
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const offsetX = player.x - x[row];
    const offsetY = player.y - y[row];
    const distance = lengthOf(offsetX, offsetY);
    if (distance - stepLength > PLAYER.radius) {
      x[row] += (offsetX / distance) * stepLength;
      y[row] += (offsetY / distance) * stepLength;
    } else {
      world.xp += xp[row];
      world.events.emit('pickup', x[row], y[row]);
      essences.remove(row);
    }
  }
  essences.compactIfSparse();
}
