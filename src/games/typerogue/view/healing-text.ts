/** The text for healing. The rules' labels give the full amount, which can mislead because HP is capped. */

import type { Outcome } from '../rules/event-rooms.ts';
import { PICKUPS } from '../rules/pickups.ts';
import { POTION } from '../rules/rooms.ts';
import type { Hero, TyperogueWorld } from '../rules/world.ts';

const NOMINAL_HEAL = /\+\d+ HP/;

/** Says "up to" if the full amount would not fit, because the hero's HP may change before the pickup. */
export function pickupLabel({ hp, maxHp }: Hero, kind: number): string {
  const pickup = PICKUPS[kind];
  return 'hp' in pickup && hp + pickup.hp > maxHp ? `up to ${pickup.label}` : pickup.label;
}

export function potionText({ hp, maxHp }: Hero): string {
  return hp < maxHp ? `Heals ${Math.min(POTION.hp, maxHp - hp)} HP` : 'You have no wounds';
}

/** An event's outcome, with its healing reduced to what this hero would gain. */
export function outcomeFor(hero: Hero, outcome: Outcome): Outcome {
  const { hp = 0, maxHp = 0 } = outcome;
  return hp > 0 ? { ...outcome, hp: Math.min(hp, hero.maxHp + maxHp - hero.hp) } : outcome;
}

/** A hero below max HP was healed in full. At max HP the amount is unknown, since no save holds it. */
export function newsOf({ news, hero }: TyperogueWorld): string {
  return hero.hp < hero.maxHp ? news : news.replace(NOMINAL_HEAL, 'back to full HP');
}
