/** The charts of a sweep and of a run. */

import { html, type TemplateResult } from 'lit-html';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { intervalAt, type Schedule } from '../../../games/crypt/scenes/schedule.ts';
import { figure, range, share, signedSeconds } from '../../statistics/format.ts';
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
import { chanceOfDeath } from '../pure/breakpoint-search.ts';
import type { CardValue, Worth } from '../pure/card-values.ts';
import type { MachineLimit } from '../pure/machine-limit.ts';
import type { Group, StressReport } from '../pure/report.ts';
import type { Series } from '../pure/run-series.ts';
import { startOf, VERDICT_WORDS } from '../pure/words.ts';

export interface NamedSeries {
  readonly name: string;
  readonly series: Series;
  /** The time on the game's clock at which the series begins. */
  readonly startSeconds: number;
}

/** More marks would overlap in a chart that is a third as wide as the lab's scene. */
const SMALL_CHART_STEPS = 2.5;
const CURVE_POINTS = 96;
const HALF = { y: 0.5, label: 'half' };
const SHARE_AXIS: Axis = { ...linearAxis(1, share), marks: [0, 0.25, 0.5, 0.75, 1] };
/** The margin beyond the outermost point of a logarithmic axis, as a factor. */
const LOG_MARGIN = 1.3;

export function answerCharts(report: StressReport): TemplateResult {
  const { cardValues, breakpoint, groups } = report;
  if (cardValues) {
    const fewer = cardValues.map(({ card, oneFewer }) => ({ card, ...oneFewer }));
    return html`${cardTable('gained by one more', cardValues, cardValues)}${cardTable('lost by one fewer', fewer, cardValues)}`;
  }
  if (breakpoint) return breakpointChart(report);
  return html`${inChartfuls(groups).map((some) => survivalChart(some, report))}`;
}

export function inChartfuls<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / MAX_LINES) }, (_, index) =>
    items.slice(index * MAX_LINES, (index + 1) * MAX_LINES),
  );
}

function survivalChart(groups: readonly Group[], { runs, settings }: StressReport): TemplateResult {
  const longest = runs.reduce((most, { survivalSeconds }) => Math.max(most, survivalSeconds), 0);
  const end = Math.min(settings.minutes * 60, longest * 1.05);
  const lines = groups.map(({ label, curve }) => {
    const steps = (edge: 'survival' | 'low' | 'high') =>
      curve.flatMap((point, index): Point[] => [
        [point.seconds, point[edge]],
        [curve[index + 1]?.seconds ?? (point.survival > 0 ? end : point.seconds), point[edge]],
      ]);
    return { name: label, points: steps('survival'), band: [...steps('low'), ...steps('high').reverse()] };
  });
  return chart({
    title: 'Still alive',
    xLabel: `time since ${startOf(groups) || 'the start'}; shaded: 95% interval`,
    x: clockAxis(0, end),
    y: SHARE_AXIS,
    lines,
    guide: HALF,
  });
}

function breakpointChart({ groups, breakpoint }: StressReport): TemplateResult {
  const rates = groups.map(({ knobs }) => 1 / Number(knobs.spawnInterval));
  const x = logAxisAround(rates);
  const dots = groups.map(({ runs, died }, index) => ({
    at: [rates[index], died / runs] as const,
    radius: 1.5 + Math.sqrt(runs),
  }));
  const lines: Line[] = [];
  if (breakpoint?.estimate) {
    const { estimate, spread, low, high } = breakpoint;
    const [least, most] = x.scale.domain();
    const [from, to] = [
      Math.max(least, 1 / (high ?? Number.POSITIVE_INFINITY)),
      Math.min(most, 1 / (low ?? 0)),
    ];
    lines.push({
      name: 'fitted',
      points: across(x, (rate) => chanceOfDeath(1 / rate, estimate, spread)),
      band: [
        [from, 0],
        [from, 1],
        [to, 1],
        [to, 0],
      ],
    });
  }
  const xLabel = 'spawns a second; a larger dot stands for more runs; shaded: 95% interval of the breakpoint';
  return chart({ title: 'Runs that died', xLabel, x, y: SHARE_AXIS, lines, dots, guide: HALF });
}

/** The scale is taken from `all`, so that the tables of gains and of losses share it. */
function cardTable(
  heading: string,
  rows: readonly (Worth & { card: string })[],
  all: readonly CardValue[],
): TemplateResult {
  const ends = all
    .flatMap((value) => [value, value.oneFewer])
    .flatMap(({ estimate, low, high }) => [low ?? 0, estimate ?? 0, high ?? 0]);
  const least = Math.min(0, ...ends);
  const place = (seconds: number) =>
    `${((100 * (seconds - least)) / (Math.max(0, ...ends) - least || 1)).toFixed(1)}%`;
  const cells = (worth: Worth) => {
    const { estimate, low, high, verdict } = worth;
    if (estimate === null) return html`<td></td><td></td><td>0</td><td>not played</td><td></td>`;
    const style = `--zero: ${place(0)}; --low: ${place(low ?? estimate)}; --at: ${place(estimate)}; --high: ${place(high ?? estimate)}`;
    return html`<td>${signedSeconds(estimate)}</td><td>${range(worth, signedSeconds)}</td><td>${worth.pairs}</td><td>${VERDICT_WORDS[verdict]}</td><td><i class="profile-interval" style="${style}"></i></td>`;
  };
  return html`
    <table class="profile-table stress-cards">
      <caption>Seconds ${heading}</caption>
      <tr>${['card', 'mean', '95%', 'seeds', 'verdict'].map((name) => html`<th scope="col">${name}</th>`)}<td></td></tr>
      ${rows.map((row) => html`<tr data-verdict="${row.verdict}"><th scope="row">${row.card}</th>${cells(row)}</tr>`)}
    </table>
  `;
}

/** For one run, related figures share a chart. For several runs, each figure gets its own chart. */
export function runCharts(runs: readonly NamedSeries[]): TemplateResult {
  const x = clockAxis(
    Math.min(...runs.map(({ startSeconds }) => startSeconds)),
    Math.max(...runs.map(({ startSeconds, series }) => startSeconds + (series.seconds.at(-1) ?? 0))),
    SMALL_CHART_STEPS,
  );
  const lineOf = ({ series, startSeconds }: NamedSeries, column: keyof Series, name: string): Line => ({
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
  const compared = (title: string, column: keyof Series) =>
    overTime(
      title,
      runs.map((run) => lineOf(run, column, run.name)),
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
          compared('Spawns a second', 'spawnsPerSecond'),
          compared('Kills a second', 'killsPerSecond'),
        ];
  return html`<div class="stress-run-charts">${charts}</div>`;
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

export function scheduleLine(name: string, schedule: Schedule, x: Axis): Line {
  const rateAt = (seconds: number) => 1 / intervalAt(schedule, ticksIn(seconds));
  const corners = schedule.map(
    ({ tick, intervalSeconds }): Point => [tick / TICKS_PER_SECOND, 1 / intervalSeconds],
  );
  const [from, to] = x.scale.domain();
  const points = [...across(x, rateAt), ...corners.filter(([seconds]) => seconds >= from && seconds <= to)];
  return { name, points: points.sort(([a], [b]) => a - b) };
}

export function logAxisAround(values: readonly number[], write?: Axis['write']): Axis {
  return logAxis(Math.min(...values) / LOG_MARGIN, Math.max(...values) * LOG_MARGIN, write);
}

function across(x: Axis, valueAt: (place: number) => number): Point[] {
  return Array.from({ length: CURVE_POINTS + 1 }, (_, index) => {
    const place = x.scale.invert((100 * index) / CURVE_POINTS);
    return [place, valueAt(place)];
  });
}
