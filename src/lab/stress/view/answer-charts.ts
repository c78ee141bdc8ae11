/** The chart that goes under a sweep's answer. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { plural, range, signedSeconds } from '../../statistics/format.ts';
import { type Axis, chart, type Line } from '../../view/chart.ts';
import { extentOf, intervalBar } from '../../view/interval-bar.ts';
import { table } from '../../view/table.ts';
import { chanceOfDeath } from '../pure/breakpoint-search.ts';
import type { ComparisonFields } from '../pure/change.ts';
import type { StressReport } from '../pure/report.ts';
import { VERDICT_WORDS } from '../pure/words.ts';
import { isWithheld, type Worth } from '../pure/worth.ts';
import type { BreakpointFields } from '../questions/breakpoint.ts';
import type { CardFields, CardValue } from '../questions/card-values.ts';
import type { FitFields } from '../questions/fit-plan.ts';
import { QUESTIONS, type QuestionName } from '../questions/index.ts';
import { PLAYER_LABEL, type ReplayFields } from '../questions/replay.ts';
import { changeCharts } from './change-charts.ts';
import { across, inChartfuls, logAxisAround, type NamedSeries } from './charts.ts';
import { scheduleCharts } from './schedule-charts.ts';
import { HALF, SHARE_AXIS, survivalChart } from './survival-chart.ts';

interface OwnCharts {
  draw(report: StressReport, clock?: Axis): TemplateResult;
  /** A run to lay over the groups' median runs in the charts over time. */
  overlay?(report: StressReport): NamedSeries;
}

/** A question that is not listed here gets the survival curves of its groups. */
const OWN_CHARTS: Partial<Record<QuestionName, OwnCharts>> = {
  breakpoint: { draw: breakpointChart },
  cardValues: { draw: cardTables },
  fit: { draw: fitCharts },
  vs: { draw: versusCharts },
  against: {
    draw: (report: StressReport & ComparisonFields) =>
      changeCharts(report, ['A (saved report)', 'B (this build)']),
  },
  replay: {
    draw: replayCharts,
    overlay: ({ player }: StressReport & ReplayFields) => ({ name: PLAYER_LABEL, ...player }),
  },
};

/** With `clock`, the survival curves are drawn on that axis of the game's clock. */
export function answerCharts(report: StressReport, clock?: Axis): TemplateResult {
  return OWN_CHARTS[report.question]?.draw(report, clock) ?? survivalCharts(report, clock);
}

export function overlaysOf(report: StressReport): NamedSeries[] {
  const overlay = OWN_CHARTS[report.question]?.overlay?.(report);
  return overlay ? [overlay] : [];
}

function survivalCharts(report: StressReport, clock?: Axis): TemplateResult {
  return html`${inChartfuls(report.groups).map((some) => survivalChart(some, report, { clock }))}`;
}

function replayCharts(report: StressReport & ReplayFields): TemplateResult {
  const marks = [{ name: PLAYER_LABEL, seconds: report.player.survivalSeconds }];
  const charts = inChartfuls(report.groups, marks.length).map((some) =>
    survivalChart(some, report, { marks }),
  );
  return html`${charts} ${table(QUESTIONS.replay.summary?.(report) ?? [], PLAYER_LABEL)}`;
}

function fitCharts(report: StressReport & FitFields, clock?: Axis): TemplateResult {
  const { schedule, medians } = report.fit;
  const curve =
    schedule === null ? [] : scheduleCharts([{ name: 'fitted curve', text: schedule }], report, clock);
  // Until the check begins, the groups are the search's trial curves, whose lives say nothing about the answer.
  if (medians.every(({ runs }) => runs === 0)) return html`${curve}`;
  return html`${curve} ${survivalCharts(report, clock)} ${table(QUESTIONS.fit.summary?.(report) ?? [])}`;
}

function versusCharts(report: StressReport & ComparisonFields, clock?: Axis): TemplateResult {
  const labels = report.groups.map(({ label }) => label);
  return changeCharts(report, labels.length === 2 ? labels : ['A (as it is)', 'B (changed)'], clock);
}

function breakpointChart({ groups, breakpoint }: StressReport & BreakpointFields): TemplateResult {
  const rates = groups.map(({ knobs }) => 1 / Number(knobs.spawnInterval));
  const x = logAxisAround(rates);
  const dots = groups.map(({ runs, died }, index) => ({
    at: [rates[index], died / runs] as const,
    radius: 1.5 + Math.sqrt(runs),
  }));
  const lines: Line[] = [];
  if (breakpoint.estimate) {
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

function cardTables({ cardValues }: StressReport & CardFields): TemplateResult {
  const fewer = cardValues.map(({ card, oneFewer }) => ({ card, ...oneFewer }));
  return html`${cardTable('gained by one more', cardValues, cardValues)}${cardTable('lost by one fewer', fewer, cardValues)}`;
}

/** The scale is taken from `all`, so that the tables of gains and of losses share it. */
function cardTable(
  heading: string,
  rows: readonly (Worth & { card: string })[],
  all: readonly CardValue[],
): TemplateResult {
  const ends = all.flatMap((value) => [value, value.oneFewer]).flatMap(extentOf);
  const axis = { low: Math.min(0, ...ends), high: Math.max(0, ...ends) };
  const cells = (worth: Worth) => {
    const { estimate, verdict } = worth;
    if (estimate === null) return html`<td></td><td></td><td>not played</td>`;
    return html`
      <td>${signedSeconds(estimate)} <small>${plural(worth.pairs, 'seed')}</small></td>
      <td>${intervalBar({ ...worth, estimate }, axis)}<small>${range(worth, signedSeconds)}</small></td>
      <td>${VERDICT_WORDS[verdict]} ${isWithheld(worth) ? html`<small>may be chance</small>` : nothing}</td>
    `;
  };
  return html`
    <table class="profile-table stress-cards">
      <caption>Seconds ${heading}</caption>
      <tr>${['card', 'mean', '95% interval', 'verdict'].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${rows.map((row) => html`<tr data-verdict="${row.verdict}"><th scope="row">${row.card}</th>${cells(row)}</tr>`)}
    </table>
  `;
}
