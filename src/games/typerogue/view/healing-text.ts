/** Words for healing. The rules' own labels give the nominal amount, and healing stops at max HP. */

import type { Outcome } from '../rules/event-rooms.ts';
import { PICKUPS } from '../rules/pickups.ts';
import { POTION } from '../rules/rooms.ts';
import type { Hero, TyperogueWorld } from '../rules/world.ts';

const NOMINAL_HEAL = /\+\d+ HP/;

/** A pickup is taken seconds after it is read, when the hero's HP may be different. */
export function pickupLabel({ hp, maxHp }: Hero, kind: number): string {
  const pickup = PICKUPS[kind];
  return 'hp' in pickup && hp + pickup.hp > maxHp ? `up to ${pickup.label}` : pickup.label;
}

export function potionText({ hp, maxHp }: Hero): string {
  return hp < maxHp ? `Heals ${Math.min(POTION.hp, maxHp - hp)} HP` : 'You have no wounds';
}

/** An event's outcome, with its healing cut to what this hero would gain. */
export function outcomeFor(hero: Hero, outcome: Outcome): Outcome {
  const { hp = 0, maxHp = 0 } = outcome;
  return hp > 0 ? { ...outcome, hp: Math.min(hp, hero.maxHp + maxHp - hero.hp) } : outcome;
}

/** Below max HP, the nominal amount was healed. At max HP the amount is unknown, since no save holds it. */
export function newsOf({ news, hero }: TyperogueWorld): string {
  return hero.hp < hero.maxHp ? news : news.replace(NOMINAL_HEAL, 'back to full HP');
}
