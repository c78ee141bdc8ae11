/** Creates one of the Seeker's shots. */

import { nextItem } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { pixelsPerTick, tiles } from './data.ts';
import { isImpact, type Tag } from './tags.ts';
import { type GrimoireWorld, partAt, SHOT_MODES } from './world.ts';

/** A hard limit is needed, because tags multiply the number of shots. */
const MAX_SHOTS = 400;
const RANGE_TILES = 13;
const OFFSPRING_RANGE_TILES = 5;
const RADIUS_PIXELS = { [SHOT_MODES.orbiting]: 7, [SHOT_MODES.held]: 9, other: 4 };
const OFFSPRING_RADIUS_PIXELS = 3;
const MIN_LIFETIME_TICKS = ticksIn(1);
const GIANT_RADIUS_FACTOR = 2.2;
const PIERCE_HITS = 5;
const WALL_BOUNCES = 3;
/** The largest value of a Uint8 column. A count with this value is never decremented. */
export const UNLIMITED = 255;

export interface LaunchOptions {
  readonly part: number;
  readonly damage: number;
  readonly mode: number;
  readonly isOffspring?: boolean;
}

/** Returns the shot's row, or undefined if there are already MAX_SHOTS. */
export function launchShot(
  world: GrimoireWorld,
  from: Point,
  direction: Direction,
  { part, damage, mode, isOffspring = false }: LaunchOptions,
): number | undefined {
  const { shots, random, tick } = world;
  if (shots.count >= MAX_SHOTS) return undefined;
  const { tags, speed } = partAt(world, part);
  const has = (tag: Tag) => tags.includes(tag);
  const radius = isOffspring
    ? OFFSPRING_RADIUS_PIXELS
    : (RADIUS_PIXELS[mode as keyof typeof RADIUS_PIXELS] ?? RADIUS_PIXELS.other) *
      (has('GIANT') ? GIANT_RADIUS_FACTOR : 1);
  const ticks = Math.max(
    tiles(isOffspring ? OFFSPRING_RANGE_TILES : RANGE_TILES) / pixelsPerTick(speed),
    isOffspring ? 0 : MIN_LIFETIME_TICKS,
  );
  const row = shots.fire(from, direction, {
    speed: pixelsPerTick(speed),
    damage,
    radius,
    ticks,
    sparesOverlapped: isOffspring,
  });
  const { columns } = shots;
  columns.part[row] = part;
  columns.mode[row] = mode;
  columns.bornTick[row] = tick;
  columns.isOffspring[row] = Number(isOffspring);
  columns.hitsLeft[row] = isOffspring ? 1 : maxHits(tags, mode);
  columns.rebounds[row] = maxBounces(tags);
  if (has('PROBABILITY')) columns.kept[row] = tags.indexOf(nextItem(random, tags.filter(isImpact)));
  return row;
}

function maxHits(tags: readonly Tag[], mode: number): number {
  if (mode === SHOT_MODES.orbiting || mode === SHOT_MODES.held || mode === SHOT_MODES.beam) return UNLIMITED;
  if (tags.includes('BOOMERANG') || tags.includes('PERSISTENT')) return UNLIMITED;
  return tags.includes('PIERCE') ? PIERCE_HITS : 1;
}

function maxBounces(tags: readonly Tag[]): number {
  if (tags.includes('REFLECTING')) return UNLIMITED;
  return tags.includes('WALL_BOUNCE') ? WALL_BOUNCES : 0;
}
