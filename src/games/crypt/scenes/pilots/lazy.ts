/**
 * The lazy pilots, which steer by the seed and the tick alone. A design is too easy to play if a lazy pilot
 * lasts as long in it as a bot that looks at the enemies.
 */

import { directionAt, FULL_TURN } from '../../../../engine/math/angles.ts';
import { createRandom, nextBelow } from '../../../../engine/math/random.ts';
import { IDLE, quantiseAxis } from '../../../../engine/sim/command.ts';
import { ticksIn } from '../../../../engine/sim/time.ts';
import type { CryptCommand, CryptWorld } from '../../rules/world.ts';

const KEY_DIRECTIONS = 8;
/** A tighter circle leads back into the enemies that follow the player. */
const CIRCLE_TICKS = ticksIn(40);
/** With much longer legs, a zigzag would play like `straight`. */
const ZIGZAG_LEG_TICKS = ticksIn(0.5);

/** The angle by which each pilot has turned from the seed's direction at a tick, in full turns. */
const TURNS = {
  straight: () => 0,
  circle: (tick) => tick / CIRCLE_TICKS,
  zigzag: (tick) => (Math.floor(tick / ZIGZAG_LEG_TICKS) % 2 === 0 ? 1 : -1) / KEY_DIRECTIONS,
} satisfies Record<string, (tick: number) => number>;

export type LazyPilot = keyof typeof TURNS;
export const LAZY_PILOTS = Object.keys(TURNS) as LazyPilot[];

export function steerLazily(pilot: LazyPilot, { seed, tick }: CryptWorld): CryptCommand {
  const key = nextBelow(createRandom(seed, 'lazy pilot'), KEY_DIRECTIONS);
  const { x, y } = directionAt((key / KEY_DIRECTIONS + TURNS[pilot](tick)) * FULL_TURN);
  return { moveX: quantiseAxis(x), moveY: quantiseAxis(y), actions: IDLE.actions };
}
