/**
 * What `master` sees. The enemies in sight are binned on a polar grid around the player, and each occupied
 * cell becomes one threat. A clump of a thousand enemies then costs no more to plan around than one enemy.
 */

import { FULL_TURN } from '../../../../engine/math/angles.ts';
import { perTick, ticksIn } from '../../../../engine/sim/time.ts';
import { BLOCK_ROWS } from '../../../../swarm/kernel/memory.ts';
import { breedOf } from '../../rules/breeds.ts';
import { damageOfBlow } from '../../rules/contact.ts';
import { PLAYER, VIEW_HALF_DIAGONAL } from '../../rules/data.ts';
import type { CryptWorld } from '../../rules/world.ts';
import { meanDamageOfHit } from '../attack.ts';
import type { SceneWorld } from '../world.ts';

/**
 * How far `master` sees. It takes the first of these distances that holds fewer than MAX_SEEN enemies. The
 * bot has no memory, so it sees a little beyond the screen, where a player would remember what lies there.
 */
const SIGHTS = [1.5, 1, 0.6, 0.3, 0.1].map((share) => share * VIEW_HALF_DIAGONAL);
/** This limit bounds the work in a crowd of any size. */
const MAX_SEEN = 2048;

const SECTORS = 32;
const RINGS = 24;
const RING_WIDTH = VIEW_HALF_DIAGONAL / RINGS;
const CELLS = RINGS * SECTORS;
/** A sector is walled off when the angles that its bodies fill add up to this many times its own angle. */
const WALL_LAYERS = 2;
const SECTOR_ANGLE = FULL_TURN / SECTORS;
/** A single sector often lies between two members of a ring, so a way out is judged over a quarter turn. */
const EXIT_SECTORS = SECTORS / 4;
/** An enemy with a shorter step hardly closes in, so it is an obstacle more than a reason to run. */
const PRESSING_STEP = perTick(35);

/** The threats are in order of ring, so the nearest come first. */
export interface Survey {
  count: number;
  /** The number of threats, where a slow threat counts for less than one. */
  pressure: number;
  /** Whether there is a wall of bodies in every direction. */
  isEnclosed: boolean;
  /** The pressing enemies that a straight run would touch on average, in the emptiest quarter of the directions. */
  touchesToLeave: number;
  /** The mean place of the enemies, relative to the player. */
  readonly middle: { x: number; y: number };
  /** A threat has the place, the speed and the size of its nearest enemy. Places are relative to the player. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly distance: Float64Array;
  readonly stepLength: Float64Array;
  /** The distance between centres at which the threat touches the player. */
  readonly reach: Float64Array;
  /** The damage of one blow from each of the threat's enemies, in units of the hardest blow in sight. */
  readonly harm: Float64Array;
  /** The time that the orb's fire needs to kill all of the threat's enemies. */
  readonly killTicks: Float64Array;
}

const seenRows = new Uint32Array(MAX_SEEN);
/** The sums of the angles that each sector's enemies fill, and within which they would touch the player. */
const sectors = { bodyAngle: new Float64Array(SECTORS), touchAngle: new Float64Array(SECTORS) };
const cells = {
  enemies: new Uint32Array(CELLS),
  shotsToKill: new Float64Array(CELLS),
  nearestRow: new Uint32Array(CELLS),
  nearestDistance: new Float64Array(CELLS),
};
const survey: Survey = {
  count: 0,
  pressure: 0,
  isEnclosed: false,
  touchesToLeave: 0,
  middle: { x: 0, y: 0 },
  x: new Float64Array(CELLS),
  y: new Float64Array(CELLS),
  distance: new Float64Array(CELLS),
  stepLength: new Float64Array(CELLS),
  reach: new Float64Array(CELLS),
  harm: new Float64Array(CELLS),
  killTicks: new Float64Array(CELLS),
};

/** The result is reused by the next call. */
export function takeSurvey(world: SceneWorld): Readonly<Survey> {
  let seen = 0;
  for (const sight of SIGHTS) {
    seen = listWithin(world, sight);
    if (seen < MAX_SEEN) break;
  }
  fillCells(world, seen);
  listThreats(world);
  survey.isEnclosed = sectors.bodyAngle.every((angle) => angle >= WALL_LAYERS * SECTOR_ANGLE);
  survey.touchesToLeave = leastTouchAngle() / (EXIT_SECTORS * SECTOR_ANGLE);
  return survey;
}

function leastTouchAngle(): number {
  let least = Number.POSITIVE_INFINITY;
  for (let first = 0; first < SECTORS; first++) {
    let angle = 0;
    for (let sector = first; sector < first + EXIT_SECTORS; sector++)
      angle += sectors.touchAngle[sector % SECTORS];
    least = Math.min(least, angle);
  }
  return least;
}

/** Fills `seenRows`, and returns their number. The swarm's `inCircle` would list and sort a whole pile. */
function listWithin({ enemies, player }: CryptWorld, radius: number): number {
  const { columns, length } = enemies.table;
  const circle = { x: player.x - enemies.originX, y: player.y - enemies.originY, radius };
  let seen = 0;
  for (let start = 0; start < length && seen < MAX_SEEN; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, length);
    const { rows, count } = enemies.kernel.listInCircle(columns, start, end, circle, false);
    for (let index = 0; index < count && seen < MAX_SEEN; index++) seenRows[seen++] = rows[index];
  }
  return seen;
}

function fillCells(world: SceneWorld, seen: number): void {
  const { enemies, player } = world;
  const { x, y, radius, hp, stepLength } = enemies.table.columns;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  cells.enemies.fill(0);
  cells.shotsToKill.fill(0);
  sectors.bodyAngle.fill(0);
  sectors.touchAngle.fill(0);
  // A shot that deals no damage must not make the time to kill infinite.
  const shotDamage = meanDamageOfHit(world) || 1;
  let sumX = 0;
  let sumY = 0;
  for (let index = 0; index < seen; index++) {
    const row = seenRows[index];
    const offsetX = x[row] - playerX;
    const offsetY = y[row] - playerY;
    const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
    // This "diamond angle" goes from 0 to 4 in one turn. It is even enough, and needs no arc tangent.
    const slope = distance > 0 ? offsetX / (Math.abs(offsetX) + Math.abs(offsetY)) : 1;
    const sector = Math.floor((offsetY < 0 ? 3 + slope : 1 - slope) * (SECTORS / 4)) % SECTORS;
    const cell = Math.min(RINGS - 1, Math.floor(distance / RING_WIDTH)) * SECTORS + sector;
    if (cells.enemies[cell]++ === 0 || distance < cells.nearestDistance[cell]) {
      cells.nearestRow[cell] = row;
      cells.nearestDistance[cell] = distance;
    }
    cells.shotsToKill[cell] += Math.ceil(hp[row] / shotDamage);
    sectors.bodyAngle[sector] += angleOfDisc(radius[row], distance);
    sectors.touchAngle[sector] +=
      pressureOf(stepLength[row]) * angleOfDisc(radius[row] + PLAYER.radius, distance);
    sumX += offsetX;
    sumY += offsetY;
  }
  survey.middle.x = sumX / Math.max(1, seen);
  survey.middle.y = sumY / Math.max(1, seen);
}

function angleOfDisc(radius: number, distance: number): number {
  return (2 * radius) / Math.max(distance, radius);
}

function pressureOf(stepLength: number): number {
  const pace = Math.min(1, stepLength / PRESSING_STEP);
  return pace * pace;
}

function listThreats(world: CryptWorld): void {
  const { enemies, player, stats } = world;
  const { radius, stepLength } = enemies.table.columns;
  const ticksPerShot = ticksIn(stats.fireIntervalSeconds);
  let count = 0;
  let hardestBlow = 1;
  survey.pressure = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    if (cells.enemies[cell] === 0) continue;
    const row = cells.nearestRow[cell];
    const blow = damageOfBlow(breedOf(world, row).damage, stats);
    hardestBlow = Math.max(hardestBlow, blow);
    survey.x[count] = enemies.xOf(row) - player.x;
    survey.y[count] = enemies.yOf(row) - player.y;
    survey.distance[count] = cells.nearestDistance[cell];
    survey.stepLength[count] = stepLength[row];
    survey.pressure += pressureOf(stepLength[row]);
    survey.reach[count] = radius[row] + PLAYER.radius;
    survey.harm[count] = cells.enemies[cell] * blow;
    survey.killTicks[count++] = cells.shotsToKill[cell] * ticksPerShot;
  }
  for (let index = 0; index < count; index++) survey.harm[index] /= hardestBlow;
  survey.count = count;
}
