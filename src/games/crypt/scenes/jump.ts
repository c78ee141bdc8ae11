/**
 * A jump is the start that all the scenes of one seed share. An invulnerable bot plays the standard game up
 * to a given minute. A replay of Horde may begin with a jump, so neither this file nor that bot may change
 * its results.
 */

import { ticksIn } from '../../../engine/sim/time.ts';
import { kitingBot } from '../rules/bot.ts';
import { isWaiting, step } from '../rules/step.ts';
import { type CryptWorld, create, STANDARD_SETUP } from '../rules/world.ts';

const TICKS_PER_PROGRESS = ticksIn(5);

export function tickOfMinute(minute: number): number {
  return ticksIn(minute * 60);
}

export function createForJump(seed: string): CryptWorld {
  return create(seed, { ...STANDARD_SETUP, invulnerable: true });
}

/** Yields the progress from 0 to 1. The world may already have jumped part of the way. */
export function* jumpTo(world: CryptWorld, minute: number): Generator<number, void> {
  const [firstTick, lastTick] = [world.tick, tickOfMinute(minute)];
  while (world.tick < lastTick || isWaiting(world)) {
    step(world, kitingBot(world));
    if (world.tick % TICKS_PER_PROGRESS === 0) yield (world.tick - firstTick) / (lastTick - firstTick);
  }
}
