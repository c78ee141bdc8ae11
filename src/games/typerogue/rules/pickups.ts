/** Pickups, which are strings of symbols that drift across the field and give a reward when typed. */

import { nextBelow, nextBetween, shuffled } from '../../../engine/math/random.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { heal } from './damage.ts';
import { MIDDLE_LANE } from './data.ts';
import { cancelTyping, matchedLength } from './fight.ts';
import { type Fight, roomRandom, type TyperogueWorld } from './world.ts';

/** On common layouts, none of these symbols is a dead key or an unshifted 1, 2 or 3 key. */
export const SYMBOLS = '!@#$%*?=';

export const PICKUPS = [
  { label: '+20 HP', symbols: 3, hp: 20 },
  { label: '+35 HP', symbols: 5, hp: 35 },
  { label: '+25 gold', symbols: 4, gold: 25 },
  { label: '+20 shield', symbols: 3, shield: 20 },
  { label: '+0.3 damage multiplier', symbols: 4, damage: 0.3 },
] as const satisfies readonly PickupDefinition[];

interface PickupDefinition {
  readonly label: string;
  readonly symbols: number;
  readonly hp?: number;
  readonly gold?: number;
  readonly shield?: number;
  readonly damage?: number;
}

export const CROSSING_TICKS = ticksIn(9);
const INTERVAL_SECONDS = { min: 14, max: 22 };

/** The interval counts fighting time across rooms, so that pickups appear in short fights too. */
export function schedulePickup(world: TyperogueWorld): void {
  const random = roomRandom(world, `pickup gap ${world.tally.fightTicks}`);
  world.nextPickupAt =
    world.tally.fightTicks + ticksIn(nextBetween(random, INTERVAL_SECONDS.min, INTERVAL_SECONDS.max));
}

export function updatePickup(world: TyperogueWorld, fight: Fight): void {
  const { pickup, random } = fight;
  if (pickup && world.tick >= pickup.bornTick + CROSSING_TICKS) {
    if (matchedLength(pickup.text, fight.typed) > 0) cancelTyping(world, fight, pickup.text);
    fight.pickup = null;
  }
  if (world.tally.fightTicks < world.nextPickupAt) return;
  const kind = nextBelow(random, PICKUPS.length);
  const text = shuffled(random, [...SYMBOLS])
    .slice(0, PICKUPS[kind].symbols)
    .join('');
  fight.pickup = { kind, text, bornTick: world.tick, reached: 0 };
  schedulePickup(world);
}

export function takePickup(world: TyperogueWorld, fight: Fight, kind: number): void {
  const { hp = 0, gold = 0, shield = 0, damage = 0 }: PickupDefinition = PICKUPS[kind];
  heal(world, hp);
  world.hero.gold += gold;
  world.hero.shield += shield;
  fight.damageBonus += damage;
  fight.pickup = null;
  world.tally.pickups++;
  world.events.emit('pickup', MIDDLE_LANE, 0, kind);
}
