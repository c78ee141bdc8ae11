/** One tick of a swarm's movement: its pushes, its steps, and the separation of its bodies. */

import type { Point } from '../../engine/math/vector.ts';
import type { Circle } from '../../engine/sim/spatial-hash.ts';
import { checkPoint, checkSize, refuse } from '../checks.ts';
import { pushApart } from '../fluid/crowding.ts';
import { scaleOf } from '../fluid/scale.ts';
import { sendColumns } from '../kernel/bodies.ts';
import { STANDOFF_SHARE } from '../solid/constants.ts';
import { moveSolids, tileShiftAt } from '../solid/solid.ts';
import type { Swarm } from '../swarm.ts';
import { type Pushes, playPushes } from './knockback.ts';
import moduleBytes from './module.as.ts?wasm';
import type * as Exports from './module.exports.d.ts';
import { type Aim, type SteeredBodies, walk } from './steering.ts';

const SEPARATIONS: Separation[] = ['none', 'fluid', 'solid'];

/** Whether bodies pass through each other, spread like a gas, or stand side by side. */
export type Separation = 'none' | 'fluid' | 'solid';

/** A place that bodies walk toward. Solid and fluid bodies gather around the target's `radius`. */
export interface Target {
  readonly x: number;
  readonly y: number;
  readonly radius?: number;
}

/**
 * Plays one tick. Each body takes one step toward the nearest target, or along its own heading. Afterward
 * the bodies may have other rows, so keep ids instead of rows from one tick to the next.
 */
export function move(swarm: Swarm, targets: readonly Target[], separation: Separation = 'solid'): void {
  if (!SEPARATIONS.includes(separation)) refuse('separation', separation, `one of ${SEPARATIONS.join(', ')}`);
  if (!Array.isArray(targets)) refuse('targets', JSON.stringify(targets), 'an array');
  const circles = targets.map(({ x, y, radius = 0 }: Target): Circle => {
    checkPoint(x, y, "A target's x", "A target's y");
    checkSize("A target's radius", radius);
    return { x, y, radius };
  });
  const [first] = circles;
  const tick = (swarm.tick + 1) >>> 0;
  const { headingX, pushX }: SteeredBodies & Partial<Pushes> = swarm.table.columns;
  // The chase gives the same bits, and lists the bodies near the target while they are in cache.
  const onlyChases = circles.length === 1 && separation !== 'solid' && !headingX && !pushX;
  if (onlyChases) swarm.chase(first.x, first.y, first.radius, tick);
  else swarm.moveWith(() => moveBodies(swarm, circles, separation, tick), first, tick);
  if (separation === 'fluid') pushApart(swarm, circles, scaleOf(swarm.table));
}

function moveBodies(swarm: Swarm, targets: readonly Circle[], separation: Separation, tick: number): void {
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

function stepOnSimd(simd: typeof Exports, table: Swarm['table'], aim: Aim, tileShift: Point | null): void {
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
