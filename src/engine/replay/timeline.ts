/**
 * A timeline samples a few figures through a run. The samples are thinned as the run goes on, so that a run
 * of any length fits one small chart.
 */

import * as v from 'valibot';
import { COUNT } from '../sim/schema.ts';
import { ticksIn } from '../sim/time.ts';

export const FIGURES = v.record(v.string(), v.pipe(v.number(), v.finite()));
export type Figures = v.InferOutput<typeof FIGURES>;

export const TIMELINE = v.object({
  everyTicks: v.pipe(COUNT, v.minValue(1)),
  points: v.array(FIGURES),
  /** The highest value of each figure after any step. A peak usually falls between two points. */
  peaks: v.optional(FIGURES, () => ({})),
});
export type Timeline = v.InferOutput<typeof TIMELINE>;

export interface History {
  readonly points: readonly Figures[];
  readonly peaks: Figures;
}

const MAX_POINTS = 160;

export function startTimeline(figures: Figures): Timeline {
  return { everyTicks: ticksIn(1), points: [figures], peaks: {} };
}

export function addToTimeline(timeline: Timeline, tick: number, figures: Figures): void {
  const { peaks } = timeline;
  for (const name in figures) peaks[name] = Math.max(figures[name], peaks[name] ?? figures[name]);
  if (tick < timeline.points.length * timeline.everyTicks) return;
  if (timeline.points.push(figures) <= MAX_POINTS) return;
  timeline.points = timeline.points.filter((_, index) => index % 2 === 0);
  timeline.everyTicks *= 2;
}
