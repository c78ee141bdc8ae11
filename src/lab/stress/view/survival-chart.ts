/** The share of runs that are still alive, over time. */

import type { TemplateResult } from 'lit-html';
import { share } from '../../statistics/format.ts';
import { type Axis, chart, clockAxis, type Line, linearAxis, type Point } from '../../view/chart.ts';
import type { Lives } from '../pure/lives.ts';
import type { StressReport } from '../pure/report.ts';
import { startOf } from '../pure/words.ts';

export const HALF = { y: 0.5, label: 'half' };
export const SHARE_AXIS: Axis = { ...linearAxis(1, share), marks: [0, 0.25, 0.5, 0.75, 1] };

/** The bands of more curves than this would merge into one grey area. */
const MAX_BANDS = 2;

export interface SurvivalOptions {
  readonly title?: string;
  /** Each mark is drawn as an upright line. */
  readonly marks?: readonly { name: string; seconds: number }[];
  /** An axis of the game's clock, to share with another chart. Otherwise the axis counts from the runs' start. */
  readonly clock?: Axis;
}

export function survivalChart(
  curves: readonly (Lives & { label: string; knobs?: { minute: number } })[],
  { groups, settings }: Pick<StressReport, 'groups'> & { settings: { minutes: number } },
  { title = 'Still alive', marks = [], clock }: SurvivalOptions = {},
): TemplateResult {
  const limit = settings.minutes * 60;
  // The charts of one report share their axis, as far as the groups reach.
  const lengths = [...groups, ...curves].map(({ runs, died, curve }) =>
    died < runs ? limit : curve[curve.length - 1].seconds,
  );
  const end = Math.min(limit, 1.05 * Math.max(...lengths, ...marks.map(({ seconds }) => seconds)));
  const hasBands = curves.length > 0 && curves.length <= MAX_BANDS;
  const lines = curves.map(({ label, curve, knobs = groups[0].knobs }): Line => {
    const start = clock ? 60 * knobs.minute : 0;
    const steps = (edge: 'survival' | 'low' | 'high') =>
      curve.flatMap((point, index): Point[] => [
        [start + point.seconds, point[edge]],
        [start + (curve[index + 1]?.seconds ?? (point.survival > 0 ? end : point.seconds)), point[edge]],
      ]);
    return {
      name: label,
      points: steps('survival'),
      band: hasBands ? [...steps('low'), ...steps('high').reverse()] : undefined,
    };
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
    xLabel: `${clock ? 'the game’s clock' : `time since ${startOf(groups) || 'the start'}`}${hasBands ? '; shaded: 95% interval' : ''}`,
    x: clock ?? clockAxis(0, end),
    y: SHARE_AXIS,
    lines: [...uprights, ...lines],
    guide: HALF,
  });
}
