/** The essences that killed enemies drop, and the magnet that collects them. */

import { perTick } from '../../../engine/sim/time.ts';
import { ESSENCE, PLAYER, type Stats } from './data.ts';
import type { CryptWorld } from './world.ts';

export function dropEssence({ essences, tick }: CryptWorld, x: number, y: number): void {
  const row = essences.add();
  essences.columns.x[row] = x;
  essences.columns.y[row] = y;
  essences.columns.droppedTick[row] = tick;
}

/** An essence's step is longer than the player's, so an essence never falls out of the magnet's radius. */
export function essenceStepLength(stats: Stats): number {
  return perTick(stats.speed + ESSENCE.closingSpeed);
}

export function collectEssences(world: CryptWorld): void {
  const { player, essences, stats } = world;
  const { x, y } = essences.columns;
  const stepLength = essenceStepLength(stats);
  const magnetSquared = stats.magnetRadius * stats.magnetRadius;
  for (let row = 0; row < essences.length; row++) {
    const offsetX = player.x - x[row];
    const offsetY = player.y - y[row];
    const squared = offsetX * offsetX + offsetY * offsetY;
    if (squared > magnetSquared) continue;

    const distance = Math.sqrt(squared);
    if (distance - stepLength > PLAYER.radius) {
      x[row] += (offsetX / distance) * stepLength;
      y[row] += (offsetY / distance) * stepLength;
    } else {
      world.xp += ESSENCE.xp;
      world.events.emit('pickup', x[row], y[row]);
      essences.remove(row);
    }
  }
  essences.compact();
}
