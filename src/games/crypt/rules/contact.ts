/** Enemies that touch the player hurt them. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { CONTACT, PLAYER, type Stats } from './data.ts';
import type { CryptWorld } from './world.ts';

const COOLDOWN_TICKS = ticksIn(CONTACT.cooldownSeconds);
/**
 * `readyHint` counts from the start of an epoch this long, so that it fits a byte, and is wiped at
 * the next. It spares the pile scene a cache miss in a column four times as large, for every enemy
 * that is only waiting.
 */
const HINT_EPOCH_TICKS = 200;

export function damageOfBlow({ armour }: Stats): number {
  return Math.max(CONTACT.minDamage, CONTACT.damage - armour);
}

export function takeContactDamage(world: CryptWorld): void {
  const { player, enemies, tick } = world;
  const { readyTick, readyHint } = enemies.table.columns;
  const sinceEpoch = tick % HINT_EPOCH_TICKS;
  if (sinceEpoch === 0) readyHint.fill(0, 0, enemies.table.length);
  let blows = 0;
  enemies.forEachOverlap(player.x, player.y, PLAYER.radius, (row) => {
    if (readyHint[row] > sinceEpoch) return;
    if (readyTick[row] <= tick) {
      readyTick[row] = tick + COOLDOWN_TICKS;
      blows++;
    }
    readyHint[row] = sinceEpoch + readyTick[row] - tick;
  });
  if (blows === 0 || world.setup.invulnerable) return;

  player.hp = Math.max(0, player.hp - blows * damageOfBlow(world.stats));
  world.events.emit('hurt', player.x, player.y);
}
