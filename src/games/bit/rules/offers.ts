/** Which mutations are offered after a sector, and taking one. */

import { createRandom, drawWeighted } from '../../../engine/math/random.ts';
import { CHAPTERS } from './data.ts';
import { MUTATIONS } from './mutations.ts';
import type { StatName } from './stats.ts';
import type { BitWorld } from './world.ts';

const CARDS = 3;
const FLOODED_ODDS = 3;
/** Until this sector, the second chapter's mutations lean the difficulty's way, by this much. */
const EARLY = { until: 15, odds: 3, leaning: { easy: 'shell', medium: null, hard: 'fang' } };

export function oddsOf({ sector, difficulty, mutations, stats }: BitWorld, index: number): number {
  const { isFlooded, leaning, after, adds } = MUTATIONS[index];
  const isWasted = (['parry', 'sureFooted', 'silk'] as const).some((name) => adds[name] && stats[name] > 0);
  if (mutations.includes(index) || isWasted) return 0;
  if (after && !mutations.some((taken) => MUTATIONS[taken].name === after)) return 0;
  if (!isFlooded) return 1;
  if (sector < CHAPTERS[0].until) return 0;
  return FLOODED_ODDS * (sector <= EARLY.until && EARLY.leaning[difficulty] === leaning ? EARLY.odds : 1);
}

export function drawOffer(world: BitWorld): number[] {
  return drawWeighted(
    createRandom(world.seed, `offer ${world.sector}`),
    [...MUTATIONS.keys()],
    CARDS,
    (index) => oddsOf(world, index),
  );
}

export function mutate({ stats, bit, mutations }: BitWorld, index: number): void {
  const { adds, heals } = MUTATIONS[index];
  mutations.push(index);
  for (const name of Object.keys(adds) as StatName[]) stats[name] += adds[name] ?? 0;
  bit.hp = heals ? stats.maxHp : Math.min(bit.hp, stats.maxHp);
}
