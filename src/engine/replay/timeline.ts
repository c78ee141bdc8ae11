/** A few figures sampled through a run, thinned as it goes on so that any length fits one small chart. */

import * as v from 'valibot';
import { COUNT } from '../sim/schema.ts';
import { ticksIn } from '../sim/time.ts';

export const FIGURES = v.record(v.string(), v.pipe(v.number(), v.finite()));
export type Figures = v.InferOutput<typeof FIGURES>;

export const TIMELINE = v.object({ everyTicks: v.pipe(COUNT, v.minValue(1)), points: v.array(FIGURES) });
export type Timeline = v.InferOutput<typeof TIMELINE>;

const MAX_POINTS = 160;

export function startTimeline(figures: Figures): Timeline {
  return { everyTicks: ticksIn(1), points: [figures] };
}

export function sampleIfDue(timeline: Timeline, tick: number, figuresNow: () => Figures): void {
  if (tick < timeline.points.length * timeline.everyTicks) return;
  if (timeline.points.push(figuresNow()) <= MAX_POINTS) return;
  timeline.points = timeline.points.filter((_, index) => index % 2 === 0);
  timeline.everyTicks *= 2;
}
