/** Where bodies are drawn in a frame that shows a moment between two ticks. */

import { lengthOf } from '../../engine/math/vector.ts';
import type { Camera } from '../../engine/render/camera.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import type { Swarm } from '../swarm.ts';

export type DrawnSwarm = Swarm<{ kind: Uint8ArrayConstructor }>;

/** A swarm at the moment that a frame shows. The origin and the target are relative to the camera. */
export interface SwarmMoment {
  /** A body's `kind` picks one of the culler's silhouettes. */
  readonly swarm: DrawnSwarm;
  readonly camera: Camera;
  readonly lagTicks: number;
  readonly originX: number;
  readonly originY: number;
  readonly targetX: number;
  readonly targetY: number;
}

/** Some of a block's rows, and where each body is drawn, relative to the camera. */
export class Placed {
  count = 0;
  readonly rows = new Uint32Array(BLOCK_ROWS);
  readonly x = new Float64Array(BLOCK_ROWS);
  readonly y = new Float64Array(BLOCK_ROWS);
}

export interface Motion {
  /** The furthest that a body is drawn from its position. */
  readonly reach: number;
  /**
   * Fills in `x` and `y` for each of the `rows`, and may drop some rows. It must not query the swarm, because
   * the culler is still reading the kernel's last result.
   */
  place(moment: SwarmMoment, placed: Placed): void;
}

/** A chasing body came straight at its target, so its earlier position need not be stored. */
export class ChaseMotion implements Motion {
  /** `reach` is the longest step. */
  constructor(readonly reach: number) {}

  place({ swarm, originX, originY, targetX, targetY, lagTicks }: SwarmMoment, placed: Placed): void {
    const { x, y, stepLength } = swarm.table.columns;
    const { count, rows, x: shownX, y: shownY } = placed;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const awayX = originX + x[row] - targetX;
      const awayY = originY + y[row] - targetY;
      const stretch = 1 + (lagTicks * stepLength[row]) / Math.max(lengthOf(awayX, awayY), stepLength[row]);
      shownX[index] = targetX + awayX * stretch;
      shownY[index] = targetY + awayY * stretch;
    }
  }
}
