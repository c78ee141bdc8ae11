/** How the Seeker's shots move: their bases, and the tags of movement and trajectory. */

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
import { tiles } from './data.ts';
import { hurtSeeker } from './harm.ts';
import { strike } from './impact.ts';
import { ENDLESS } from './launching.ts';
import { MAX_PARTS } from './spells.ts';
import { ELEMENT_IDS, type Tag } from './tags.ts';
import { type GrimoireWorld, MODES, partAt } from './world.ts';

/** A shot at one moment. */
interface Flight {
  readonly world: GrimoireWorld;
  readonly row: number;
  readonly tags: readonly Tag[];
  readonly at: Point;
  readonly age: number;
}

export const ORBIT = { radius: tiles(1.5), radiansPerSecond: 3.49, seconds: 6, casts: 3 };
export const LOB_TICKS = ticksIn(2);
const LOB_SWELL = 1.6;
const BEAM = { length: tiles(15), stride: 5 };
const REHIT_TICKS = ticksIn(0.6);
const PHASE_TICKS = ticksIn(0.5);
const STUTTER = { movingTicks: ticksIn(0.15), periodTicks: ticksIn(0.25) };
const ACCELERATION = { first: 0.4, perTick: 0.035, most: 2.2 };
const BURROW = { diveTicks: ticksIn(0.5), underTicks: ticksIn(0.3), range: tiles(7), factor: 1.5 };
const BOOMERANG_TURN = tiles(8);
const SEEKING_RANGE = tiles(7);
const SENTIENT_RANGE = tiles(16);
const BETRAYAL = { afterTicks: ticksIn(0.4), share: 0.25 };
const RELEASED_TICKS = ticksIn(0.5);

const toward = ({ world, row, at }: Flight, goal: Point, radiansPerSecond: number) =>
  turnedToward(world.shots.directionOf(row), directionTo(at, goal), perTick(radiansPerSecond));
const veered = ({ world, row }: Flight, angle: number) => turned(world.shots.directionOf(row), angle);

/** Each gives the new direction, or nothing to fly straight on. */
const STEERING: Partial<Record<Tag, (flight: Flight) => Direction | undefined>> = {
  HOMING(flight) {
    const { enemies } = flight.world;
    const prey = enemies.nearest(flight.at, SEEKING_RANGE);
    return prey === undefined ? undefined : toward(flight, enemies.positionOf(prey), Math.PI);
  },
  SENTIENT({ world, row, at }) {
    const { enemies, seeker, walls, preyPaths, shots } = world;
    // All hunt the enemy nearest to the Seeker, so that one flow field serves them all.
    const prey = enemies.nearest(seeker, SENTIENT_RANGE);
    if (prey === undefined || isSolidAt(walls, at)) return undefined;
    return turnedToward(
      shots.directionOf(row),
      preyPaths.heading(walls, at, enemies.positionOf(prey), 1),
      perTick(6 * Math.PI),
    );
  },
  BOOMERANG({ world, row, at }) {
    const { shots, seeker } = world;
    if (shots.columns.flown[row] < BOOMERANG_TURN) return undefined;
    if (distanceBetween(at, seeker) < 2 * seeker.radius) shots.expire(row);
    return directionTo(at, seeker);
  },
  ENEMY_HOMING: (flight) =>
    flight.age < BETRAYAL.afterTicks ? undefined : toward(flight, flight.world.seeker, 1.6 * Math.PI),
  SPIRAL: (flight) => veered(flight, perTick(Math.PI / 2)),
  SKIPPING: (flight) =>
    flight.age % ticksIn(0.4) === 0
      ? veered(flight, nextBetween(flight.world.random, -0.26, 0.26))
      : undefined,
  WAVE: (flight) => veered(flight, 0.15 * sine(0.22 * (flight.age - 0.5) + Math.PI / 2)),
};

/** A PHASING shot that is not, neither strikes nor is stopped. */
export function isSolid(tags: readonly Tag[], age: number): boolean {
  return !tags.includes('PHASING') || Math.floor(age / PHASE_TICKS) % 2 === 0;
}

function throttleOf({ tags, age }: Flight): number {
  if (tags.includes('STUTTER_MOTION') && age % STUTTER.periodTicks >= STUTTER.movingTicks) return 0;
  return tags.includes('ACCELERATING')
    ? Math.min(ACCELERATION.most, ACCELERATION.first + age * ACCELERATION.perTick)
    : 1;
}

function flightOf(world: GrimoireWorld, row: number): Flight {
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
  for (const tag of mode[row] === MODES.held ? [] : tags) {
    const direction = STEERING[tag]?.(flight);
    if (direction) shots.aim(row, direction);
  }
  flown[row] += distance;
  // One that turns solid inside a wall goes on until it is out.
  if (tags.includes('PIERCE_WALLS') || !isSolid(tags, flight.age) || isSolidAt(walls, at)) {
    shots.moveTo(row, along(at, shots.directionOf(row), distance));
    return;
  }
  const wall = shots.fly(walls, row, distance);
  if (!wall || mode[row] === MODES.held) return;
  const { x, y } = shots.directionOf(row);
  if (rebounds[row] > 0) {
    if (rebounds[row] < ENDLESS) rebounds[row]--;
    shots.rebound(row, wall);
  } else if (tags.includes('SURFACE_CRAWLING')) {
    shots.aim(row, wall.x === 0 ? { x: x < 0 ? -1 : 1, y: 0 } : { x: 0, y: y < 0 ? -1 : 1 });
  } else if (tags.includes('PERSISTENT') && !isOffspring[row]) {
    speed[row] = 0;
  } else if (!tags.includes('SENTIENT')) {
    events.emit('splash', shots.columns.x[row], shots.columns.y[row]);
    shots.expire(row);
  }
}

function orbit(flight: Flight): void {
  const { shots, seeker } = flight.world;
  const outward = veered(flight, perTick(ORBIT.radiansPerSecond) * throttleOf(flight));
  // Made a unit again, or rounding would grow over a whole floor's turns.
  shots.aim(flight.row, directionOf(outward.x, outward.y));
  shots.moveTo(flight.row, along(seeker, outward, ORBIT.radius));
}

function followCursor(flight: Flight): void {
  const { world, row, at } = flight;
  const { shots, seeker, active } = world;
  const { mode, turn, speed, ticksLeft, part } = shots.columns;
  ticksLeft[row] = RELEASED_TICKS;
  if (!seeker.cursor || Math.floor(part[row] / MAX_PARTS) !== active) {
    mode[row] = MODES.flying;
    return;
  }
  const goal = along(seeker, turned(seeker.cursor, turn[row]), 1);
  const distance = Math.min(speed[row], distanceBetween(at, goal));
  if (distance > 0) shots.aim(row, directionTo(at, goal));
  fly(flight, distance);
}

/** Returns false while it is out of reach, in the air or under the floor. */
function move(flight: Flight): boolean {
  const { world, row, tags, at, age } = flight;
  const { shots, enemies } = world;
  const { mode, speed, radius, damage, isFresh, ticksLeft, isOffspring } = shots.columns;
  if (mode[row] === MODES.orbiting) {
    orbit(flight);
  } else if (mode[row] === MODES.held) {
    followCursor(flight);
  } else if (mode[row] === MODES.lobbed) {
    shots.moveTo(row, along(at, shots.directionOf(row), speed[row]));
    if (age < LOB_TICKS) return false;
    radius[row] = (radius[row] + tiles(0.75)) * LOB_SWELL;
    [isFresh[row], ticksLeft[row]] = [1, 0];
  } else if (mode[row] === MODES.burrowed) {
    const prey = enemies.nearest(at, BURROW.range);
    if (age < BURROW.diveTicks + BURROW.underTicks || prey === undefined) return false;
    shots.moveTo(row, enemies.positionOf(prey));
    damage[row] *= BURROW.factor;
    [isFresh[row], ticksLeft[row]] = [1, 0];
  } else {
    fly(flight, speed[row] * throttleOf(flight));
    if (tags.includes('BURROWING') && age === BURROW.diveTicks && !isOffspring[row])
      mode[row] = MODES.burrowed;
  }
  return true;
}

function deflect({ world, row, tags }: Flight): void {
  const { shots, darts } = world;
  for (let dart = 0; tags.includes('DEFLECTING') && dart < darts.count; dart++) {
    if (darts.touches(dart, shots.positionOf(row), shots.columns.radius[row] + 2)) darts.expire(dart);
  }
}

export function flyShots(world: GrimoireWorld): void {
  const { shots, enemies, seeker } = world;
  shots.update((row) => {
    const { wait, ticksLeft, mode, speed, isFresh, damage } = shots.columns;
    if (wait[row] > 0) {
      wait[row]--;
      ticksLeft[row]++;
      return;
    }
    const flight = flightOf(world, row);
    const { tags, age } = flight;
    if (!move(flight) || !isSolid(tags, age)) return;
    deflect(flight);
    const lingers = mode[row] === MODES.orbiting || speed[row] === 0;
    if (age === 1 && !shots.columns.isOffspring[row]) isFresh[row] = 1;
    if ((lingers && age % REHIT_TICKS === 0) || !isSolid(tags, age - 1)) isFresh[row] = 1;
    if (
      tags.includes('ENEMY_HOMING') &&
      age > BETRAYAL.afterTicks &&
      shots.touches(row, seeker, seeker.radius)
    ) {
      if (hurtSeeker(world, damage[row] * BETRAYAL.share, 'own_spell')) shots.expire(row);
    }
    const isLobbed = mode[row] === MODES.lobbed;
    for (const enemy of shots.entered(row, enemies)) {
      strike(world, row, enemy);
      const { hitsLeft } = shots.columns;
      if (!isLobbed && hitsLeft[row] < ENDLESS && --hitsLeft[row] === 0) return shots.expire(row);
    }
    if (isLobbed)
      world.events.emit(
        'blast',
        flight.at.x,
        flight.at.y,
        ELEMENT_IDS.indexOf(partAt(world, shots.columns.part[row]).element),
      );
  });
}

/** A beam is a shot that makes its whole flight in one tick, so that whatever steers a shot bends a beam. */
export function traceBeam(world: GrimoireWorld, row: number): void {
  const { shots, enemies, rays } = world;
  const look = ELEMENT_IDS.indexOf(partAt(world, shots.columns.part[row]).element);
  const mark = (kind: 'from' | 'to', { x, y }: Point) =>
    shots.columns.isGhost[row] || rays.emit(kind, x, y, look);
  const struck = new Set<number>();
  mark('from', shots.positionOf(row));
  while (!shots.isExpired(row) && shots.columns.flown[row] < BEAM.length) {
    const flight = flightOf(world, row);
    fly(flight, BEAM.stride);
    deflect(flight);
    if (flight.age % 3 === 0) mark('to', shots.positionOf(row));
    for (const enemy of enemies.overlapping(shots.positionOf(row), shots.columns.radius[row])) {
      if (struck.has(enemy)) continue;
      struck.add(enemy);
      // A strike may draw arcs of its own, so the beam's line is broken off and taken up again.
      mark('to', shots.positionOf(row));
      strike(world, row, enemy);
      // It spreads from its first victim only, or a beam through a crowd would start a chain from each.
      shots.columns.isOffspring[row] = 1;
      mark('from', shots.positionOf(row));
    }
  }
  mark('to', shots.positionOf(row));
  shots.expire(row);
}
