/**
 * Crowding makes bodies push each other apart like a gas. Horde's released replays depend on every bit of its
 * result.
 *
 * No body looks at another body. A sample of the bodies is counted into a grid, and every body is then pushed
 * down the slope of the grid's density. The time is therefore linear in the number of bodies. Against the
 * pull of the chase, the bodies settle into a disc that is densest at the target, and the slower bodies float
 * to the disc's rim.
 */

import { lengthOf, type Point } from '../engine/math/vector.ts';
import type { Bodies } from './kernel/bodies.ts';
import type { RowList } from './kernel/listing.ts';
import { BLOCK_ROWS } from './kernel/memory.ts';
import { jitterX, jitterY } from './kernel/sliding.ts';
import { measurePushes } from './push-field.ts';
import type { AnySwarm } from './swarm.ts';

/**
 * The chase draws every body to one point, and no grid is fine enough to spread them out there. Inside a
 * clearing around that point, an outward push therefore works against the chase.
 */
export interface Clearing {
  readonly radius: number;
  /** The distance from the centre at which the outward push cancels a body's whole step. */
  readonly standstillDistance: number;
}

/** Pushes the bodies apart for one tick. The point is the centre of the clearing, in world coordinates. */
export function pushApart(swarm: AnySwarm, worldX: number, worldY: number, clearing: Clearing): void {
  if (swarm.count < 2) return;
  const { kernel, table } = swarm;
  const grid = measurePushes(table, kernel);
  // The box is one unit wider than the clearing, to allow for the jitter.
  const halfSide = clearing.radius + 1;
  const box = {
    x: worldX - swarm.originX,
    y: worldY - swarm.originY,
    halfWidth: halfSide,
    halfHeight: halfSide,
  };
  for (let start = 0; start < table.length; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, table.length);
    kernel.slide(table.columns, start, end, grid);
    keepClear(table.columns, swarm.listInBox(start, end, box), box, clearing);
  }
  swarm.markMoved();
}

function keepClear(
  { x, y, serial, stepLength }: Bodies,
  { rows, count }: RowList,
  centre: Point,
  { radius, standstillDistance }: Clearing,
): void {
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const awayX = x[row] - centre.x + jitterX(serial[row]);
    const awayY = y[row] - centre.y + jitterY(serial[row]);
    const distance = Math.max(lengthOf(awayX, awayY), Number.EPSILON);
    if (distance >= radius) continue;
    const outwardShare = (stepLength[row] * (radius - distance)) / (radius - standstillDistance) / distance;
    x[row] += awayX * outwardShare;
    y[row] += awayY * outwardShare;
  }
}
