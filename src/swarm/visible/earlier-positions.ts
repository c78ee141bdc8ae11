/**
 * Where a swarm's bodies stood at the start of the last tick. The swarm has the copy taken after it has
 * closed its gaps and shifted its origin, so the copy's rows and origin are the table's until the next tick.
 */

import type { BodyTable } from '../kernel/bodies.ts';

export class EarlierPositions {
  /** The bodies from this row on were added after the copy was taken. */
  length = 0;
  x = new Float32Array(0);
  y = new Float32Array(0);

  copy({ columns, length }: BodyTable): void {
    if (length > this.x.length) {
      this.x = new Float32Array(columns.x.length);
      this.y = new Float32Array(columns.x.length);
    }
    this.x.set(columns.x.subarray(0, length));
    this.y.set(columns.y.subarray(0, length));
    this.length = length;
  }
}

/** The swarm's copy. If the swarm had none, it starts to take one with its next tick. */
export function earlierPositionsOf(swarm: { earlier: EarlierPositions | null }): EarlierPositions {
  swarm.earlier ??= new EarlierPositions();
  return swarm.earlier;
}
