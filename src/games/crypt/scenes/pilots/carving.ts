/**
 * How `master` steers inside a solid crowd, where no path is free. The bot reads the crowd as terrain: the
 * more HP stands at a place, the more that place costs. The bot heads along the cheapest path to the edge of
 * its sight, and walks no faster than the orb's fire opens the way. It makes no detour for essences, because
 * most of them drop in its path.
 */

import { ringOf } from '../../../../engine/math/angles.ts';
import { clamp } from '../../../../engine/math/clamp.ts';
import type { Direction, Point } from '../../../../engine/math/vector.ts';
import { RowList } from '../../../../engine/sim/row-list.ts';
import type { CryptWorld } from '../../rules/world.ts';
import type { Survey } from './survey.ts';

const HEADINGS = ringOf({ x: 1, y: 0 }, 32);

/** The terrain is a grid of square cells around the player. A path takes one step for each cell. */
const CELL_SIZE = 40;
const STEPS = 13;
/** The grid has a margin, because a place also costs a part of what its neighbours hold. */
const SIDE = 2 * STEPS + 5;
const MIDDLE = SIDE / 2;

/** The costs are in the HP of the toughest kind. Each step counts this much less than the step before. */
const DISCOUNT = 0.9;
/** A path may move to the next heading at each step. This is the cost of doing so, for each step from the player. */
const TURN_COST = 0.05;
/** This weight favours the present heading, so that the bot travels instead of waiting to be walled in. */
const MOMENTUM_WEIGHT = 1;
/** A heading costs up to TOUCH_COST more if it meets an enemy within TOUCH_GAP. */
const TOUCH_COST = 3;
const TOUCH_GAP = 30;
/** A miss by less than this distance counts as a touch. */
const MARGIN = 6;

/** The bot walks at the speed that would close the gap ahead in this time, and never quite stops. */
const CLOSING_SECONDS = 0.27;
const LEAST_DEFLECTION = 0.15;
const LONGEST_GAP = 100;

const seen = new RowList();
const hardness = new Float64Array(SIDE * SIDE);
const pathCosts = new Float64Array(HEADINGS.length);
const furtherCosts = new Float64Array(HEADINGS.length);

/** Returns the deflection of the stick. */
export function carve(world: CryptWorld, survey: Readonly<Survey>): Point {
  mapHardness(world);
  findPathCosts();
  const { facingX, facingY } = world.player;
  let best = { heading: HEADINGS[0], cost: Number.POSITIVE_INFINITY, gap: 0 };
  for (const [index, heading] of HEADINGS.entries()) {
    const gap = gapAlong(survey, heading);
    const closeness = Math.max(0, 1 - gap / TOUCH_GAP);
    const momentum = heading.x * facingX + heading.y * facingY;
    const cost = pathCosts[index] + TOUCH_COST * closeness * closeness - MOMENTUM_WEIGHT * momentum;
    if (cost < best.cost) best = { heading, cost, gap };
  }
  const deflection = clamp(best.gap / CLOSING_SECONDS / world.stats.speed, LEAST_DEFLECTION, 1);
  return { x: best.heading.x * deflection, y: best.heading.y * deflection };
}

function mapHardness({ enemies, player, kinds }: CryptWorld): void {
  const { rows, count } = enemies.inCircle(player.x, player.y, STEPS * CELL_SIZE, seen);
  const { hp } = enemies.table.columns;
  const mostHp = Math.max(...kinds.flat().map((breed) => breed.hp));
  hardness.fill(0);
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const cell = cellAt((enemies.xOf(row) - player.x) / CELL_SIZE, (enemies.yOf(row) - player.y) / CELL_SIZE);
    hardness[cell] += hp[row] / mostHp;
  }
}

/** `x` and `y` are in cells from the player. */
function cellAt(x: number, y: number): number {
  return Math.floor(MIDDLE + y) * SIDE + Math.floor(MIDDLE + x);
}

function hardnessAround(cell: number): number {
  const across = (at: number) => hardness[at] + (hardness[at - 1] + hardness[at + 1]) / 2;
  return across(cell) + (across(cell - SIDE) + across(cell + SIDE)) / 2;
}

/** Finds the cheapest path that starts on each heading, by working inward from the last step. */
function findPathCosts(): void {
  const { length } = HEADINGS;
  pathCosts.fill(0);
  for (let step = STEPS; step > 0; step--) {
    furtherCosts.set(pathCosts);
    for (let index = 0; index < length; index++) {
      const { x, y } = HEADINGS[index];
      const aside = Math.min(furtherCosts[(index + 1) % length], furtherCosts[(index + length - 1) % length]);
      const onward = Math.min(furtherCosts[index], aside + TURN_COST * step);
      pathCosts[index] = hardnessAround(cellAt(x * step, y * step)) + DISCOUNT * onward;
    }
  }
}

/** How far the player can walk on a heading before touching an enemy. */
function gapAlong({ count, x, y, reach, distance }: Readonly<Survey>, heading: Direction): number {
  let gap = LONGEST_GAP;
  for (let index = 0; index < count && distance[index] < 1.5 * LONGEST_GAP; index++) {
    const ahead = x[index] * heading.x + y[index] * heading.y;
    const aside = x[index] * heading.y - y[index] * heading.x;
    const touch = reach[index] + MARGIN;
    if (ahead > 0 && Math.abs(aside) < touch)
      gap = Math.min(gap, ahead - Math.sqrt(touch * touch - aside * aside));
  }
  return gap;
}
