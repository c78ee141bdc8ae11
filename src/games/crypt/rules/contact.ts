/** Enemies that touch the player hurt them. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { CONTACT, PLAYER } from './data.ts';
import type { CryptWorld } from './world.ts';

const COOLDOWN_TICKS = ticksIn(CONTACT.cooldownSeconds);

export function takeContactDamage(world: CryptWorld): void {
  const { player, enemies, tick } = world;
  const { readyTick } = enemies.table.columns;
  let blows = 0;
  enemies.forEachOverlap(player.x, player.y, PLAYER.radius, (row) => {
    if (readyTick[row] > tick) return;
    readyTick[row] = tick + COOLDOWN_TICKS;
    blows++;
  });
  if (blows === 0 || world.setup.invulnerable) return;

  const damage = Math.max(CONTACT.minDamage, CONTACT.damage - world.stats.armour);
  player.hp = Math.max(0, player.hp - blows * damage);
  world.events.emit('hurt', player.x, player.y);
}
