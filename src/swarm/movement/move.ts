/**
 * One tick of movement for a swarm that needs more than `Swarm.chase`: several targets, headings of the
 * game's own, pushes, or bodies that keep apart.
 */

import type { Point } from '../../engine/math/vector.ts';
import type { Circle } from '../../engine/sim/spatial-hash.ts';
import { checkPoint, checkSize, checkTick, refuse } from '../checks.ts';
import { pushApart } from '../fluid/crowding.ts';
import { sendColumns } from '../kernel/bodies.ts';
import { STANDOFF_SHARE } from '../solid/constants.ts';
import { moveSolids, tileShiftAt } from '../solid/solid.ts';
import type { MovableSwarm } from '../swarm.ts';
import { playPushes } from './knockback.ts';
import moduleBytes from './module.as.ts?wasm';
import type * as Exports from './module.exports.d.ts';
import { type Aim, type SteeredBodies, walk } from './steering.ts';

const SEPARATIONS = ['none', 'fluid', 'solid'] as const;
export type Separation = (typeof SEPARATIONS)[number];

/**
 * Moves every body one step, toward the nearest target or along the body's own heading. The targets are in
 * world coordinates. `tick` must go up by one with each call.
 *
 * As after a chase, earlier row numbers must not be used again, and `contacts` is about the first target.
 * As after `add`, `table.columns` must be read again, because the swarm's memory may have grown.
 */
export function move(
  swarm: MovableSwarm,
  targets: readonly Circle[],
  separation: Separation,
  tick: number,
): void {
  if (!SEPARATIONS.includes(separation)) refuse('separation', separation, `one of ${SEPARATIONS.join(', ')}`);
  checkTick('tick', tick);
  for (const { x, y, radius } of targets) {
    checkPoint(x, y);
    checkSize('radius', radius);
  }
  swarm.moveWith(() => moveBodies(swarm, targets, separation, tick), targets.at(0), tick);
  if (separation === 'fluid') pushApart(swarm, targets);
}

function moveBodies(
  swarm: MovableSwarm,
  targets: readonly Circle[],
  separation: Separation,
  tick: number,
): void {
  const { table, originX, originY } = swarm;
  const isSolid = separation === 'solid';
  const aim = {
    targets: new Float32Array(targets.flatMap(({ x, y, radius }) => [x - originX, y - originY, radius])),
    standoffShare: isSolid ? STANDOFF_SHARE : 0,
  };
  playPushes(table.columns, table.length);
  const simd = swarm.kernel.load<typeof Exports>(moduleBytes);
  if (simd) stepOnSimd(simd, table, aim, isSolid ? tileShiftAt(tick) : null);
  else if (isSolid) moveSolids(table.columns, table.length, aim, tileShiftAt(tick));
  else walk(table.columns, table.length, aim);
}

function stepOnSimd(
  simd: typeof Exports,
  table: MovableSwarm['table'],
  aim: Aim,
  tileShift: Point | null,
): void {
  const bodies: SteeredBodies = table.columns;
  sendColumns(simd, bodies);
  simd.setHeadingColumns(bodies.headingX?.byteOffset ?? 0, bodies.headingY?.byteOffset ?? 0);
  // Each `plan` function only hands out addresses. The memory must grow before the next call uses them.
  const growMemory = () => table.reserveScratch(simd.scratchEnd() - table.scratchAt);
  simd.beginScratch(table.scratchAt, table.length);
  const targetsAt = simd.planSteering(aim.targets.length / 3, aim.standoffShare);
  simd.planSurvey();
  growMemory();
  new Float32Array(table.columns.x.buffer, targetsAt).set(aim.targets);
  if (!tileShift) {
    simd.walk();
    return;
  }
  simd.survey(tileShift.x, tileShift.y);
  simd.planSolids();
  growMemory();
  simd.moveSolids();
}
