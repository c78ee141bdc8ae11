/** Enemies that touch the player deal damage. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { breedOf } from './breeds.ts';
import { CONTACT, type Stats } from './data.ts';
import type { CryptWorld } from './world.ts';

const COOLDOWN_TICKS = ticksIn(CONTACT.cooldownSeconds);

/** Armour never stops a blow entirely, but an enemy whose damage is 0 is harmless. */
export function damageOfBlow(damage: number, { armour }: Stats): number {
  return Math.min(damage, Math.max(CONTACT.minDamage, damage - armour));
}

export function takeContactDamage(world: CryptWorld): void {
  const { player, enemies, stats } = world;
  const readyTick = world.tick + COOLDOWN_TICKS;
  if (world.setup.invulnerable) {
    enemies.strike(readyTick);
    return;
  }

  const { rows, count } = enemies.contacts();
  let damage = 0;
  for (let index = 0; index < count; index++) {
    enemies.table.columns.readyTick[rows[index]] = readyTick;
    damage += damageOfBlow(breedOf(world, rows[index]).damage, stats);
  }
  if (damage === 0) return;
  player.hp = Math.max(0, player.hp - damage);
  world.events.emit('hurt', player.x, player.y);
}
