/** Chooses the upgrades that are offered, and applies the one that is taken. */

import { drawWeighted } from '../../../engine/math/random.ts';
import { FLOORS, MAX_SPELLS } from './data.ts';
import {
  BOONS,
  isSpell,
  LEVEL_FACTORS,
  type Rarity,
  UPGRADE_IDS,
  UPGRADES,
  type UpgradeId,
} from './upgrades.ts';
import { copiesOf, type Hero, roomRandom, type TyperogueWorld } from './world.ts';

export const RARITY_WEIGHTS = {
  normal: { common: 10, uncommon: 7, rare: 3, epic: 1 },
  eliteOrBoss: { common: 0, uncommon: 3, rare: 6, epic: 6 },
} as const satisfies Record<string, Record<Rarity, number>>;
/** Known spells are offered more often. Among fifteen spells, a second level would otherwise be rare. */
const KNOWN_SPELL_WEIGHT_FACTOR = 3;
/** The first floor whose words are long enough for Purge to remove any. */
const LONG_WORD_FLOOR = 1;

/** A spell's level, or 0 if the hero does not know the spell. */
export function levelOf({ spells }: Hero, id: UpgradeId): number {
  return spells.find((spell) => spell.id === id)?.level ?? 0;
}

function isUseful({ hero, floor, branches, branch, depth }: TyperogueWorld, id: UpgradeId): boolean {
  if (isSpell(id)) return levelOf(hero, id) < LEVEL_FACTORS.length;
  const roomsLeft = branches[branch].length - depth;
  if (id === 'purge' && floor < LONG_WORD_FLOOR && roomsLeft > 0) return false;
  // With only the last boss ahead, the Regen Ring would heal only once.
  if (id === 'regenRing' && floor === FLOORS - 1 && roomsLeft <= 1) return false;
  return copiesOf(hero, id) < BOONS[id].maxCopies;
}

export function drawUpgrades(
  world: TyperogueWorld,
  count: number,
  weights: Readonly<Record<Rarity, number>>,
  candidates: readonly UpgradeId[] = UPGRADE_IDS,
): UpgradeId[] {
  const weightOf = (id: UpgradeId) =>
    isUseful(world, id)
      ? weights[UPGRADES[id].rarity] * (levelOf(world.hero, id) > 0 ? KNOWN_SPELL_WEIGHT_FACTOR : 1)
      : 0;
  return drawWeighted(roomRandom(world, 'offers'), candidates, count, weightOf);
}

export function needsSlot(hero: Hero, id: UpgradeId): boolean {
  return isSpell(id) && levelOf(hero, id) === 0 && hero.spells.length === MAX_SPELLS;
}

/** A new spell replaces any spell that is in `slot`. */
export function takeUpgrade({ hero, tally }: TyperogueWorld, id: UpgradeId, slot = hero.spells.length): void {
  if (!isSpell(id)) {
    hero.boons.push(id);
    if (id === 'ironSkin') changeMaxHp(hero, BOONS.ironSkin.maxHp);
    return;
  }
  const known = hero.spells.find((spell) => spell.id === id);
  if (known) known.level++;
  else hero.spells[slot] = { id, level: 1, readyTick: 0 };
  tally.highestLevel = Math.max(tally.highestLevel, levelOf(hero, id));
}

export function changeMaxHp(hero: Hero, change: number): void {
  hero.maxHp += change;
  hero.hp = Math.min(hero.maxHp, hero.hp + Math.max(0, change));
}
