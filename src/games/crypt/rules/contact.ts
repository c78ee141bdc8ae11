/** Enemies that touch the player deal damage. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { breedOf, newestBreed } from './breeds.ts';
import { CONTACT, type Stats } from './data.ts';
import type { CryptWorld } from './world.ts';

const COOLDOWN_TICKS = ticksIn(CONTACT.cooldownSeconds);

/** Armour never stops a blow entirely, but an enemy whose damage is 0 is harmless. */
export function damageOfBlow(damage: number, { armour }: Stats): number {
  return Math.min(damage, Math.max(CONTACT.minDamage, damage - armour));
}

/** The damage of a blow from each kind, as the kind spawns now. */
export function blowsOf(world: Pick<CryptWorld, 'kinds'>, stats: Stats): number[] {
  return world.kinds.map((_, kind) => damageOfBlow(newestBreed(world, kind).damage, stats));
}

/** The most that new stats take off a blow. A blow always deals some damage, so this may be less than the armour. */
export function damageSaved(world: Pick<CryptWorld, 'kinds' | 'stats'>, upgraded: Stats): number {
  const after = blowsOf(world, upgraded);
  return Math.max(...blowsOf(world, world.stats).map((blow, kind) => blow - after[kind]));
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
