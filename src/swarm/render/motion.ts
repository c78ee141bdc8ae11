/** Where bodies are drawn in a frame that shows a moment between two ticks. */

import { lengthOf } from '../../engine/math/vector.ts';
import type { Camera } from '../../engine/render/camera.ts';
import { BLOCK_ROWS } from '../kernel.ts';
import type { Swarm } from '../swarm.ts';

/** A drawn body's `kind` is below this. Spots and the density pair their bytes, so they take exactly two. */
export const KINDS = 2;

export type DrawnSwarm = Swarm<{ kind: Uint8ArrayConstructor }>;

/** A swarm at one moment. Both points are relative to the camera. */
export interface SwarmMoment {
  /** Its `kind` picks one of the culler's silhouettes. */
  readonly swarm: DrawnSwarm;
  readonly camera: Camera;
  readonly lagTicks: number;
  /** The rows that are drawn. */
  readonly start: number;
  readonly end: number;
  readonly originX: number;
  readonly originY: number;
  readonly targetX: number;
  readonly targetY: number;
}

/** Some of a block's rows, and where each is drawn, relative to the camera. */
export class Placed {
  count = 0;
  readonly rows = new Uint32Array(BLOCK_ROWS);
  readonly x = new Float64Array(BLOCK_ROWS);
  readonly y = new Float64Array(BLOCK_ROWS);
}

export interface Motion {
  /** No body is drawn further than this from where it is, on either axis. At most the reach of the largest silhouette. */
  readonly reach: number;
  /** Fills in `x` and `y` for the `rows`, some of which it may leave out. */
  place(moment: SwarmMoment, placed: Placed): void;
}

/** A body came straight at its target, so where it was can be worked out. */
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
