/** Enemies that touch the player deal damage. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { CONTACT, type Stats } from './data.ts';
import type { CryptWorld } from './world.ts';

const COOLDOWN_TICKS = ticksIn(CONTACT.cooldownSeconds);

export function damageOfBlow({ armour }: Stats): number {
  return Math.max(CONTACT.minDamage, CONTACT.damage - armour);
}

export function takeContactDamage(world: CryptWorld): void {
  const { player, enemies, tick } = world;
  const blows = enemies.strike(tick + COOLDOWN_TICKS);
  if (blows === 0 || world.setup.invulnerable) return;

  player.hp = Math.max(0, player.hp - blows * damageOfBlow(world.stats));
  world.events.emit('hurt', player.x, player.y);
}
