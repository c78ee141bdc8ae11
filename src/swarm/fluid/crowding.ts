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

/**
 * The chase draws every body to one point, and no grid is fine enough to spread them out there. In a clearing
 * that reaches this far beyond a target's rim, an outward push therefore works against the chase. A wider
 * clearing would slow the crowd until shots held it off.
 */
const CLEARING_WIDTH = 23;
/**
 * This far beyond the rim, the outward push cancels a body's whole step. A body with a radius of 11 touches
 * the target from further out, so the clearing is not a shield.
 */
const STANDSTILL_GAP = 8;

/** Pushes the bodies apart for one tick. */
export function pushApart(swarm: Swarm, targets: readonly Circle[]): void {
  if (swarm.count < 2) return;
  const { kernel, table, originX, originY } = swarm;
  const grid = measurePushes(table, kernel);
  const clearings = targets.map(({ x, y, radius: rim }) => {
    const radius = rim + CLEARING_WIDTH;
    // The box is one unit wider than the clearing, to allow for the jitter.
    return { x: x - originX, y: y - originY, radius, halfWidth: radius + 1, halfHeight: radius + 1 };
  });
  for (let start = 0; start < table.length; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, table.length);
    kernel.slide(table.columns, start, end, grid);
    for (const clearing of clearings)
      keepClear(table.columns, swarm.listInBox(start, end, clearing), clearing);
  }
  swarm.markMoved();
}

function keepClear({ x, y, serial, stepLength }: Bodies, { rows, count }: RowList, centre: Circle): void {
  const { radius } = centre;
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const awayX = x[row] - centre.x + jitterX(serial[row]);
    const awayY = y[row] - centre.y + jitterY(serial[row]);
    const distance = Math.max(lengthOf(awayX, awayY), Number.EPSILON);
    if (distance >= radius) continue;
    const outwardShare =
      (stepLength[row] * (radius - distance)) / (CLEARING_WIDTH - STANDSTILL_GAP) / distance;
    x[row] += awayX * outwardShare;
    y[row] += awayY * outwardShare;
  }
}
