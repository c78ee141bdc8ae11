/** Where an enemy walks when it is not attacking, alone or as part of the HiveMind. */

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
import { DIFFICULTIES } from './data.ts';
import { isOnPatch, SLOWED } from './patches.ts';
import type { BitWorld } from './world.ts';
import { isLanded } from './wounds.ts';

const ROAM = { speed: 0.5, turnsPerSecond: 0.5 };
const HOLD_SLACK = 10;
const WEAVE_RADIANS_PER_TICK = 0.16;
const SKIRMISH = { sideways: 0.58, inward: 0.42, flipTicks: 150 };
/** It takes this many to surround bit. Each goes round at `ring`, by `stride` radians at a time, until it is `aligned` with its bearing. */
const HIVE = { least: 3, inside: 22, ring: 40, reach: 110, stride: 0.6, aligned: 0.94 };

/** In pixels a tick. */
export function paceOf(world: BitWorld, row: number, perSecond: number): number {
  const { enemies, clock } = world;
  const isSlowed =
    clock < enemies.columns.chillUntil[row] || isOnPatch(world, 'silk', enemies.positionOf(row));
  return perTick(perSecond) * DIFFICULTIES[world.difficulty].enemySpeed * (isSlowed ? SLOWED : 1);
}

/** The rows that share out the ring around bit, in the order of their bearings. Empty without the HiveMind. */
export function hiveOf(world: BitWorld): number[] {
  if (!DIFFICULTIES[world.difficulty].hasHiveMind) return [];
  const { kind, isHunting } = world.enemies.columns;
  const rows = world.enemies.rows.filter(
    (row) =>
      KINDS[kind[row]].gait === 'chase' && !isBoss(kind[row]) && isHunting[row] && isLanded(world, row),
  );
  return rows.length < HIVE.least ? [] : rows;
}

export function walk(world: BitWorld, row: number, hive: readonly number[]): void {
  const { enemies, walls, random } = world;
  const { speed } = KINDS[enemies.columns.kind[row]];
  const from = enemies.positionOf(row);
  notice(world, row, from);
  if (enemies.columns.isHunting[row]) {
    const heading = headingOf(world, row, from, hive);
    enemies.face(row, heading ?? directionTo(from, world.bit));
    if (heading) enemies.walk(walls, row, heading, paceOf(world, row, speed));
    return;
  }
  const isCornered = !canSee(
    walls,
    from,
    along(from, enemies.facingOf(row), 2 * enemies.columns.radius[row]),
  );
  if (isCornered || nextFraction(random) < perTick(ROAM.turnsPerSecond))
    enemies.face(row, nextDirection(random));
  enemies.walk(walls, row, enemies.facingOf(row), paceOf(world, row, speed * ROAM.speed));
}

function notice({ enemies, bit }: BitWorld, row: number, from: Point): void {
  const { kind, pack, isHunting } = enemies.columns;
  if (distanceBetween(from, bit) < (KINDS[kind[row]].notice ?? Number.POSITIVE_INFINITY)) isHunting[row] = 1;
  for (let other = 0; pack[row] > 0 && !isHunting[row] && other < enemies.count; other++) {
    if (pack[other] === pack[row]) isHunting[row] = isHunting[other];
  }
}

/** Null to stand still. */
function headingOf(world: BitWorld, row: number, from: Point, hive: readonly number[]): Direction | null {
  const { enemies, walls, paths, bit, clock } = world;
  const { kind, radius, serial } = enemies.columns;
  const { gait, weave = 0, distance: wanted = 0 } = KINDS[kind[row]];
  if (gait === 'chase') {
    const heading =
      flank(world, from, hive.indexOf(row), hive.length) ?? paths.heading(walls, from, bit, radius[row]);
    return weave === 0
      ? heading
      : turned(heading, weave * sine(clock * WEAVE_RADIANS_PER_TICK + serial[row]));
  }
  const distance = distanceBetween(from, bit);
  const isFar = gait !== 'skirmish' && distance > wanted + HOLD_SLACK;
  if (isFar || !canSee(walls, from, bit)) return paths.heading(walls, from, bit, radius[row]);

  const inward = directionTo(from, bit);
  const hand =
    (serial[row] + (gait === 'skirmish' ? Math.floor(clock / SKIRMISH.flipTicks) : 0)) % 2 === 0 ? 1 : -1;
  const sideways = { x: -inward.y * hand, y: inward.x * hand };
  if (gait === 'circle') return sideways;
  if (gait === 'hold') return distance < wanted - HOLD_SLACK ? { x: -inward.x, y: -inward.y } : null;
  return directionOf(
    sideways.x * SKIRMISH.sideways + inward.x * SKIRMISH.inward,
    sideways.y * SKIRMISH.sideways + inward.y * SKIRMISH.inward,
  );
}

/** The way round to its own bearing on the ring. Null once it is there, or where a wall is in the way. */
function flank({ bit, walls }: BitWorld, from: Point, place: number, count: number): Direction | null {
  const distance = distanceBetween(from, bit);
  if (place < 0 || distance > HIVE.reach || distance < HIVE.inside) return null;
  const bearing = directionTo(bit, from);
  const own = directionAt((FULL_TURN * place) / count);
  if (bearing.x * own.x + bearing.y * own.y > HIVE.aligned) return null;
  const next = along(bit, turnedToward(bearing, own, HIVE.stride), HIVE.ring);
  return canSee(walls, from, next) && canSee(walls, bit, next) ? directionTo(from, next) : null;
}
