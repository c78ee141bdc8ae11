/** Chooses the mutations that are offered after a sector, and applies the one that is picked. */

import { createRandom, drawWeighted } from '../../../engine/math/random.ts';
import { CHAPTERS } from './data.ts';
import { MUTATIONS } from './mutations.ts';
import type { StatName } from './stats.ts';
import type { BitWorld } from './world.ts';

const OFFER_SIZE = 3;
const SECOND_CHAPTER_WEIGHT = 3;
/** Early in the second chapter, each difficulty favours that chapter's mutations of one category. */
const CATEGORY_BIAS = {
  lastSector: 15,
  factor: 3,
  category: { easy: 'defence', medium: null, hard: 'offence' },
};
/** These stats are on or off, so a second mutation that sets one of them is not offered. */
const FLAG_STATS = ['parry', 'sureFooted', 'silk'] as const;

export function offerWeightOf({ sector, difficulty, mutations, stats }: BitWorld, index: number): number {
  const { isSecondChapter, category, requires, adds } = MUTATIONS[index];
  const isRedundant = FLAG_STATS.some((name) => adds[name] && stats[name] > 0);
  if (mutations.includes(index) || isRedundant) return 0;
  if (requires && !mutations.some((taken) => MUTATIONS[taken].name === requires)) return 0;
  if (!isSecondChapter) return 1;
  if (sector < CHAPTERS[0].lastSector) return 0;
  const isFavoured = sector <= CATEGORY_BIAS.lastSector && CATEGORY_BIAS.category[difficulty] === category;
  return SECOND_CHAPTER_WEIGHT * (isFavoured ? CATEGORY_BIAS.factor : 1);
}

export function drawOffer(world: BitWorld): number[] {
  return drawWeighted(
    createRandom(world.seed, `offer ${world.sector}`),
    [...MUTATIONS.keys()],
    OFFER_SIZE,
    (index) => offerWeightOf(world, index),
  );
}

export function applyMutation({ stats, bit, mutations }: BitWorld, index: number): void {
  const { adds, healsFully } = MUTATIONS[index];
  mutations.push(index);
  for (const name of Object.keys(adds) as StatName[]) stats[name] += adds[name] ?? 0;
  bit.hp = healsFully ? stats.maxHp : Math.min(bit.hp, stats.maxHp);
}
