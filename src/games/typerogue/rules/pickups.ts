/** Strings of symbols that drift across the field, and what typing one gives. */

import { nextBelow, nextBetween, shuffled } from '../../../engine/math/random.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { heal } from './blows.ts';
import { dropTyping, matchedLength } from './fight.ts';
import { type Fight, type RogueWorld, randomHere } from './world.ts';

/** None is a dead key, or unshifted under 1, 2 or 3, on a common layout. */
export const SYMBOLS = '!@#$%*?=';

export const PICKUPS = [
  { label: '+20 HP', symbols: 3, hp: 20 },
  { label: '+35 HP', symbols: 5, hp: 35 },
  { label: '+25 gold', symbols: 4, gold: 25 },
  { label: '+20 shield', symbols: 3, shield: 20 },
  { label: '+0.3 damage', symbols: 4, damage: 0.3 },
] as const satisfies readonly Gift[];

interface Gift {
  readonly label: string;
  readonly symbols: number;
  readonly hp?: number;
  readonly gold?: number;
  readonly shield?: number;
  readonly damage?: number;
}

export const CROSSING_TICKS = ticksIn(9);
const GAP_SECONDS = { least: 14, most: 22 };

/** Counted in time spent fighting, across rooms, so that short fights get their share. */
export function schedulePickup(world: RogueWorld): void {
  const random = randomHere(world, `pickup gap ${world.tally.fightTicks}`);
  world.nextPickupAt =
    world.tally.fightTicks + ticksIn(nextBetween(random, GAP_SECONDS.least, GAP_SECONDS.most));
}

export function driftPickup(world: RogueWorld, fight: Fight): void {
  const { pickup, random } = fight;
  if (pickup && world.tick >= pickup.bornTick + CROSSING_TICKS) {
    if (matchedLength(pickup.text, fight.typed) > 0) dropTyping(world, fight, pickup.text);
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

export function takePickup(world: RogueWorld, fight: Fight, kind: number): void {
  const { hp = 0, gold = 0, shield = 0, damage = 0 }: Gift = PICKUPS[kind];
  heal(world, hp);
  world.hero.gold += gold;
  world.hero.shield += shield;
  fight.damageBonus += damage;
  fight.pickup = null;
  world.tally.pickups++;
  world.events.emit('pickup', 1, 0, kind);
}
