/**
 * The smallest whole game, meant to be copied. The player must reach each coin before the time runs out.
 * docs/extending.md walks through the code.
 */

import { along, directionOf, directionTo, distanceBetween } from '../../../engine/math/angles.ts';
import {
  createRandom,
  nextBetween,
  nextDirection,
  type Random,
  randomState,
} from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { quantiseAxis } from '../../../engine/sim/command.ts';
import { defineRules, type World } from '../../../engine/sim/rules.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';

export interface ExampleWorld extends World {
  readonly version: number;
  phase: 'playing' | 'gameOver';
  readonly random: Random;
  player: Point;
  coin: Point;
  coins: number;
  endTick: number;
}

export const ARENA_RADIUS = 200;
export const PLAYER_RADIUS = 14;
/** The player's speed in units a second, for each version of the rules. */
const SPEEDS: Record<number, number> = { 1: 220, 2: 200 };
export const TICKS = { start: ticksIn(10), perCoin: ticksIn(0.5) };
const CENTRE = { x: 0, y: 0 };

function placeCoin(random: Random): Point {
  return along(CENTRE, nextDirection(random), nextBetween(random, 0, ARENA_RADIUS));
}

export const EXAMPLE_RULES = defineRules<ExampleWorld>({
  id: 'example',
  version: 2,
  create(seed, version) {
    const random = createRandom(seed, 'coins');
    const coin = placeCoin(random);
    const endTick = TICKS.start;
    return { seed, version, tick: 0, phase: 'playing', random, player: CENTRE, coin, coins: 0, endTick };
  },
  step(world, { moveX, moveY }) {
    world.tick++;
    if (moveX !== 0 || moveY !== 0)
      world.player = along(world.player, directionOf(moveX, moveY), perTick(SPEEDS[world.version]));
    if (distanceBetween(world.player, world.coin) < PLAYER_RADIUS) {
      world.coins++;
      world.endTick += TICKS.perCoin;
      world.coin = placeCoin(world.random);
    }
    if (world.tick >= world.endTick) world.phase = 'gameOver';
  },
  stateOf: ({ tick, random, player, coin, coins }) => [
    tick,
    randomState(random),
    player.x,
    player.y,
    coin.x,
    coin.y,
    coins,
  ],
  createBot:
    () =>
    ({ player, coin }) => {
      const { x, y } = directionTo(player, coin);
      return { moveX: quantiseAxis(x), moveY: quantiseAxis(y), actions: [] };
    },
  figuresOf: ({ tick, coins }) => ({ tick, coins }),
});
