/** Thresholds, the offer of cards, and what a card does. */

import { shuffled } from '../../../engine/math/random.ts';
import { type CardAmounts, LEVELS, type Stats, UPGRADE_IDS, UPGRADES, type UpgradeId } from './data.ts';
import type { CryptWorld } from './world.ts';

/** Gains one level at a time. Surplus XP may start the next level once the card is picked. */
export function levelUpIfDue(world: CryptWorld, deck = UPGRADE_IDS): void {
  if (!isLevelDue(world)) return;
  world.xp -= world.xpThreshold;
  raiseLevel(world);
  world.offer = shuffled(world.cardRandom, deck).slice(0, LEVELS.cards);
  world.phase = 'levelUp';
}

export function isLevelDue({ setup, xp, xpThreshold }: CryptWorld): boolean {
  return setup.levelling && xp >= xpThreshold;
}

export function raiseLevel(world: CryptWorld): void {
  world.xpThreshold = Math.floor(world.xpThreshold * world.setup.levelGrowth + LEVELS.increment);
  world.level++;
}

/** Returns false, and changes nothing, for a card that is not on offer. */
export function pickCard(world: CryptWorld, card: number): boolean {
  const upgrade: UpgradeId | undefined = world.offer[card];
  if (upgrade === undefined) return false;
  applyUpgrade(world.stats, upgrade, world.setup.cardAmounts);
  world.build.push(upgrade);
  world.offer = [];
  world.phase = 'playing';
  return true;
}

export function applyUpgrade(stats: Stats, id: UpgradeId, amounts: CardAmounts): void {
  const { stat, verb } = UPGRADES[id];
  const amount = amounts[id];
  if (verb === 'add') stats[stat] += amount;
  else if (verb === 'multiply') stats[stat] *= amount;
  else stats[stat] /= amount;
}
