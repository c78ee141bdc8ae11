/** One group of timings: a line for each over the last frames, and their percentiles since the last change as its legend. */

import { html, type TemplateResult } from 'lit-html';
import './valid-locale.ts';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { headings } from '../profile/view/figures.ts';
import { ms } from '../statistics/format.ts';
import type { Timings } from './report.ts';

const COLOURS = ['#cdb8ff', '#5ee0d0', '#ff8fa8', '#ffd479', '#7fb2ff', '#a5e885', '#f09bff'];
const HEIGHT = 84;
const PERCENTILES = ['p50', 'p95', 'p99', 'worst'] as const;

export class TimingChart {
  readonly #title: string;
  readonly #names: readonly string[];
  readonly #plot: UPlot;
  readonly #element = document.createElement('div');
  /** The first frame since a knob was turned, if there are frames before it. */
  #changeAt: number | null = null;

  constructor(title: string, names: readonly string[]) {
    this.#title = title;
    this.#names = names;
    this.#element.className = 'lab-plot';
    this.#element.ariaHidden = 'true';
    const lines = names.map((_, index) => ({
      stroke: COLOURS[index],
      width: 1.25,
      spanGaps: true,
      points: { show: false },
    }));
    const options: UPlot.Options = {
      width: 1,
      height: HEIGHT,
      padding: [8, 0, 8, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: (_, _min, max) => [0, (max || 1) * 1.05] } },
      series: [{}, ...lines],
      hooks: { draw: [(plot) => this.#markChange(plot)] },
      axes: [
        { show: false },
        {
          size: 38,
          space: 22,
          font: '10px Manrope',
          stroke: '#9d9ac0',
          ticks: { show: false },
          grid: { stroke: '#ffffff14', width: 1 },
        },
      ],
    };
    this.#plot = new UPlot(options, [[]], this.#element);
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) this.#plot.setSize({ width: contentRect.width, height: HEIGHT });
    }).observe(this.#element);
  }

  plot(seriesOf: (name: string) => (number | null)[], changeAt: number | null): void {
    this.#changeAt = changeAt;
    const series = this.#names.map(seriesOf);
    this.#plot.setData([[...series[0].keys()], ...series]);
  }

  /** `whenEmpty` stands in for the whole chart while it has no sample. */
  template(timings: Timings, whenEmpty: string): TemplateResult {
    const rows = this.#names.flatMap((name, index) => {
      const summary = timings[name];
      if (summary === 'unavailable') return [];
      return html`
        <tr>
          <th scope="row" .style=${`--series: ${COLOURS[index]}`}>${name}</th>
          ${PERCENTILES.map((percentile) => html`<td>${ms(summary[percentile])}</td>`)}
        </tr>
      `;
    });
    const figures = html`
      ${this.#element}
      <table class="profile-table">${headings('ms', ...PERCENTILES)} ${rows}</table>
    `;
    return html`
      <section aria-label=${this.#title}>
        <h2>${this.#title}</h2>
        ${rows.length > 0 ? figures : html`<p class="profile-note">${whenEmpty}</p>`}
      </section>
    `;
  }

  #markChange(plot: UPlot): void {
    if (this.#changeAt === null) return;
    const { ctx, bbox } = plot;
    const x = plot.valToPos(this.#changeAt, 'x', true);
    ctx.save();
    // What came before is dimmed, since the figures leave it out.
    ctx.fillStyle = '#0e1024a0';
    ctx.fillRect(bbox.left, 0, x - bbox.left, ctx.canvas.height);
    ctx.fillStyle = '#fff';
    ctx.fillRect(x, bbox.top, UPlot.pxRatio, bbox.height);
    ctx.restore();
  }
}
