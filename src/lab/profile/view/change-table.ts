/** Shows a comparison as a table, with each change's interval drawn around a line at zero. */

import { html, type TemplateResult } from 'lit-html';
import { clamp } from '../../../engine/math/clamp.ts';
import { ms, percentRange } from '../../statistics/format.ts';
import { extentOf, intervalBar } from '../../view/interval-bar.ts';
import type { Change, Comparison } from '../pure/comparison.ts';
import { BREAKDOWN_LABELS, CORRECTION_NOTE, changeText } from '../pure/words.ts';
import { headings } from './figures.ts';

/** How far the axis may reach to either side. An interval that goes further fades out at the axis's end. */
const REACH_PERCENT = { least: 10, most: 100 };

export function changeTable(comparison: Comparison, maxParts = Number.POSITIVE_INFINITY): TemplateResult {
  const { groups, parts } = comparison;
  const totals = [
    { name: 'Frame', change: comparison },
    ...(Object.keys(groups) as (keyof typeof groups)[]).map((group) => ({
      name: BREAKDOWN_LABELS[group],
      change: groups[group],
    })),
  ];
  const rows: { name: string; change: Change }[] = [
    ...totals,
    ...parts.slice(0, maxParts).map((part) => ({ name: part.name, change: part })),
  ];
  // Unsure parts do not set the scale. Their wide intervals would make the frame's too small to read.
  const ends = rows
    .filter(({ change }) => change === comparison || change.verdict !== 'unsure')
    .flatMap(({ change: { percent } }) => (percent && percent.low !== null ? extentOf(percent) : []));
  const reach = clamp(Math.max(...ends.map(Math.abs)), REACH_PERCENT.least, REACH_PERCENT.most);
  return html`
    <table class="profile-table profile-changes" aria-label="Changes from A to B">
      ${headings('', 'A ms', 'B ms', 'change', '95% interval')}
      ${rows.map(
        ({ name, change }, index) => html`
          <tr data-verdict=${change.verdict} ?data-total=${index < totals.length}>
            <th scope="row">${name}</th>
            <td>${ms(change.aMs)}</td>
            <td>${ms(change.bMs)}</td>
            <td>${changeText(change)}</td>
            <td>${intervalPlot(change, reach)}</td>
          </tr>
        `,
      )}
    </table>
    <p class="profile-note">A filled dot marks a clear change. A hollow dot means that the interval includes zero. The axis runs ${Math.round(reach)}% to either side. ${CORRECTION_NOTE}</p>
  `;
}

function intervalPlot({ percent, verdict }: Change, reach: number): TemplateResult {
  if (!percent || percent.low === null) return html`<span class="profile-note">${verdict}</span>`;
  const words = `${percentRange(percent)}, ${verdict}`;
  return html`
    <div role="img" aria-label=${words} title=${words}>${intervalBar(percent, { low: -reach, high: reach })}</div>
    <small>${words}</small>
  `;
}
