/** Chooses where a bot walks, by scoring the eight keyboard directions against the approaching threats. */

import { ringOf } from '../engine/math/angles.ts';
import { type Direction, lengthOf, type Point } from '../engine/math/vector.ts';
import { type Command, quantiseAxis } from '../engine/sim/command.ts';
import type { PlayerBody } from './player-body.ts';
import { slide, type Walls } from './walls.ts';

export interface Threat extends Point {
  /** The velocity in units a tick. */
  readonly velocity: Direction;
  readonly radius: number;
}

export interface Step {
  readonly direction: Direction;
  /** Zero means safe. At about 1 or more, something will soon hit the player even after this step. */
  readonly danger: number;
}

export const STILL: Direction = { x: 0, y: 0 };
const CHOICES = [STILL, ...ringOf({ x: 1, y: 0 }, 8)];
/** The future moments that the bot checks, as pairs of ticks ahead and weight. */
const LOOK_AHEAD = [
  [4, 1],
  [9, 0.9],
  [15, 0.6],
  [24, 0.35],
];
/** A threat further away than this many player radii is ignored. */
const SAFE_GAP_RADII = 3;
const PREFERENCE_WEIGHT = 0.12;

/** `preferred` is the direction that the bot would take with no threats. `speed` is in units a tick. */
export function safestStep(
  walls: Walls,
  player: PlayerBody,
  speed: number,
  threats: readonly Threat[],
  preferred: Direction,
): Step {
  const margin = SAFE_GAP_RADII * player.radius;
  let best = { direction: STILL, danger: 0, cost: Number.POSITIVE_INFINITY };
  for (const direction of CHOICES) {
    let danger = 0;
    let at: Point = player;
    let lastTicks = 0;
    for (const [ticks, weight] of LOOK_AHEAD) {
      const distance = speed * (ticks - lastTicks);
      at = slide(walls, at, direction.x * distance, direction.y * distance, player.radius);
      lastTicks = ticks;
      for (const { x, y, velocity, radius } of threats) {
        const gap =
          lengthOf(x + velocity.x * ticks - at.x, y + velocity.y * ticks - at.y) - radius - player.radius;
        const nearness = Math.min(1, 1 - gap / margin);
        if (nearness > 0) danger += weight * nearness * nearness;
      }
    }
    const progress =
      ((at.x - player.x) * preferred.x + (at.y - player.y) * preferred.y) / (speed * lastTicks);
    const cost =
      danger - PREFERENCE_WEIGHT * (progress + direction.x * preferred.x + direction.y * preferred.y);
    if (cost < best.cost) best = { direction, danger, cost };
  }
  return best;
}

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
