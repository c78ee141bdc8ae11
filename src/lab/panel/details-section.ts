/** The lab's finer figures: each timing over the last frames, counts and memory, and the report of them all. */

import { html, type TemplateResult } from 'lit-html';
import { download, JSON_TYPE } from '../../app/ui/file-transfer.ts';
import type { Lab } from '../lab.ts';
import { bytes, count } from '../statistics/format.ts';
import {
  createFullReport,
  type Report,
  reportAsCsv,
  TIMING_GROUPS,
  type TimingGroup,
  timingOf,
} from './report.ts';
import { TimingChart } from './timing-chart.ts';

const CHART_TITLES: Record<TimingGroup, string> = {
  frame: 'Frame',
  simulation: 'Simulation, for one tick',
  drawing: 'Drawing, on the CPU',
  gpu: 'GPU passes',
};

export class DetailsSection {
  readonly #lab: Lab;
  readonly #charts = (Object.keys(CHART_TITLES) as TimingGroup[]).map((group) => ({
    group,
    chart: new TimingChart(CHART_TITLES[group], TIMING_GROUPS[group]),
  }));

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  template(report: Report): TemplateResult {
    const { history, changedAtMs } = this.#lab.profiler.live;
    const firstSinceChange = history.findIndex(({ startMs }) => startMs >= changedAtMs);
    const charts = this.#charts.map(({ group, chart }) => {
      chart.plot(
        (name) => history.map((frame) => timingOf(frame, group, name)),
        firstSinceChange > 0 ? firstSinceChange : null,
      );
      const isUntimed = group === 'gpu' && report.frames > 0;
      return chart.template(
        report.ms[group],
        isUntimed ? 'Each frame’s GPU time is unavailable without timer queries.' : 'No frames yet.',
      );
    });
    const { renderer, canvas, kernel } = report;
    return html`
      ${charts} ${countsAndMemory(report)} ${this.#reportButtons()}
      <p class="profile-note">${renderer}; ${canvas.width} × ${canvas.height} pixels; ${kernel} kernel</p>
    `;
  }

  #reportButtons(): TemplateResult {
    const saveJson = () =>
      download('swarm-lab.json', JSON_TYPE, JSON.stringify(createFullReport(this.#lab), null, 2));
    const saveCsv = () => download('swarm-lab.csv', 'text/csv', reportAsCsv(createFullReport(this.#lab)));
    return html`
      <div class="profile-row">
        <button type="button" @click=${saveJson}>Report as JSON</button>
        <button type="button" @click=${saveCsv}>Report as CSV</button>
      </div>
    `;
  }
}

function countsAndMemory({ counts, bytes: sizes, tick }: Report): TemplateResult {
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
    <section aria-label="Counts and memory">
      <h2>Counts and memory</h2>
      <table class="profile-table">${rows.map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}</table>
    </section>
  `;
}
