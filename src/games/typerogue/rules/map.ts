/** Lays out a floor: two branches that lead to one boss. */

import { createRandom, nextItem, shuffled } from '../../../engine/math/random.ts';
import { ENEMIES, ENEMY_IDS, type Rank } from './enemies.ts';
import type { Room } from './world.ts';

type Route = readonly Exclude<Room['kind'], 'boss'>[];

/** Each opens with a fight, so that a shop finds gold and a rest finds wounds. One of each list shows every kind of room. */
const BOLD_ROUTES: readonly Route[] = [
  ['combat', 'elite', 'rest'],
  ['combat', 'event', 'elite', 'rest'],
  ['combat', 'elite', 'shop', 'rest'],
  ['combat', 'elite', 'rest', 'event'],
];
const WARY_ROUTES: readonly Route[] = [
  ['combat', 'event', 'shop'],
  ['combat', 'event', 'combat', 'shop'],
  ['combat', 'combat', 'event', 'shop'],
  ['combat', 'combat', 'shop', 'event'],
];

export function layOutFloor(seed: string, floor: number): Room[][] {
  const random = createRandom(seed, `map ${floor}`);
  const ofRank = (rank: Rank) =>
    ENEMY_IDS.filter((id) => ENEMIES[id].floor === floor && ENEMIES[id].rank === rank);
  const commoners = shuffled(random, ofRank('combat'));
  let dealt = 0;
  const roomOf = (kind: Room['kind']): Room => {
    if (kind === 'combat') return { kind, enemy: commoners[dealt++] };
    return kind === 'elite' || kind === 'boss' ? { kind, enemy: ofRank(kind)[0] } : { kind };
  };
  const routes = shuffled(random, [nextItem(random, BOLD_ROUTES), nextItem(random, WARY_ROUTES)]);
  return routes.map((route) => [...route, 'boss' as const].map(roomOf));
}
