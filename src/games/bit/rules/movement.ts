/** Decides where an enemy walks between attacks. On Hard, the HiveMind makes chasers surround bit. */

import { canSee } from '../../../dungeon/walls.ts';
import {
  along,
  directionAt,
  directionOf,
  directionTo,
  distanceBetween,
  FULL_TURN,
  sine,
  turned,
  turnedToward,
} from '../../../engine/math/angles.ts';
import { nextDirection, nextFraction } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { isBoss, KINDS } from './bestiary.ts';
import { isLanded } from './damage.ts';
import { DIFFICULTIES } from './data.ts';
import { isOnPatch, SLOW_FACTOR } from './patches.ts';
import type { BitWorld } from './world.ts';

const WANDER = { speedFactor: 0.5, turnsPerSecond: 0.5, lookAheadRadii: 2 };
/** How far an enemy may stray from its preferred distance before it moves back. */
const DISTANCE_TOLERANCE = 10;
const WEAVE_RADIANS_PER_TICK = 0.16;
const SKIRMISH = { sideways: 0.58, inward: 0.42, flipTicks: 150 };
/** With the HiveMind, each chaser walks around bit to its own assigned bearing before it closes in. */
const FLANK = {
  minEnemies: 3,
  minDistance: 22,
  maxDistance: 110,
  ringRadius: 40,
  /** How far around the ring the enemy's next waypoint lies. */
  stepRadians: 0.6,
  /** The enemy has arrived when the cosine of the angle to its assigned bearing exceeds this. */
  arrivalCosine: 0.94,
};

/** The distance in pixels that an enemy walks in a tick, allowing for the difficulty and any slowing. */
export function stepLengthOf(world: BitWorld, row: number, pixelsPerSecond: number): number {
  const { enemies, clock } = world;
  const isSlowed =
    clock < enemies.columns.chillUntil[row] || isOnPatch(world, 'silk', enemies.positionOf(row));
  return perTick(pixelsPerSecond) * DIFFICULTIES[world.difficulty].enemySpeed * (isSlowed ? SLOW_FACTOR : 1);
}

/** The rows of the enemies that surround bit under the HiveMind, in the order of their bearings. */
export function flankersOf(world: BitWorld): number[] {
  if (!DIFFICULTIES[world.difficulty].hasHiveMind) return [];
  const { kind, isHunting } = world.enemies.columns;
  const rows = world.enemies.rows.filter(
    (row) =>
      KINDS[kind[row]].movement === 'chase' && !isBoss(kind[row]) && isHunting[row] && isLanded(world, row),
  );
  return rows.length < FLANK.minEnemies ? [] : rows;
}

export function walk(world: BitWorld, row: number, flankers: readonly number[]): void {
  const { enemies, walls, random } = world;
  const { speed } = KINDS[enemies.columns.kind[row]];
  const from = enemies.positionOf(row);
  updateAggro(world, row, from);
  if (enemies.columns.isHunting[row]) {
    const heading = headingOf(world, row, from, flankers);
    enemies.face(row, heading ?? directionTo(from, world.bit));
    if (heading) enemies.walk(walls, row, heading, stepLengthOf(world, row, speed));
    return;
  }
  const ahead = along(from, enemies.facingOf(row), WANDER.lookAheadRadii * enemies.columns.radius[row]);
  const isBlocked = !canSee(walls, from, ahead);
  if (isBlocked || nextFraction(random) < perTick(WANDER.turnsPerSecond))
    enemies.face(row, nextDirection(random));
  enemies.walk(walls, row, enemies.facingOf(row), stepLengthOf(world, row, speed * WANDER.speedFactor));
}

function updateAggro({ enemies, bit }: BitWorld, row: number, from: Point): void {
  const { kind, pack, isHunting } = enemies.columns;
  const { aggroRange = Number.POSITIVE_INFINITY } = KINDS[kind[row]];
  if (distanceBetween(from, bit) < aggroRange) isHunting[row] = 1;
  if (pack[row] === 0) return;
  for (let other = 0; other < enemies.count && !isHunting[row]; other++) {
    if (pack[other] === pack[row]) isHunting[row] = isHunting[other];
  }
}

/** Returns null if the enemy should stand still. */
function headingOf(world: BitWorld, row: number, from: Point, flankers: readonly number[]): Direction | null {
  const { enemies, walls, paths, bit, clock } = world;
  const { kind, radius, serial } = enemies.columns;
  const { movement, weaveRadians = 0, preferredDistance = 0 } = KINDS[kind[row]];
  if (movement === 'chase') {
    const heading =
      flankHeading(world, from, flankers.indexOf(row), flankers.length) ??
      paths.heading(walls, from, bit, radius[row]);
    return weaveRadians === 0
      ? heading
      : turned(heading, weaveRadians * sine(clock * WEAVE_RADIANS_PER_TICK + serial[row]));
  }
  const distance = distanceBetween(from, bit);
  const isFar = movement !== 'skirmish' && distance > preferredDistance + DISTANCE_TOLERANCE;
  if (isFar || !canSee(walls, from, bit)) return paths.heading(walls, from, bit, radius[row]);

  const inward = directionTo(from, bit);
  const flips = movement === 'skirmish' ? Math.floor(clock / SKIRMISH.flipTicks) : 0;
  const sign = (serial[row] + flips) % 2 === 0 ? 1 : -1;
  const sideways = { x: -inward.y * sign, y: inward.x * sign };
  if (movement === 'circle') return sideways;
  if (movement === 'hold')
    return distance < preferredDistance - DISTANCE_TOLERANCE ? { x: -inward.x, y: -inward.y } : null;
  return directionOf(
    sideways.x * SKIRMISH.sideways + inward.x * SKIRMISH.inward,
    sideways.y * SKIRMISH.sideways + inward.y * SKIRMISH.inward,
  );
}

/** Returns null if the enemy has arrived at its bearing, is out of range, or is blocked by a wall. */
function flankHeading({ bit, walls }: BitWorld, from: Point, slot: number, count: number): Direction | null {
  const distance = distanceBetween(from, bit);
  if (slot < 0 || distance > FLANK.maxDistance || distance < FLANK.minDistance) return null;
  const bearing = directionTo(bit, from);
  const assigned = directionAt((FULL_TURN * slot) / count);
  if (bearing.x * assigned.x + bearing.y * assigned.y > FLANK.arrivalCosine) return null;
  const next = along(bit, turnedToward(bearing, assigned, FLANK.stepRadians), FLANK.ringRadius);
  return canSee(walls, from, next) && canSee(walls, bit, next) ? directionTo(from, next) : null;
}
