/** Times in milliseconds, frame by frame, as the content of a chart. */

import { figure } from '../../statistics/format.ts';
import { frameAxis, linearAxis, type Plot, type Point } from '../../view/chart.ts';

export interface FrameSeries {
  readonly name: string;
  /** The milliseconds in each frame, or null for a frame that has no such figure. */
  readonly values: readonly (number | null)[];
}

export function framePlot(title: string, series: readonly FrameSeries[]): Plot {
  const lines = series.map(({ name, values }) => ({
    name,
    points: values.flatMap((ms, index): Point[] => (ms === null ? [] : [[index + 1, ms]])),
  }));
  const slowestMs = Math.max(0, ...lines.flatMap(({ points }) => points.map(([, ms]) => ms)));
  const frames = Math.max(...series.map(({ values }) => values.length));
  return { title, x: frameAxis(frames), y: linearAxis(slowestMs, figure), lines };
}
