/** Damage to enemies, and the bosses' damage reduction. */

import { isBoss, SPECIES_IDS } from './bestiary.ts';
import { type BitWorld, ENEMY_STATES } from './world.ts';

/** The Broodmother's damage reduction while any of her Spiders is alive. */
const BROODMOTHER_SHIELD = { base: 0.35, perMinion: 0.12, max: 0.78 };
/** The Matriarch's damage reduction during a move and its telegraph. */
const MATRIARCH_SHIELD = 0.8;

export function isLanded({ enemies }: BitWorld, row: number): boolean {
  return enemies.columns.doing[row] !== ENEMY_STATES.falling;
}

export function bossShieldOf({ enemies, boss }: BitWorld, row: number): number {
  if (SPECIES_IDS[enemies.columns.kind[row]] === 'matriarch') return boss?.move ? MATRIARCH_SHIELD : 0;
  const minions = enemies.count - 1;
  const { base, perMinion, max } = BROODMOTHER_SHIELD;
  return minions === 0 ? 0 : Math.min(max, base + perMinion * minions);
}

/** Applies damage with no hit flash or event, as venom and fire do. Returns the share that was blocked. */
export function damageEnemy(world: BitWorld, row: number, amount: number): number {
  const { hp, kind, isHunting } = world.enemies.columns;
  const blocked = isBoss(kind[row]) ? bossShieldOf(world, row) : 0;
  hp[row] -= amount * (1 - blocked);
  isHunting[row] = 1;
  return blocked;
}

export function hitEnemy(world: BitWorld, row: number, amount: number): void {
  const { x, y, kind, struckAt } = world.enemies.columns;
  const isShielded = damageEnemy(world, row, amount) > 0;
  if (!isShielded) struckAt[row] = world.clock;
  world.events.emit(isShielded ? 'glance' : 'hit', x[row], y[row], kind[row]);
}
