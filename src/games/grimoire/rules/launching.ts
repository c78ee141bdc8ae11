/** Puts one of the Seeker's shots in the air. */

import { nextItem } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { pace, tiles } from './data.ts';
import { isImpact, type Tag } from './tags.ts';
import { type GrimoireWorld, MODES, partAt } from './world.ts';

/** However tags combine, no more than this are ever in the air. */
const MAX_SHOTS = 400;
const RANGE = 13;
const OFFSPRING_RANGE = 5;
const RADII = { [MODES.orbiting]: 7, [MODES.held]: 9, other: 4 };
const GIANT = 2.2;
const PIERCE_HITS = 5;
const WALL_BOUNCES = 3;
/** As many as the column holds. */
export const ENDLESS = 255;

export interface Launching {
  readonly part: number;
  readonly damage: number;
  readonly mode: number;
  readonly isOffspring?: boolean;
}

/** Returns its row, unless the air is full. */
export function launch(
  world: GrimoireWorld,
  from: Point,
  direction: Direction,
  { part, damage, mode, isOffspring = false }: Launching,
): number | undefined {
  const { shots, random, tick } = world;
  if (shots.count >= MAX_SHOTS) return undefined;
  const { tags, speed } = partAt(world, part);
  const has = (tag: Tag) => tags.includes(tag);
  const radius = isOffspring
    ? RADII.other - 1
    : (RADII[mode as keyof typeof RADII] ?? RADII.other) * (has('GIANT') ? GIANT : 1);
  const ticks = Math.max(
    tiles(isOffspring ? OFFSPRING_RANGE : RANGE) / pace(speed),
    isOffspring ? 0 : ticksIn(1),
  );
  const row = shots.fire(from, direction, {
    speed: pace(speed),
    damage,
    radius,
    ticks,
    sparesOverlapped: isOffspring,
  });
  const { columns } = shots;
  const passesThrough =
    mode === MODES.orbiting ||
    mode === MODES.held ||
    mode === MODES.beam ||
    has('BOOMERANG') ||
    has('PERSISTENT');
  columns.part[row] = part;
  columns.mode[row] = mode;
  columns.bornTick[row] = tick;
  columns.isOffspring[row] = Number(isOffspring);
  columns.hitsLeft[row] = isOffspring ? 1 : passesThrough ? ENDLESS : has('PIERCE') ? PIERCE_HITS : 1;
  columns.rebounds[row] = has('REFLECTING') ? ENDLESS : has('WALL_BOUNCE') ? WALL_BOUNCES : 0;
  if (has('PROBABILITY')) columns.kept[row] = tags.indexOf(nextItem(random, tags.filter(isImpact)));
  return row;
}
