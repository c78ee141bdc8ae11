/** Handles the player's choices outside fights: the title, the map, rewards, shops, events and rests. */

import { heal } from './damage.ts';
import {
  CLASSES,
  type ClassId,
  DIFFICULTIES,
  type DifficultyId,
  FLOORS,
  MAX_SPELLS,
  REST_HEAL_SHARE,
} from './data.ts';
import { ENEMIES } from './enemies.ts';
import { applyChoice, currentEventRoom, enterEventRoom } from './event-rooms.ts';
import { startFight } from './fight.ts';
import { layOutFloor } from './map.ts';
import { drawUpgrades, needsSlot, RARITY_WEIGHTS, takeUpgrade } from './offers.ts';
import { schedulePickup } from './pickups.ts';
import { BOONS, PRICES, UPGRADES, type UpgradeId } from './upgrades.ts';
import { copiesOf, type Fight, type TyperogueWorld } from './world.ts';

export const POTION = { price: 25, hp: 35 };
export const SKIP_GOLD = 10;
const REWARD_CARDS = 3;
const SHOP_CARDS = 4;
/** A fight won with at most this share of max HP counts in `tally.closeCalls`. */
const LOW_HP_WIN_SHARE = 0.1;

export function startingHp(classId: ClassId, difficulty: DifficultyId): number {
  return Math.round(CLASSES[classId].hp * DIFFICULTIES[difficulty].heroHpFactor);
}

export function start(world: TyperogueWorld, classId: ClassId, difficulty: DifficultyId): void {
  const { hero } = world;
  const { spell } = CLASSES[classId];
  const hp = startingHp(classId, difficulty);
  Object.assign(hero, { classId, hp, maxHp: hp, gold: DIFFICULTIES[difficulty].startingGold });
  if (spell) takeUpgrade(world, spell);
  world.difficulty = difficulty;
  world.branches = layOutFloor(world.seed, 0);
  world.phase = 'map';
  schedulePickup(world);
}

export function priceOf(id: UpgradeId): number {
  return PRICES[UPGRADES[id].rarity];
}

export function canBuyPotion({ hasPotion, hero }: TyperogueWorld): boolean {
  return hasPotion && hero.gold >= POTION.price && hero.hp < hero.maxHp;
}

/** A choice that is not on offer does nothing. */
export function choose(world: TyperogueWorld, index: number): void {
  const { phase, pending, offer } = world;
  if (phase === 'map') enterRoom(world, index);
  else if (phase === 'shop' && index === offer.length) buyPotion(world);
  else if (phase === 'reward' || phase === 'shop') acquire(world, index, phase);
  else if (phase === 'replace' && pending && index < MAX_SPELLS)
    acquire(world, pending.index, pending.from, index);
  else if (phase === 'event') {
    const choice = currentEventRoom(world).choices[index];
    if (choice) returnToMap(world, `${choice.label}: ${applyChoice(world, choice)}.`);
  }
}

export function leave(world: TyperogueWorld): void {
  const { phase, pending, hero } = world;
  if (phase === 'replace' && pending) {
    world.phase = pending.from;
    world.pending = null;
  } else if (phase === 'reward') {
    hero.gold += SKIP_GOLD;
    returnToMap(world, `You take ${SKIP_GOLD} gold instead.`);
  } else if (phase === 'shop' || phase === 'rest') {
    returnToMap(world, '');
  }
}

function enterRoom(world: TyperogueWorld, branch: number): void {
  const room = world.branches[branch]?.[world.depth];
  if (!room || (world.depth > 0 && branch !== world.branch)) return;
  world.branch = branch;
  world.depth++;
  heal(world, copiesOf(world.hero, 'regenRing') * BOONS.regenRing.heal);
  if ('enemy' in room) {
    startFight(world, room.enemy);
  } else if (room.kind === 'event') {
    enterEventRoom(world);
  } else if (room.kind === 'shop') {
    world.offer = drawUpgrades(world, SHOP_CARDS, RARITY_WEIGHTS.normal);
    world.hasPotion = true;
    world.phase = 'shop';
  } else {
    const healed = heal(world, world.hero.maxHp * REST_HEAL_SHARE);
    world.news =
      healed > 0
        ? `You sleep by the embers, and heal ${healed} HP.`
        : 'You have no wounds, but the fire is warm.';
    world.phase = 'rest';
  }
}

function buyPotion(world: TyperogueWorld): void {
  if (!canBuyPotion(world)) return;
  world.hero.gold -= POTION.price;
  world.hasPotion = false;
  heal(world, POTION.hp);
}

function acquire(world: TyperogueWorld, index: number, from: 'reward' | 'shop', slot?: number): void {
  const { hero, offer } = world;
  const id = offer[index];
  if (!id || (from === 'shop' && hero.gold < priceOf(id))) return;
  if (needsSlot(hero, id) && slot === undefined) {
    world.pending = { index, from };
    world.phase = 'replace';
    return;
  }
  takeUpgrade(world, id, slot);
  world.pending = null;
  if (from === 'reward') {
    returnToMap(world, `You gain ${UPGRADES[id].name}.`);
    return;
  }
  hero.gold -= priceOf(id);
  offer[index] = null;
  world.tally.purchases++;
  world.phase = 'shop';
}

function returnToMap(world: TyperogueWorld, news: string): void {
  world.phase = 'map';
  world.news = news;
  world.offer = [];
  world.fight = null;
  if (world.depth < world.branches[world.branch].length) return;
  world.floor++;
  world.branches = layOutFloor(world.seed, world.floor);
  world.branch = 0;
  world.depth = 0;
}

/** Either ends the run, or records the win and offers a reward. */
export function resolveFight(world: TyperogueWorld, fight: Fight): void {
  const { hero, tally } = world;
  const { rank, gold } = ENEMIES[fight.enemy];
  if (hero.hp === 0) {
    world.phase = 'gameOver';
    return;
  }
  hero.gold += gold;
  tally.fights++;
  if (!fight.hadTypo) tally.flawlessFights++;
  if (hero.hp <= hero.maxHp * LOW_HP_WIN_SHARE) tally.closeCalls++;
  if (rank === 'elite') tally.elites++;
  if (rank === 'boss') tally.bosses++;
  if (rank === 'boss' && !fight.wasHurt) tally.unhurtBosses++;
  if (tally.bosses === FLOORS) {
    world.phase = 'victory';
    return;
  }
  world.offer = drawUpgrades(
    world,
    REWARD_CARDS,
    rank === 'combat' ? RARITY_WEIGHTS.normal : RARITY_WEIGHTS.eliteOrBoss,
  );
  world.phase = 'reward';
}
