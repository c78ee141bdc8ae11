/** Lays out a floor: two branches that lead to one boss. */

import { createRandom, nextItem, shuffled } from '../../../engine/math/random.ts';
import { ENEMIES, ENEMY_IDS, type Rank } from './enemies.ts';
import type { Room } from './world.ts';

type Route = readonly Exclude<Room['kind'], 'boss'>[];

/**
 * Every route starts with a fight, so that the hero has gold for a shop and HP to regain at a rest. A floor
 * takes one elite route and one shop route, so it has every kind of room.
 */
const ELITE_ROUTES: readonly Route[] = [
  ['combat', 'elite', 'rest'],
  ['combat', 'event', 'elite', 'rest'],
  ['combat', 'elite', 'shop', 'rest'],
  ['combat', 'elite', 'rest', 'event'],
];
const SHOP_ROUTES: readonly Route[] = [
  ['combat', 'event', 'shop'],
  ['combat', 'event', 'combat', 'shop'],
  ['combat', 'combat', 'event', 'shop'],
  ['combat', 'combat', 'shop', 'event'],
];

export function layOutFloor(seed: string, floor: number): Room[][] {
  const random = createRandom(seed, `map ${floor}`);
  const ofRank = (rank: Rank) =>
    ENEMY_IDS.filter((id) => ENEMIES[id].floor === floor && ENEMIES[id].rank === rank);
  const regularEnemies = shuffled(random, ofRank('combat'));
  let nextEnemy = 0;
  const roomOf = (kind: Room['kind']): Room => {
    if (kind === 'combat') return { kind, enemy: regularEnemies[nextEnemy++] };
    return kind === 'elite' || kind === 'boss' ? { kind, enemy: ofRank(kind)[0] } : { kind };
  };
  const routes = shuffled(random, [nextItem(random, ELITE_ROUTES), nextItem(random, SHOP_ROUTES)]);
  return routes.map((route) => [...route, 'boss' as const].map(roomOf));
}
