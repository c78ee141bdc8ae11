/**
 * The start that all of a seed's scenes share: an invulnerable bot plays the standard game as far as a minute.
 * Replays of Horde may begin with it, so neither it nor that bot can change.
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

/** The world may have jumped part of the way already. It yields its progress from 0 to 1. */
export function* jumpTo(world: CryptWorld, minute: number): Generator<number, void> {
  const [firstTick, lastTick] = [world.tick, tickOfMinute(minute)];
  while (world.tick < lastTick || isWaiting(world)) {
    step(world, kitingBot(world));
    if (world.tick % TICKS_PER_PROGRESS === 0) yield (world.tick - firstTick) / (lastTick - firstTick);
  }
}
