/**
 * The rising spawn curves that a fit chooses among. A curve has a corner at the time of each target, and its
 * rate grows by a steady factor a minute between two corners.
 */

import { ticksIn } from '../../../engine/sim/time.ts';
import { spawnIntervalAt } from '../../../games/crypt/rules/spawning.ts';
import { type Schedule, SPAWN_INTERVAL_SECONDS } from '../../../games/crypt/scenes/schedule.ts';

interface Point {
  /** The time since the scene began. */
  readonly seconds: number;
  readonly intervalSeconds: number;
}

/** An `early` rise reaches the corner's rate soon after the corner before, and then stays level. */
export type Rise = 'steady' | 'early';

export interface Corner extends Point {
  readonly rise: Rise;
}

const EARLY_RISE_SHARE = 0.1;

/** The rate grows by at least this factor before the first corner, and by this factor after the last. */
const LEAST_GROWTH = 4;
/** The curve goes on rising until this multiple of the last corner's time, so that the lucky runs end too. */
export const TAIL_FACTOR = 1.5;

/**
 * The curve starts no harder than the standard game, because the player starts with no cards. `corners` must
 * be in order of time, and must not be empty.
 */
export function curveThrough(corners: readonly Corner[], startSeconds: number): Schedule {
  const [first, last] = [corners[0], corners[corners.length - 1]];
  const gentle = Math.max(spawnIntervalAt(startSeconds), first.intervalSeconds * LEAST_GROWTH);
  const start = { seconds: 0, intervalSeconds: Math.min(gentle, SPAWN_INTERVAL_SECONDS.max) };
  const tail = { seconds: last.seconds * TAIL_FACTOR, intervalSeconds: last.intervalSeconds / LEAST_GROWTH };
  const bends = corners.flatMap((corner, index) => {
    const from = corners[index - 1]?.seconds ?? 0;
    const risen = { ...corner, seconds: from + (corner.seconds - from) * EARLY_RISE_SHARE };
    return corner.rise === 'early' ? [risen, corner] : [corner];
  });
  const ends = [start, ...bends, tail];
  const points = [start, ...ends.slice(1).flatMap((to, index) => pointsBetween(ends[index], to))];
  const bySecond = new Map(
    points.map(({ seconds, intervalSeconds }) => [Math.round(seconds), intervalSeconds]),
  );
  return [...bySecond].map(([seconds, intervalSeconds]) => ({
    tick: ticksIn(startSeconds + seconds),
    intervalSeconds: Number(intervalSeconds.toPrecision(3)),
  }));
}

/** A schedule runs straight between its points, so a steady growth needs a point for each doubling. */
function pointsBetween(from: Point, to: Point): Point[] {
  const growth = from.intervalSeconds / to.intervalSeconds;
  const steps = Math.max(1, Math.round(Math.log2(growth)));
  return Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return {
      seconds: from.seconds + (to.seconds - from.seconds) * share,
      intervalSeconds: from.intervalSeconds / growth ** share,
    };
  });
}
