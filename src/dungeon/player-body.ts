/** The player's body in a twin-stick game, which walks, dashes and aims. */

import { directionOf } from '../engine/math/angles.ts';
import { type Direction, lengthOf, type Point } from '../engine/math/vector.ts';
import { AXIS_MAX, type Command } from '../engine/sim/command.ts';
import type { State } from '../engine/sim/state-hash.ts';
import { slide, type Walls } from './walls.ts';

export interface PlayerBody {
  x: number;
  y: number;
  /** The position when the tick began. */
  lastX: number;
  lastY: number;
  readonly radius: number;
  /** `heading` is the last walking direction, which a dash follows. `aim` is the last firing direction. */
  heading: Direction;
  aim: Direction;
  dashTicksLeft: number;
}

export function createPlayerBody(radius: number): PlayerBody {
  return {
    x: 0,
    y: 0,
    lastX: 0,
    lastY: 0,
    radius,
    heading: { x: 1, y: 0 },
    aim: { x: 1, y: 0 },
    dashTicksLeft: 0,
  };
}

export function placePlayer(player: PlayerBody, { x, y }: Point): void {
  Object.assign(player, { x, y, lastX: x, lastY: y, dashTicksLeft: 0 });
}

/** The position `lagTicks` (0 to 1) ago, for drawing between two ticks. */
export function playerPositionAgo({ x, y, lastX, lastY }: PlayerBody, lagTicks: number): Point {
  return { x: x + (lastX - x) * lagTicks, y: y + (lastY - y) * lagTicks };
}

export function isMoving({ moveX, moveY }: Command<unknown>): boolean {
  return moveX !== 0 || moveY !== 0;
}

export function isFiring({ aimX = 0, aimY = 0 }: Command<unknown>): boolean {
  return aimX !== 0 || aimY !== 0;
}

/**
 * Updates the heading and the aim. Call it before starting a dash, so that the dash follows the direction
 * that is held now. The heading cannot change during a dash.
 */
export function steerPlayer(player: PlayerBody, command: Command<unknown>): void {
  if (isMoving(command) && player.dashTicksLeft <= 0)
    player.heading = directionOf(command.moveX, command.moveY);
  if (isFiring(command)) player.aim = directionOf(command.aimX ?? 0, command.aimY ?? 0);
}

/** Speeds are in units a tick. Diagonals are no faster, and a half-pushed stick gives half the speed. */
export function movePlayer(
  walls: Walls,
  player: PlayerBody,
  { moveX, moveY }: Command<unknown>,
  speed: number,
  dashSpeed: number,
): void {
  const isDashing = player.dashTicksLeft > 0;
  const distance = isDashing
    ? dashSpeed * Math.min(1, player.dashTicksLeft)
    : speed * Math.min(1, lengthOf(moveX, moveY) / AXIS_MAX);
  player.dashTicksLeft = Math.max(0, player.dashTicksLeft - 1);
  player.lastX = player.x;
  player.lastY = player.y;
  pushPlayer(walls, player, player.heading, distance);
}

export function pushPlayer(walls: Walls, player: PlayerBody, { x, y }: Direction, distance: number): void {
  Object.assign(player, slide(walls, player, x * distance, y * distance, player.radius));
}

export function playerBodyState({ x, y, heading, aim, dashTicksLeft }: PlayerBody): State {
  return [x, y, heading.x, heading.y, aim.x, aim.y, dashTicksLeft];
}
