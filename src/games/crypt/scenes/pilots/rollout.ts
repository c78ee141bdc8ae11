/**
 * The look-ahead of `master`. A rollout plays one path forward in a few straight legs, while copies of the
 * threats chase the player. Each heading starts one rollout, and each later leg takes the cheapest of going
 * on and turning slightly. A path costs the harm that it meets, plus its detour from the wished course.
 */

import { ringOf } from '../../../../engine/math/angles.ts';
import { type Direction, lengthOf, type Point } from '../../../../engine/math/vector.ts';
import type { Survey } from './survey.ts';

const HEADINGS = ringOf({ x: 1, y: 0 }, 16);
/** The turns that a leg may make, in steps between headings. */
const TURNS = [0, 1, -1];
const LEGS = 8;
const LEG_TICKS = 14;
/** Each leg counts this much less than the leg before, because the prediction grows less sure. */
const DISCOUNT = 0.85;
/** Only the nearest threats are played forward. */
const MAX_CHASERS = 96;

/** A miss by less than this distance costs a part of a blow, which allows for errors in the prediction. */
const MARGIN = 4;
/** The share of the orb's fire that is expected to hit the enemies in the player's way. */
const AIMED_SHARE = 0.5;

/** The places of the threats in the present rollout, relative to the player at the start of the leg. */
const chasers = { count: 0, x: new Float64Array(MAX_CHASERS), y: new Float64Array(MAX_CHASERS) };
/** The chasers that could touch the player in the present leg. */
const nearby = { count: 0, indices: new Uint32Array(MAX_CHASERS) };
/** The cost of one leg on each heading, apart from its harm. */
const detours = new Float64Array(HEADINGS.length);

/**
 * The first heading of the cheapest path. A leg at a right angle to `wish` costs as many blows as `wish` is
 * long. `stepLength` is the distance that the player runs in a tick.
 */
export function bestHeading(survey: Readonly<Survey>, wish: Point, stepLength: number): Direction {
  const urge = lengthOf(wish.x, wish.y);
  let wished = 0;
  for (let heading = 0; heading < HEADINGS.length; heading++) {
    detours[heading] = urge - HEADINGS[heading].x * wish.x - HEADINGS[heading].y * wish.y;
    if (detours[heading] < detours[wished]) wished = heading;
  }

  // The headings are tried outward from the wish. A cheap path is then found early, and cuts the rest short.
  let best = wished;
  let bestCost = Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < HEADINGS.length; tried++) {
    const heading = turnedBy(wished, tried % 2 === 0 ? -tried / 2 : (tried + 1) / 2);
    const cost = rollOut(survey, heading, stepLength * LEG_TICKS, bestCost);
    if (cost < bestCost) {
      best = heading;
      bestCost = cost;
    }
  }
  return HEADINGS[best];
}

function turnedBy(heading: number, turn: number): number {
  return (heading + turn + HEADINGS.length) % HEADINGS.length;
}

/** The cost of the path that starts on a heading. Stops early at `toBeat`, because the cost can only rise. */
function rollOut(survey: Readonly<Survey>, firstHeading: number, legLength: number, toBeat: number): number {
  chasers.count = Math.min(survey.count, MAX_CHASERS);
  for (let index = 0; index < chasers.count; index++) {
    chasers.x[index] = survey.x[index];
    chasers.y[index] = survey.y[index];
  }
  let heading = firstHeading;
  let cost = 0;
  for (let leg = 0, weight = 1; leg < LEGS && cost < toBeat; leg++, weight *= DISCOUNT) {
    if (leg > 0) advanceChasers(survey, HEADINGS[heading], legLength);
    listNearby(survey, legLength);
    const before = heading;
    let legCost = Number.POSITIVE_INFINITY;
    for (let choice = 0; choice < (leg === 0 ? 1 : TURNS.length); choice++) {
      const turned = turnedBy(before, TURNS[choice]);
      if (detours[turned] >= legCost) continue;
      const turnedCost = detours[turned] + harmOfLeg(survey, HEADINGS[turned], legLength);
      if (turnedCost < legCost) {
        heading = turned;
        legCost = turnedCost;
      }
    }
    cost += weight * legCost;
  }
  return cost;
}

/**
 * The share of the way to the middle of the player's leg that a chaser covers during that leg. An enemy
 * chases along a curve, and a straight walk toward that middle is close to the curve.
 */
function shareWalked(toMiddleX: number, toMiddleY: number, stepLength: number): number {
  const walk = stepLength * LEG_TICKS;
  return walk / Math.max(walk, Math.sqrt(toMiddleX * toMiddleX + toMiddleY * toMiddleY));
}

function advanceChasers({ stepLength }: Readonly<Survey>, heading: Direction, legLength: number): void {
  const { count, x, y } = chasers;
  const legX = heading.x * legLength;
  const legY = heading.y * legLength;
  for (let index = 0; index < count; index++) {
    const toMiddleX = legX / 2 - x[index];
    const toMiddleY = legY / 2 - y[index];
    const share = shareWalked(toMiddleX, toMiddleY, stepLength[index]);
    x[index] += toMiddleX * share - legX;
    y[index] += toMiddleY * share - legY;
  }
}

function listNearby({ stepLength, reach }: Readonly<Survey>, legLength: number): void {
  const { count, x, y } = chasers;
  let found = 0;
  for (let index = 0; index < count; index++) {
    const range = legLength + stepLength[index] * LEG_TICKS + reach[index] + MARGIN;
    if (x[index] * x[index] + y[index] * y[index] < range * range) nearby.indices[found++] = index;
  }
  nearby.count = found;
}

/** The harm of the chasers that a leg runs into, less the share of them that the orb can shoot in time. */
function harmOfLeg(survey: Readonly<Survey>, heading: Direction, legLength: number): number {
  const { x, y } = chasers;
  const legX = heading.x * legLength;
  const legY = heading.y * legLength;
  let harm = 0;
  let killTicks = 0;
  for (let place = 0; place < nearby.count; place++) {
    const index = nearby.indices[place];
    const toMiddleX = legX / 2 - x[index];
    const toMiddleY = legY / 2 - y[index];
    const share = shareWalked(toMiddleX, toMiddleY, survey.stepLength[index]);
    // Seen from the player, the chaser drifts along a segment. Find the segment's closest point.
    const driftX = toMiddleX * share - legX;
    const driftY = toMiddleY * share - legY;
    const approach = -(x[index] * driftX + y[index] * driftY);
    const when = approach > 0 ? Math.min(1, approach / (driftX * driftX + driftY * driftY)) : 0;
    const closestX = x[index] + driftX * when;
    const closestY = y[index] + driftY * when;
    const gap = Math.sqrt(closestX * closestX + closestY * closestY) - survey.reach[index];
    if (gap >= MARGIN) continue;
    const closeness = Math.min(1, 1 - gap / MARGIN);
    harm += survey.harm[index] * closeness * closeness;
    killTicks += survey.killTicks[index];
  }
  return (harm * killTicks) / (killTicks + AIMED_SHARE * LEG_TICKS);
}
