/** Shows a comparison: each setting's change on its interval, and then both sides' survival curves. */

import { html, type TemplateResult } from 'lit-html';
import { lifetimes, NO_FIGURE, plural, range, signedPercent } from '../../statistics/format.ts';
import type { Axis } from '../../view/chart.ts';
import { extentOf, intervalBar } from '../../view/interval-bar.ts';
import type { Change, ComparisonFields } from '../pure/change.ts';
import { CHANGE_WORDS } from '../pure/change-words.ts';
import type { StressReport } from '../pure/report.ts';
import { survivalChart } from './survival-chart.ts';

const MAX_CHARTED_CHANGES = 6;
/** The scale reaches at least this far to each side of zero, so that a tiny change looks tiny. */
const MIN_REACH_PERCENT = 10;

/** `sides` names the curves of side A and side B. */
export function changeCharts(
  report: StressReport & ComparisonFields,
  sides: readonly string[],
  clock?: Axis,
): TemplateResult {
  const { changes } = report.comparison;
  if (changes.length === 0) return html``;
  const ends = changes.flatMap(({ percent }) => extentOf(percent).map(Math.abs));
  const reach = 1.05 * Math.max(MIN_REACH_PERCENT, ...ends);
  const changed = changes.filter(({ verdict }) => verdict !== 'unchanged');
  const curves = (changed.length > 0 ? changed : changes)
    .slice(0, MAX_CHARTED_CHANGES)
    .map(({ label, a, b }) =>
      survivalChart(
        [
          { ...a, label: sides[0], knobs: report.groups[0].knobs },
          { ...b, label: sides[1], knobs: (report.groups[1] ?? report.groups[0]).knobs },
        ],
        report,
        {
          title: changes.length > 1 ? `Still alive at ${label}` : undefined,
          clock,
        },
      ),
    );
  return html`
    <div class="stress-changes">
      ${changes.map((change) => changeRow(change, reach))}
      <p class="stress-change-scale" aria-hidden="true"><span>← harder</span><span>no change</span><span>easier →</span></p>
    </div>
    <div class="stress-change-curves">${curves}</div>
  `;
}

function changeRow({ label, verdict, percent, pairs, a, b }: Change, reach: number): TemplateResult {
  const { estimate, low } = percent;
  const bar =
    estimate === null ? html`<i></i>` : intervalBar({ ...percent, estimate }, { low: -reach, high: reach });
  const amount = estimate === null ? NO_FIGURE : signedPercent(estimate);
  const interval = low === null || verdict === 'unchanged' ? '' : ` (${range(percent, signedPercent)})`;
  return html`
    <div class="stress-change" data-verdict="${verdict}">
      <p>${label} <small>${lifetimes(a.meanSeconds, b.meanSeconds).join(' → ')} on ${plural(pairs, 'seed')}</small></p>
      <p><b>${CHANGE_WORDS[verdict]}</b> <small>${verdict === 'unchanged' ? 'equal runs' : amount + interval}</small></p>
      ${bar}
    </div>
  `;
}
