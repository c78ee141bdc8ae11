/** The charts of a run and of the machine, and the parts that other charts share. */

import { html, type TemplateResult } from 'lit-html';
import { mean } from '../../statistics/averages.ts';
import { figure } from '../../statistics/format.ts';
import {
  type Axis,
  chart,
  clockAxis,
  type Line,
  linearAxis,
  logAxis,
  MAX_LINES,
  type Point,
} from '../../view/chart.ts';
import type { MachineLimit } from '../pure/machine-limit.ts';
import type { Series } from '../pure/run-series.ts';

export interface NamedSeries {
  readonly name: string;
  readonly series: Omit<Series, 'tickMs'>;
  /** The time on the game's clock at which the series begins. */
  readonly startSeconds: number;
}

/** More marks would overlap in a chart that is a third as wide as the lab's scene. */
const SMALL_CHART_STEPS = 2.5;
const CURVE_POINTS = 96;
/**
 * Several runs' rates would hide each other in their noise, so each is averaged over this share to each side.
 */
const SMOOTHING_SHARE = 0.02;
/** The margin beyond the outermost point of a logarithmic axis, as a factor. */
const LOG_MARGIN = 1.3;

/** Splits items into as many as one chart can tell apart, leaving room for `extraLines` in each chart. */
export function inChartfuls<Item>(items: readonly Item[], extraLines = 0): Item[][] {
  const size = MAX_LINES - extraLines;
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** For one run, related figures share a chart. For several runs, each figure gets its own chart. */
export function runCharts(runs: readonly NamedSeries[]): TemplateResult {
  const x = clockAxis(
    Math.min(...runs.map(({ startSeconds }) => startSeconds)),
    Math.max(...runs.map(({ startSeconds, series }) => startSeconds + (series.seconds.at(-1) ?? 0))),
    SMALL_CHART_STEPS,
  );
  const lineOf = (
    { series, startSeconds }: NamedSeries,
    column: keyof NamedSeries['series'],
    name: string,
  ): Line => ({
    name,
    points: series[column].flatMap((value, index) =>
      value === null ? [] : [[startSeconds + series.seconds[index], value] as const],
    ),
  });
  const overTime = (title: string, lines: Line[]) =>
    chart({
      title,
      x,
      y: linearAxis(Math.max(1, ...lines.flatMap(({ points }) => points.map(([, value]) => value)))),
      lines,
    });
  const compared = (title: string, column: keyof NamedSeries['series']) =>
    overTime(
      title,
      runs.map((run) => lineOf(run, column, run.name)),
    );
  const [from, to] = x.scale.domain();
  const comparedRate = (title: string, column: keyof NamedSeries['series']) =>
    overTime(
      title,
      runs.map((run) => smoothed(lineOf(run, column, run.name), (to - from) * SMOOTHING_SHARE)),
    );
  const [only] = runs;
  const charts =
    runs.length === 1
      ? [
          overTime('HP', [lineOf(only, 'hp', '')]),
          overTime('Enemies', [lineOf(only, 'enemies', 'alive'), lineOf(only, 'enemiesInView', 'in view')]),
          overTime('Per second', [
            lineOf(only, 'spawnsPerSecond', 'spawns'),
            lineOf(only, 'killsPerSecond', 'kills'),
          ]),
        ]
      : [
          compared('HP', 'hp'),
          compared('Enemies alive', 'enemies'),
          comparedRate('Spawns a second', 'spawnsPerSecond'),
          comparedRate('Kills a second', 'killsPerSecond'),
        ];
  return html`<div class="stress-run-charts">${charts}</div>`;
}

function smoothed({ name, points }: Line, reach: number): Line {
  const near = (at: number) => points.flatMap(([x, y]) => (Math.abs(x - at) <= reach ? y : []));
  return { name, points: points.map(([at]) => [at, mean(near(at))]) };
}

export function machineChart({ points, budgetMs }: MachineLimit): TemplateResult {
  // A coarse clock can give a time of 0, which has no place on a logarithmic axis.
  const loads = points.flatMap(({ enemies, tickMs }): Point[] => (tickMs > 0 ? [[enemies, tickMs]] : []));
  if (loads.length === 0) return html``;
  return chart({
    title: 'Milliseconds a tick',
    xLabel: 'enemies alive',
    x: logAxisAround(loads.map(([enemies]) => enemies)),
    y: logAxisAround([budgetMs, ...loads.map(([, tickMs]) => tickMs)], figure),
    lines: [{ name: '', points: loads }],
    dots: loads.map((at) => ({ at, radius: 2.5 })),
    guide: { y: budgetMs, label: `budget: ${budgetMs} ms` },
  });
}

export function logAxisAround(values: readonly number[], write?: Axis['write']): Axis {
  return logAxis(Math.min(...values) / LOG_MARGIN, Math.max(...values) * LOG_MARGIN, write);
}

export function across(x: Axis, valueAt: (place: number) => number): Point[] {
  return Array.from({ length: CURVE_POINTS + 1 }, (_, index) => {
    const place = x.scale.invert((100 * index) / CURVE_POINTS);
    return [place, valueAt(place)];
  });
}
