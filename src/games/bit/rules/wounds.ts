/** Damage to enemies, and what guards a boss against it. */

import { isBoss, SPECIES_IDS } from './bestiary.ts';
import { type BitWorld, DOING } from './world.ts';

/** While her Spiders live, the Broodmother's wounds are cut by this, and more for each. */
const BROOD_SHIELD = { first: 0.35, each: 0.12, most: 0.78 };
/** The Matriarch opens her shell only to rest. */
const CLOSED_SHELL = 0.8;

export function isLanded({ enemies }: BitWorld, row: number): boolean {
  return enemies.columns.doing[row] !== DOING.falling;
}

/** The share of its damage that the boss is spared. */
export function bossGuard({ enemies, boss }: BitWorld, row: number): number {
  if (SPECIES_IDS[enemies.columns.kind[row]] === 'matriarch') return boss?.move ? CLOSED_SHELL : 0;
  const brood = enemies.count - 1;
  return brood === 0 ? 0 : Math.min(BROOD_SHIELD.most, BROOD_SHIELD.first + BROOD_SHIELD.each * brood);
}

/** With no flinch or sound, for venom and fire. */
export function wear(world: BitWorld, row: number, amount: number): number {
  const { hp, kind, isHunting } = world.enemies.columns;
  const guard = isBoss(kind[row]) ? bossGuard(world, row) : 0;
  hp[row] -= amount * (1 - guard);
  isHunting[row] = 1;
  return guard;
}

export function wound(world: BitWorld, row: number, amount: number): void {
  const { x, y, kind, struckAt } = world.enemies.columns;
  const isGuarded = wear(world, row, amount) > 0;
  if (!isGuarded) struckAt[row] = world.clock;
  world.events.emit(isGuarded ? 'glance' : 'hit', x[row], y[row], kind[row]);
}
