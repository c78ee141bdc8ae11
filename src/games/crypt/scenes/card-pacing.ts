/** The knob `cardPacing`, which keeps card dialogs apart and leaves out the cards that would do nothing. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { damageSaved } from '../rules/contact.ts';
import { UPGRADE_IDS, UPGRADES, type UpgradeId } from '../rules/data.ts';
import { applyUpgrade, isLevelDue, levelUpIfDue } from '../rules/levels.ts';
import { limitStats } from './stat-limits.ts';
import type { SceneWorld } from './world.ts';

const TICKS_BETWEEN_OFFERS = ticksIn(10);

/** A level that comes too soon waits, and no XP is lost. */
export function levelUpInScene(world: SceneWorld): void {
  if (!world.scene.cardPacing) levelUpIfDue(world);
  else if (isLevelDue(world) && world.tick >= world.lastOfferTick + TICKS_BETWEEN_OFFERS) {
    const deck = UPGRADE_IDS.filter((id) => wouldHelp(world, id));
    if (deck.length === 0) return;
    levelUpIfDue(world, deck);
    world.lastOfferTick = world.tick;
  }
}

function wouldHelp({ scene, setup, stats, kinds }: SceneWorld, id: UpgradeId): boolean {
  const upgraded = { ...stats };
  applyUpgrade(upgraded, id, setup.cardAmounts);
  limitStats({ scene, stats: upgraded });
  const { stat } = UPGRADES[id];
  return stat === 'armour' ? damageSaved({ kinds, stats }, upgraded) > 0 : upgraded[stat] !== stats[stat];
}
