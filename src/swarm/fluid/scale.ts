/** Fits crowding's numbers, which were tuned for Crypt Shuffle's enemies, to the bodies of any other game. */

import type { BodyTable } from '../kernel/bodies.ts';

export interface FluidScale {
  /** Every length of the tuning is multiplied by this factor. */
  readonly size: number;
  /** The bodies' typical step, in units. */
  readonly speed: number;
  /**
   * The chase draws every body to one point, and no grid is fine enough to spread them out there. In a clearing
   * that reaches this far beyond a target's rim, an outward push therefore works against the chase.
   */
  readonly clearingWidth: number;
  /** This far beyond a target's rim, the outward push cancels a body's whole step. */
  readonly standstillGap: number;
}

const TUNED_RADIUS = 11;
const CLEARING_SHARE = 0.7;
/** The scale is the mean of at most this many bodies, oldest first. */
const MAX_MEASURED = 1024;

/** The clearing is narrower than a body's radius, so that the bodies at its edge touch the target. */
export function scaleOf({ columns: { x, radius, stepLength }, length }: BodyTable): FluidScale {
  let count = 0;
  let radii = 0;
  let steps = 0;
  for (let row = 0; row < length && count < MAX_MEASURED; row++) {
    if (Number.isNaN(x[row])) continue;
    count++;
    radii += radius[row];
    steps += stepLength[row];
  }
  const meanRadius = radii / count;
  return {
    size: meanRadius / TUNED_RADIUS,
    speed: steps / count,
    clearingWidth: meanRadius * CLEARING_SHARE,
    standstillGap: 0,
  };
}
