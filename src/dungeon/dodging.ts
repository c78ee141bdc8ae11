/** How a bot chooses where to walk: it tries each of the eight keys' directions against what it sees coming. */

import { ringOf } from '../engine/math/angles.ts';
import { type Direction, lengthOf, type Point } from '../engine/math/vector.ts';
import { type Command, quantiseAxis } from '../engine/sim/command.ts';
import type { Runner } from './runner.ts';
import { slide, type Walls } from './walls.ts';

export interface Threat extends Point {
  /** In units a tick. */
  readonly velocity: Direction;
  readonly radius: number;
}

export interface Step {
  readonly direction: Direction;
  /** From 0 up. At 1, something will hit it soon even so. */
  readonly danger: number;
}

export const STILL: Direction = { x: 0, y: 0 };
const CHOICES = [STILL, ...ringOf({ x: 1, y: 0 }, 8)];
/** How far ahead it looks, in ticks, and how much each moment counts. */
const MOMENTS = [
  [4, 1],
  [9, 0.9],
  [15, 0.6],
  [24, 0.35],
];
/** In radii of the runner: the gap at which a threat stops counting. */
const CAUTION = 3;
const WISH_WEIGHT = 0.12;

/** `wish` is the way that it would go if nothing threatened it. `speed` is in units a tick. */
export function safestStep(
  walls: Walls,
  runner: Runner,
  speed: number,
  threats: readonly Threat[],
  wish: Direction,
): Step {
  const margin = CAUTION * runner.radius;
  let best = { direction: STILL, danger: 0, cost: Number.POSITIVE_INFINITY };
  for (const direction of CHOICES) {
    let danger = 0;
    let at: Point = runner;
    let lastTicks = 0;
    for (const [ticks, weight] of MOMENTS) {
      const stepLength = speed * (ticks - lastTicks);
      at = slide(walls, at, direction.x * stepLength, direction.y * stepLength, runner.radius);
      lastTicks = ticks;
      for (const { x, y, velocity, radius } of threats) {
        const gap =
          lengthOf(x + velocity.x * ticks - at.x, y + velocity.y * ticks - at.y) - radius - runner.radius;
        const nearness = Math.min(1, 1 - gap / margin);
        if (nearness > 0) danger += weight * nearness * nearness;
      }
    }
    const progress = ((at.x - runner.x) * wish.x + (at.y - runner.y) * wish.y) / (speed * lastTicks);
    const cost = danger - WISH_WEIGHT * (progress + direction.x * wish.x + direction.y * wish.y);
    if (cost < best.cost) best = { direction, danger, cost };
  }
  return best;
}

/** What a player's two hands would send. */
export function commandOf<Action>(
  move: Direction,
  aim: Direction,
  actions: readonly Action[],
): Command<Action> {
  return {
    moveX: quantiseAxis(move.x),
    moveY: quantiseAxis(move.y),
    aimX: quantiseAxis(aim.x),
    aimY: quantiseAxis(aim.y),
    actions,
  };
}
