/** The share of runs that are still alive, over time. */

import type { TemplateResult } from 'lit-html';
import { share } from '../../statistics/format.ts';
import { type Axis, chart, clockAxis, type Line, linearAxis, type Point } from '../../view/chart.ts';
import type { Lives } from '../pure/lives.ts';
import type { StressReport } from '../pure/report.ts';
import { startOf } from '../pure/words.ts';

export const HALF = { y: 0.5, label: 'half' };
export const SHARE_AXIS: Axis = { ...linearAxis(1, share), marks: [0, 0.25, 0.5, 0.75, 1] };

/** Each of `marks` is drawn as an upright line. */
export function survivalChart(
  curves: readonly (Lives & { label: string })[],
  { groups, settings }: StressReport,
  {
    title = 'Still alive',
    marks = [],
  }: { title?: string; marks?: readonly { name: string; seconds: number }[] } = {},
): TemplateResult {
  const limit = settings.minutes * 60;
  // The charts of one report share their axis, as far as the groups reach.
  const lengths = [...groups, ...curves].map(({ runs, died, curve }) =>
    died < runs ? limit : curve[curve.length - 1].seconds,
  );
  const end = Math.min(limit, 1.05 * Math.max(...lengths, ...marks.map(({ seconds }) => seconds)));
  const lines = curves.map(({ label, curve }): Line => {
    const steps = (edge: 'survival' | 'low' | 'high') =>
      curve.flatMap((point, index): Point[] => [
        [point.seconds, point[edge]],
        [curve[index + 1]?.seconds ?? (point.survival > 0 ? end : point.seconds), point[edge]],
      ]);
    return { name: label, points: steps('survival'), band: [...steps('low'), ...steps('high').reverse()] };
  });
  const uprights = marks.map(
    ({ name, seconds }): Line => ({
      name,
      points: [
        [seconds, 0],
        [seconds, 1],
      ],
    }),
  );
  return chart({
    title,
    xLabel: `time since ${startOf(groups) || 'the start'}; shaded: 95% interval`,
    x: clockAxis(0, end),
    y: SHARE_AXIS,
    lines: [...uprights, ...lines],
    guide: HALF,
  });
}
