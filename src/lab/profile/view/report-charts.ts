/** The charts of a profile's report: the frames over time, and the frame's cost over a scale. */

import { nothing, type TemplateResult } from 'lit-html';
import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { figure } from '../../statistics/format.ts';
import { chart, clockAxis, linearAxis, type Point } from '../../view/chart.ts';
import type { ProfileReport, Scaling, SideReport } from '../pure/report.ts';

/** The dots are the worst frames. */
export function timelineChart(report: ProfileReport): TemplateResult | typeof nothing {
  const { comparison, mode } = report;
  const lineOf = (name: string, { timeline }: SideReport, series: 'frameMs' | 'cpuMs') =>
    timeline
      ? { name, points: timeline.ticks.map((tick, at): Point => [secondsOf(tick), timeline[series][at]]) }
      : [];
  const lines = (
    comparison
      ? [lineOf('A', report, 'frameMs'), lineOf('B', comparison.b, 'frameMs')]
      : [lineOf('whole frame', report, 'frameMs'), lineOf('on the CPU', report, 'cpuMs')]
  ).flat();
  if (lines.length === 0) return nothing;
  const dots = comparison
    ? []
    : report.worstFrames.map(({ tick, ms }) => ({ at: [secondsOf(tick), ms] as const }));
  const points = [...lines.flatMap((line) => line.points), ...dots.map(({ at }) => at)];
  const [times, lengths] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const explanations = [
    'The game’s clock.',
    mode === 'timedemo' && 'Each line is the median over the rounds.',
    dots.length > 0 && 'The dots are the worst frames.',
  ];
  return chart({
    title: 'Frame time, ms',
    x: clockAxis(Math.floor(Math.min(...times)), Math.max(...times)),
    y: linearAxis(Math.max(...lengths), figure),
    lines,
    dots,
    xLabel: explanations.filter(Boolean).join(' '),
  });
}

export function scalingChart({ name, points, budgetMs }: Scaling): TemplateResult | typeof nothing {
  const rows = points.flatMap(({ amount, ...side }) => (amount === null ? [] : { amount, ...side }));
  if (rows.length < points.length) return nothing;
  rows.sort((a, b) => a.amount - b.amount);
  const lineOf = (label: string, msOf: (side: SideReport) => number) => ({
    name: label,
    points: rows.map((row): Point => [row.amount, msOf(row)]),
  });
  return chart({
    title: 'Frame time, ms',
    x: linearAxis(rows[rows.length - 1].amount),
    y: linearAxis(
      Math.max(budgetMs, ...rows.map(({ frameMs }) => frameMs.intervals.mean?.high ?? frameMs.mean)),
      figure,
    ),
    lines: [
      lineOf('whole frame', ({ frameMs }) => frameMs.mean),
      lineOf('on the CPU', ({ breakdown }) => breakdown.simulation + breakdown.drawing),
      lineOf('GPU passes', ({ breakdown }) => breakdown.gpu),
    ],
    dots: rows.map(({ amount, frameMs: { mean, intervals } }) => ({
      at: [amount, mean],
      interval: intervals.mean ? [intervals.mean.low, intervals.mean.high] : undefined,
    })),
    guide: { y: budgetMs, label: 'budget' },
    xLabel: name === 'size' ? 'pixels' : name,
  });
}

function secondsOf(tick: number): number {
  return tick / TICKS_PER_SECOND;
}
