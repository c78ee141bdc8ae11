/** Shows the lab's detailed figures: recent timings, counts, memory and the report's downloads. */

import { html, type TemplateResult } from 'lit-html';
import { download, JSON_TYPE } from '../../app/ui/file-transfer.ts';
import type { Workbench } from '../controls/workspace.ts';
import type { Lab } from '../lab.ts';
import { headings } from '../profile/view/figures.ts';
import { framePlot } from '../profile/view/frame-plot.ts';
import { bytes, count, ms } from '../statistics/format.ts';
import { plot } from '../view/chart.ts';
import { saveRow } from '../view/save-row.ts';
import {
  createFullReport,
  createReport,
  type Report,
  reportAsCsv,
  TIMING_GROUPS,
  type TimingGroup,
  timingOf,
} from './report.ts';
import './details-section.css';

const CHART_TITLES: Record<TimingGroup, string> = {
  frame: 'Frame',
  simulation: 'Simulation, for one tick',
  drawing: 'Drawing, on the CPU',
  gpu: 'GPU passes',
};

const PERCENTILES = ['p50', 'p95', 'p99', 'worst'] as const;

export function detailFolds({ lab, folds }: Workbench): TemplateResult {
  const charts = () => {
    const report = createReport(lab);
    return (Object.keys(CHART_TITLES) as TimingGroup[]).map(
      (group) =>
        html`<section aria-label=${CHART_TITLES[group]}><h3>${CHART_TITLES[group]}</h3> ${timings(lab, report, group)}</section>`,
    );
  };
  return html`${folds.fold('Frame by frame', charts)} ${folds.fold('Counts and memory', () => countsAndMemory(lab))}`;
}

/** A line for each timing over the last frames. The key is a table of percentiles since the last change. */
function timings({ profiler }: Lab, report: Report, group: TimingGroup): TemplateResult {
  const names = TIMING_GROUPS[group];
  const rows = names.flatMap((name, index) => {
    const summary = report.ms[group][name];
    if (summary === 'unavailable') return [];
    return html`
      <tr>
        <th scope="row" data-line=${index}>${name}</th>
        ${PERCENTILES.map((percentile) => html`<td>${ms(summary[percentile])}</td>`)}
      </tr>
    `;
  });
  if (rows.length === 0) {
    const isUntimed = group === 'gpu' && report.frames > 0;
    return html`<p class="profile-note">${isUntimed ? 'Each frame’s GPU time is unavailable without timer queries.' : 'No frames yet.'}</p>`;
  }

  const { history, changedAtMs } = profiler.live;
  const framesBeforeChange = history.findIndex(({ startMs }) => startMs >= changedAtMs);
  const { x, ...content } = framePlot(
    CHART_TITLES[group],
    names.map((name) => ({ name, values: history.map((frame) => timingOf(frame, group, name)) })),
  );
  const dimmedBefore = framesBeforeChange > 0 ? framesBeforeChange + 1 : undefined;
  return html`
    <div class="chart lab-timings" aria-hidden="true">${plot({ ...content, x: { ...x, marks: [] }, dimmedBefore })}</div>
    <table class="profile-table">${headings('ms', ...PERCENTILES)} ${rows}</table>
  `;
}

function countsAndMemory(lab: Lab): TemplateResult {
  const { counts, bytes: sizes, tick, renderer, canvas, kernel } = createReport(lab);
  const rows = [
    ['tick', count(tick)],
    ['enemies in the hash', count(counts.enemiesFiled)],
    ['shots', count(counts.shots)],
    ['essences', count(counts.essences)],
    ['sprites', count(counts.sprites)],
    ['draw calls', count(counts.drawCalls)],
    ['uploaded a frame', bytes(sizes.uploaded)],
    ['simulation memory', bytes(sizes.simulation)],
    ['texture memory', bytes(sizes.textures)],
    ['script heap', bytes(sizes.heap)],
  ];
  return html`
    <table class="profile-table">${rows.map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}</table>
    <p class="profile-note">${renderer}; ${canvas.width} × ${canvas.height} pixels; ${kernel} kernel</p>
    ${saveRow('Report as', {
      JSON: () => download('swarm-lab.json', JSON_TYPE, JSON.stringify(createFullReport(lab), null, 2)),
      CSV: () => download('swarm-lab.csv', 'text/csv', reportAsCsv(createFullReport(lab))),
    })}
  `;
}
