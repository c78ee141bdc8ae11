/** Moves the Seeker's shots according to their base and their movement and trajectory tags. */

import { isSolidAt } from '../../../dungeon/walls.ts';
import {
  along,
  directionOf,
  directionTo,
  distanceBetween,
  sine,
  turned,
  turnedToward,
} from '../../../engine/math/angles.ts';
import { nextBetween } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { hurtSeeker } from './damage.ts';
import { tiles } from './data.ts';
import { applyShotHit } from './impact.ts';
import { UNLIMITED } from './launch-shot.ts';
import { MAX_PARTS } from './spells.ts';
import { ELEMENT_IDS, type Tag } from './tags.ts';
import { type GrimoireWorld, partAt, SHOT_MODES } from './world.ts';

interface Flight {
  readonly world: GrimoireWorld;
  readonly row: number;
  readonly tags: readonly Tag[];
  readonly at: Point;
  readonly age: number;
}

export const ORBIT = { radius: tiles(1.5), radiansPerSecond: 3.49, seconds: 6, maxCasts: 3 };
export const LOB_TICKS = ticksIn(2);
/** When a lob lands, its radius grows by `extraRadius` and is then multiplied by `radiusFactor`. */
const LOB_IMPACT = { extraRadius: tiles(0.75), radiusFactor: 1.6 };
const BEAM = { length: tiles(15), stepPixels: 5, stepsPerRayPoint: 3 };
const REHIT_TICKS = ticksIn(0.6);
const PHASE_TICKS = ticksIn(0.5);
const STUTTER = { movingTicks: ticksIn(0.15), periodTicks: ticksIn(0.25) };
/** Multipliers of the shot's speed. */
const ACCELERATION = { initial: 0.4, perTick: 0.035, max: 2.2 };
const BURROW = {
  diveTicks: ticksIn(0.5),
  undergroundTicks: ticksIn(0.3),
  range: tiles(7),
  damageFactor: 1.5,
};
const BOOMERANG_RANGE = tiles(8);
const HOMING = { range: tiles(7), radiansPerSecond: Math.PI };
const SENTIENT = { range: tiles(16), radiansPerSecond: 6 * Math.PI, clearancePixels: 1 };
const ENEMY_HOMING = { afterTicks: ticksIn(0.4), radiansPerSecond: 1.6 * Math.PI, damageShare: 0.25 };
const SPIRAL_RADIANS_PER_SECOND = Math.PI / 2;
const SKIPPING = { periodTicks: ticksIn(0.4), maxRadians: 0.26 };
const WAVE = { maxRadiansPerTick: 0.15, phasePerTick: 0.22 };
const DEFLECT_MARGIN_PIXELS = 2;
/** How long a channelled shot flies on after the channel ends. */
const RELEASED_TICKS = ticksIn(0.5);

const steerToward = ({ world, row, at }: Flight, goal: Point, radiansPerSecond: number) =>
  turnedToward(world.shots.directionOf(row), directionTo(at, goal), perTick(radiansPerSecond));
const steerBy = ({ world, row }: Flight, angle: number) => turned(world.shots.directionOf(row), angle);

/** Each function returns the shot's new direction, or undefined to keep flying straight. */
const STEERING: Partial<Record<Tag, (flight: Flight) => Direction | undefined>> = {
  HOMING(flight) {
    const { enemies } = flight.world;
    const target = enemies.nearest(flight.at, HOMING.range);
    return target === undefined
      ? undefined
      : steerToward(flight, enemies.positionOf(target), HOMING.radiansPerSecond);
  },
  SENTIENT({ world, row, at }) {
    const { enemies, seeker, walls, preyPaths, shots } = world;
    // Every such shot targets the enemy nearest to the Seeker, so that they can share one flow field.
    const target = enemies.nearest(seeker, SENTIENT.range);
    if (target === undefined || isSolidAt(walls, at)) return undefined;
    return turnedToward(
      shots.directionOf(row),
      preyPaths.heading(walls, at, enemies.positionOf(target), SENTIENT.clearancePixels),
      perTick(SENTIENT.radiansPerSecond),
    );
  },
  BOOMERANG({ world, row, at }) {
    const { shots, seeker } = world;
    if (shots.columns.flown[row] < BOOMERANG_RANGE) return undefined;
    if (distanceBetween(at, seeker) < 2 * seeker.radius) shots.expire(row);
    return directionTo(at, seeker);
  },
  ENEMY_HOMING: (flight) =>
    flight.age < ENEMY_HOMING.afterTicks
      ? undefined
      : steerToward(flight, flight.world.seeker, ENEMY_HOMING.radiansPerSecond),
  SPIRAL: (flight) => steerBy(flight, perTick(SPIRAL_RADIANS_PER_SECOND)),
  SKIPPING: (flight) =>
    flight.age % SKIPPING.periodTicks === 0
      ? steerBy(flight, nextBetween(flight.world.random, -SKIPPING.maxRadians, SKIPPING.maxRadians))
      : undefined,
  WAVE(flight) {
    // The turn is a cosine, sampled at the middle of the tick, so that the shot swings evenly about the aim.
    const phase = WAVE.phasePerTick * (flight.age - 0.5) + Math.PI / 2;
    return steerBy(flight, WAVE.maxRadiansPerTick * sine(phase));
  },
};

/** While a PHASING shot is not solid, it passes through enemies and walls. */
export function isSolid(tags: readonly Tag[], age: number): boolean {
  return !tags.includes('PHASING') || Math.floor(age / PHASE_TICKS) % 2 === 0;
}

function speedFactorOf({ tags, age }: Flight): number {
  if (tags.includes('STUTTER_MOTION') && age % STUTTER.periodTicks >= STUTTER.movingTicks) return 0;
  return tags.includes('ACCELERATING')
    ? Math.min(ACCELERATION.max, ACCELERATION.initial + age * ACCELERATION.perTick)
    : 1;
}

/** Ages the shot by one step, and returns its state for that step. */
function beginStep(world: GrimoireWorld, row: number): Flight {
  const { shots } = world;
  return {
    world,
    row,
    tags: partAt(world, shots.columns.part[row]).tags,
    at: shots.positionOf(row),
    age: ++shots.columns.age[row],
  };
}

function fly(flight: Flight, distance: number): void {
  const { world, row, tags, at } = flight;
  const { shots, walls, events } = world;
  const { mode, rebounds, flown, speed, isOffspring } = shots.columns;
  for (const tag of mode[row] === SHOT_MODES.held ? [] : tags) {
    const direction = STEERING[tag]?.(flight);
    if (direction) shots.aim(row, direction);
  }
  flown[row] += distance;
  // A shot that becomes solid inside a wall keeps moving until it is out.
  if (tags.includes('PIERCE_WALLS') || !isSolid(tags, flight.age) || isSolidAt(walls, at)) {
    shots.moveTo(row, along(at, shots.directionOf(row), distance));
    return;
  }
  const wall = shots.fly(walls, row, distance);
  if (!wall || mode[row] === SHOT_MODES.held) return;
  const { x, y } = shots.directionOf(row);
  if (rebounds[row] > 0) {
    if (rebounds[row] < UNLIMITED) rebounds[row]--;
    shots.rebound(row, wall);
  } else if (tags.includes('SURFACE_CRAWLING')) {
    const isWallHorizontal = wall.x === 0;
    shots.aim(row, isWallHorizontal ? { x: x < 0 ? -1 : 1, y: 0 } : { x: 0, y: y < 0 ? -1 : 1 });
  } else if (tags.includes('PERSISTENT') && !isOffspring[row]) {
    speed[row] = 0;
  } else if (!tags.includes('SENTIENT')) {
    events.emit('splash', shots.columns.x[row], shots.columns.y[row]);
    shots.expire(row);
  }
}

function orbit(flight: Flight): void {
  const { shots, seeker } = flight.world;
  const outward = steerBy(flight, perTick(ORBIT.radiansPerSecond) * speedFactorOf(flight));
  // Normalise the direction again. Otherwise rounding errors would accumulate in a PERSISTENT orbital.
  shots.aim(flight.row, directionOf(outward.x, outward.y));
  shots.moveTo(flight.row, along(seeker, outward, ORBIT.radius));
}

function followCursor(flight: Flight): void {
  const { world, row, at } = flight;
  const { shots, seeker, active } = world;
  const { mode, turn, speed, ticksLeft, part } = shots.columns;
  ticksLeft[row] = RELEASED_TICKS;
  if (!seeker.cursor || Math.floor(part[row] / MAX_PARTS) !== active) {
    mode[row] = SHOT_MODES.flying;
    return;
  }
  const goal = along(seeker, turned(seeker.cursor, turn[row]), 1);
  const distance = Math.min(speed[row], distanceBetween(at, goal));
  if (distance > 0) shots.aim(row, directionTo(at, goal));
  fly(flight, distance);
}

/** Returns false while the shot cannot hit anything, because it is in mid-lob or underground. */
function move(flight: Flight): boolean {
  const { world, row, tags, at, age } = flight;
  const { shots, enemies } = world;
  const { mode, speed, radius, damage, isFresh, ticksLeft, isOffspring } = shots.columns;
  if (mode[row] === SHOT_MODES.orbiting) {
    orbit(flight);
  } else if (mode[row] === SHOT_MODES.held) {
    followCursor(flight);
  } else if (mode[row] === SHOT_MODES.lobbed) {
    shots.moveTo(row, along(at, shots.directionOf(row), speed[row]));
    if (age < LOB_TICKS) return false;
    radius[row] = (radius[row] + LOB_IMPACT.extraRadius) * LOB_IMPACT.radiusFactor;
    isFresh[row] = 1;
    ticksLeft[row] = 0;
  } else if (mode[row] === SHOT_MODES.burrowed) {
    const target = enemies.nearest(at, BURROW.range);
    if (age < BURROW.diveTicks + BURROW.undergroundTicks || target === undefined) return false;
    shots.moveTo(row, enemies.positionOf(target));
    damage[row] *= BURROW.damageFactor;
    isFresh[row] = 1;
    ticksLeft[row] = 0;
  } else {
    fly(flight, speed[row] * speedFactorOf(flight));
    if (tags.includes('BURROWING') && age === BURROW.diveTicks && !isOffspring[row])
      mode[row] = SHOT_MODES.burrowed;
  }
  return true;
}

function deflect({ world, row, tags }: Flight): void {
  const { shots, darts } = world;
  if (!tags.includes('DEFLECTING')) return;
  const radius = shots.columns.radius[row] + DEFLECT_MARGIN_PIXELS;
  for (let dart = 0; dart < darts.count; dart++) {
    if (darts.touches(dart, shots.positionOf(row), radius)) darts.expire(dart);
  }
}

export function updateShots(world: GrimoireWorld): void {
  const { shots, enemies, seeker } = world;
  shots.update((row) => {
    const { wait, ticksLeft, mode, speed, isFresh, damage } = shots.columns;
    if (wait[row] > 0) {
      wait[row]--;
      ticksLeft[row]++;
      return;
    }
    const flight = beginStep(world, row);
    const { tags, age } = flight;
    if (!move(flight) || !isSolid(tags, age)) return;
    deflect(flight);
    const hitsRepeatedly = mode[row] === SHOT_MODES.orbiting || speed[row] === 0;
    if (age === 1 && !shots.columns.isOffspring[row]) isFresh[row] = 1;
    if ((hitsRepeatedly && age % REHIT_TICKS === 0) || !isSolid(tags, age - 1)) isFresh[row] = 1;
    if (
      tags.includes('ENEMY_HOMING') &&
      age > ENEMY_HOMING.afterTicks &&
      shots.touches(row, seeker, seeker.radius)
    ) {
      if (hurtSeeker(world, damage[row] * ENEMY_HOMING.damageShare, 'own_spell')) shots.expire(row);
    }
    const isLobbed = mode[row] === SHOT_MODES.lobbed;
    for (const enemy of shots.entered(row, enemies)) {
      applyShotHit(world, row, enemy);
      const { hitsLeft } = shots.columns;
      if (isLobbed || hitsLeft[row] === UNLIMITED) continue;
      hitsLeft[row]--;
      if (hitsLeft[row] === 0) return shots.expire(row);
    }
    if (isLobbed) {
      const { element } = partAt(world, shots.columns.part[row]);
      world.events.emit('blast', flight.at.x, flight.at.y, ELEMENT_IDS.indexOf(element));
    }
  });
}

/** A beam is a shot that makes its whole flight in one tick, so steering tags also bend a beam. */
export function traceBeam(world: GrimoireWorld, row: number): void {
  const { shots, enemies, rays } = world;
  const elementIndex = ELEMENT_IDS.indexOf(partAt(world, shots.columns.part[row]).element);
  const addRayPoint = (kind: 'from' | 'to', { x, y }: Point) => {
    if (!shots.columns.isGhost[row]) rays.emit(kind, x, y, elementIndex);
  };
  const struck = new Set<number>();
  addRayPoint('from', shots.positionOf(row));
  while (!shots.isExpired(row) && shots.columns.flown[row] < BEAM.length) {
    const flight = beginStep(world, row);
    fly(flight, BEAM.stepPixels);
    deflect(flight);
    if (flight.age % BEAM.stepsPerRayPoint === 0) addRayPoint('to', shots.positionOf(row));
    for (const enemy of enemies.overlapping(shots.positionOf(row), shots.columns.radius[row])) {
      if (struck.has(enemy)) continue;
      struck.add(enemy);
      // A hit may add its own arcs to `rays`, so end the beam's line before the hit and restart it after.
      addRayPoint('to', shots.positionOf(row));
      applyShotHit(world, row, enemy);
      // Only the first hit triggers spreading tags. Otherwise a beam would start a chain at every enemy.
      shots.columns.isOffspring[row] = 1;
      addRayPoint('from', shots.positionOf(row));
    }
  }
  addRayPoint('to', shots.positionOf(row));
  shots.expire(row);
}
