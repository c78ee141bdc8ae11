/** The motion of bodies that are pushed about as well as chasing, from a copy of their earlier positions. */

import { clamp } from '../../engine/math/clamp.ts';
import { earlierPositionsOf } from '../visible/earlier-positions.ts';
import type { DrawnSwarm, Motion, Placed, SwarmMoment } from './motion.ts';

export class RecordedMotion implements Motion {
  reach = 0;

  /**
   * Has the swarm record its next ticks, unless `reach` is 0. If a body moves further than `reach`, the rest of
   * its move is shown as a jump.
   */
  follow(swarm: DrawnSwarm, reach: number): void {
    this.reach = reach;
    swarm.earlier = reach > 0 ? earlierPositionsOf(swarm) : null;
  }

  place(
    { swarm, originX, originY, lagTicks }: SwarmMoment,
    { count, rows, x: shownX, y: shownY }: Placed,
  ): void {
    const { x, y } = swarm.table.columns;
    const { x: wasX, y: wasY, length } = earlierPositionsOf(swarm);
    const { reach } = this;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const backX = row < length ? wasX[row] - x[row] : 0;
      const backY = row < length ? wasY[row] - y[row] : 0;
      // Nearly every move is within the reach, and the test is much quicker than the clamp.
      const isShort = Math.abs(backX) + Math.abs(backY) <= reach;
      shownX[index] = originX + x[row] + (isShort ? backX : clamp(backX, -reach, reach)) * lagTicks;
      shownY[index] = originY + y[row] + (isShort ? backY : clamp(backY, -reach, reach)) * lagTicks;
    }
  }
}
