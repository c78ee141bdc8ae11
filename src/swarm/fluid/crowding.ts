/**
 * Crowding makes bodies push each other apart like a gas. Horde's released replays depend on every bit of its
 * result.
 *
 * No body looks at another body. A sample of the bodies is counted into a grid, and every body is then pushed
 * down the slope of the grid's density. The time is therefore linear in the number of bodies. Against the
 * pull of the chase, the bodies settle into a disc that is densest at the target, and the slower bodies float
 * to the disc's rim.
 */

import { lengthOf } from '../../engine/math/vector.ts';
import type { Circle } from '../../engine/sim/spatial-hash.ts';
import type { Bodies } from '../kernel/bodies.ts';
import type { RowList } from '../kernel/listing.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import { jitterX, jitterY } from '../kernel/sliding.ts';
import type { Swarm } from '../swarm.ts';
import { measurePushes } from './push-field.ts';
import type { FluidScale } from './scale.ts';

/** Pushes the bodies apart for one tick. */
export function pushApart(swarm: Swarm, targets: readonly Circle[], scale: FluidScale): void {
  if (swarm.count < 2) return;
  const { kernel, table, originX, originY } = swarm;
  const grid = measurePushes(table, kernel, scale);
  const clearings = targets.map(({ x, y, radius: rim }) => {
    const radius = rim + scale.clearingWidth;
    // The box is a little wider than the clearing, to allow for the jitter.
    return {
      x: x - originX,
      y: y - originY,
      radius,
      halfWidth: radius + scale.size,
      halfHeight: radius + scale.size,
    };
  });
  for (let start = 0; start < table.length; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, table.length);
    kernel.slide(table.columns, start, end, grid);
    for (const clearing of clearings)
      keepClear(table.columns, swarm.listInBox(start, end, clearing), clearing, scale);
  }
  swarm.markMoved();
}

function keepClear(
  { x, y, serial, stepLength }: Bodies,
  { rows, count }: RowList,
  centre: Circle,
  { size, clearingWidth, standstillGap }: FluidScale,
): void {
  const { radius } = centre;
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const awayX = x[row] - centre.x + jitterX(serial[row]) * size;
    const awayY = y[row] - centre.y + jitterY(serial[row]) * size;
    const distance = Math.max(lengthOf(awayX, awayY), Number.EPSILON);
    if (distance >= radius) continue;
    const outwardShare = (stepLength[row] * (radius - distance)) / (clearingWidth - standstillGap) / distance;
    x[row] += awayX * outwardShare;
    y[row] += awayY * outwardShare;
  }
}
