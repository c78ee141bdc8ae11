/** Draws an even sample of the enemies, which does not depend on their age or their place. */

import type { Motion, Placed, SwarmMoment } from '../../../../swarm/render/motion.ts';
import { fractionOf } from '../stacks.ts';

export class SampledMotion implements Motion {
  readonly reach: number;

  readonly #motion: Motion;
  readonly #shares: readonly number[];

  /** `shares` holds the share of each kind that is drawn, from 0 to 1. */
  constructor(motion: Motion, shares: readonly number[]) {
    this.reach = motion.reach;
    this.#motion = motion;
    this.#shares = shares;
  }

  place(moment: SwarmMoment, placed: Placed): void {
    const { serial, kind } = moment.swarm.table.columns;
    const { count, rows } = placed;
    const shares = this.#shares;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      rows[kept] = row;
      kept += Number(fractionOf(serial[row]) < shares[kind[row]]);
    }
    placed.count = kept;
    this.#motion.place(moment, placed);
  }
}
