/** The lab's side panel: headline figures, presets, and tabs for the profile, the knobs and the limit. */

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { download } from '../../app/ui/file-transfer.ts';
import type { Lab } from '../lab.ts';
import { isInForce, PRESETS } from '../presets.ts';
import {
  createReport,
  type Report,
  reportAsCsv,
  seriesOf,
  TIMING_GROUPS,
  type TimingGroup,
} from '../report.ts';
import { bytes, count, framesPerSecond } from './format.ts';
import { KnobPane } from './knob-pane.ts';
import { limitSection } from './limit-section.ts';
import { TimingChart } from './timing-chart.ts';
import './panel.css';

const TABS = ['Profile', 'Knobs', 'My limit'] as const;
/** Slow enough to read, and to stay out of the frames that it measures. */
const REFRESH_MS = 400;

const CHART_TITLES: Record<TimingGroup, string> = {
  frame: 'Frame',
  simulation: 'Simulation, for one tick',
  drawing: 'Drawing, on the CPU',
  gpu: 'GPU passes',
};

export class Panel {
  readonly #lab: Lab;
  readonly #root = document.createElement('aside');
  readonly #knobs: KnobPane;
  readonly #charts = (Object.keys(CHART_TITLES) as TimingGroup[]).map((group) => ({
    group,
    chart: new TimingChart(CHART_TITLES[group], TIMING_GROUPS[group]),
  }));
  #tab: (typeof TABS)[number] = 'Profile';
  #isOpen = true;

  constructor(root: HTMLElement, lab: Lab) {
    this.#lab = lab;
    this.#knobs = new KnobPane(lab);
    Object.assign(this.#root, { className: 'lab', lang: 'en', ariaLabel: 'Swarm lab' });
    root.append(this.#root);
    setInterval(() => this.#render(), REFRESH_MS);
  }

  /** After the lab's state changed. */
  update(): void {
    this.#knobs.refresh();
    this.#render();
  }

  #render(): void {
    const lab = this.#lab;
    const report = createReport(lab);
    const toggle = () => {
      this.#isOpen = !this.#isOpen;
      this.#render();
    };
    this.#root.toggleAttribute('data-open', this.#isOpen);
    this.#root.dataset.pilot = lab.settings.pilot;
    render(
      html`
        <header>
          <h1>Swarm lab</h1>
          <a href="./">Play the game</a>
          <button type="button" aria-expanded=${this.#isOpen} @click=${toggle}>${this.#isOpen ? 'Hide' : 'Show'}</button>
        </header>
        ${headline(report)}
        ${lab.problem ? html`<p class="lab-problem" role="alert">${lab.problem}</p>` : nothing}
        ${this.#progress()}
        <div class="lab-body" ?hidden=${!this.#isOpen}>
          ${presets(lab)} ${playbackButtons(lab)} ${this.#tabs()} ${this.#tab === 'Knobs' ? nothing : reportButtons(lab)}
          ${this.#tabContent(report)} ${footer(report)}
        </div>
      `,
      this.#root,
    );
    if (!this.#isOpen || this.#tab !== 'Profile') return;
    for (const { group, chart } of this.#charts) chart.plot((name) => seriesOf(lab, group, name));
  }

  #progress(): TemplateResult | typeof nothing {
    const { task, settings } = this.#lab;
    if (task?.kind !== 'building' || settings.minute === 0) return nothing;
    return html`
      <label class="lab-progress">The bot is playing to minute ${settings.minute} <progress .value=${task.progress}></progress></label>
    `;
  }

  #tabs(): TemplateResult {
    const show = (tab: (typeof TABS)[number]) => {
      this.#tab = tab;
      this.#render();
    };
    return html`
      <nav class="lab-tabs" aria-label="Sections">
        ${TABS.map((tab) => html`<button type="button" aria-pressed=${tab === this.#tab} @click=${() => show(tab)}>${tab}</button>`)}
      </nav>
    `;
  }

  #tabContent(report: Report): TemplateResult | HTMLElement {
    if (this.#tab === 'Knobs') return this.#knobs.element;
    if (this.#tab === 'My limit') return limitSection(this.#lab);
    const whenEmpty = (group: TimingGroup) =>
      group === 'gpu'
        ? 'GPU time: unavailable until the browser’s timer queries answer. Some browsers have none.'
        : 'No frames yet.';
    return html`${this.#charts.map(({ group, chart }) => chart.template(report.ms[group], whenEmpty(group)))} ${countsAndMemory(report)}`;
  }
}

function headline({
  counts,
  ms: timings,
  ticksPerSecond,
  softwareRendering,
  settings,
}: Report): TemplateResult {
  const { frame } = timings.frame;
  const figures = [
    [count(counts.enemiesSimulated), 'simulated'],
    [count(counts.enemiesDrawn), 'drawn'],
    [frame === 'unavailable' ? '–' : framesPerSecond(frame.p50), 'fps'],
    [ticksPerSecond === 'unavailable' ? '–' : ticksPerSecond, 'ticks/s'],
  ];
  return html`
    <div class="lab-headline">${figures.map(([value, name]) => html`<p><b>${value}</b> ${name}</p>`)}</div>
    ${softwareRendering ? html`<p class="lab-warning">Software rendering: these are not a GPU’s figures.</p>` : nothing}
    ${settings.overdraw ? html`<p class="lab-legend">Layers drawn: <span>1</span><span>5</span><span>20</span><span>85+</span></p>` : nothing}
  `;
}

function presets(lab: Lab): TemplateResult {
  const current = PRESETS.find((preset) => isInForce(preset, lab.settings));
  return html`
    <div class="lab-presets" role="group" aria-label="Presets">
      ${PRESETS.map(
        (preset) => html`
          <button type="button" title=${preset.about} aria-pressed=${preset === current} @click=${() => lab.restart({ ...preset.knobs, paused: false })}>
            ${preset.name}
          </button>
        `,
      )}
    </div>
    <p class="lab-note">${current?.about ?? 'Your own scene. The address holds all of it.'}</p>
  `;
}

function playbackButtons(lab: Lab): TemplateResult {
  const isPaused = lab.stage.loop.isPaused && !lab.task;
  const button = (label: string, action: () => void) =>
    html`<button type="button" ?disabled=${lab.task !== null} @click=${action}>${label}</button>`;
  return html`
    <div class="lab-row">
      ${button(isPaused ? 'Resume' : 'Pause', () => lab.change({ paused: !isPaused }))}
      ${button('Step', () => lab.stepOnce())}
      ${button('Restart', () => lab.restart())}
      ${button('Whole swarm', () => lab.zoomToSwarm())}
      ${button('1:1', () => lab.change({ zoom: 1 }))}
    </div>
  `;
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
      <table>${rows.map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}</table>
    </section>
  `;
}

function reportButtons(lab: Lab): TemplateResult {
  const saveJson = () =>
    download('swarm-lab.json', 'application/json', JSON.stringify(createReport(lab), null, 2));
  const saveCsv = () => download('swarm-lab.csv', 'text/csv', reportAsCsv(createReport(lab)));
  return html`
    <div class="lab-row">
      <button type="button" @click=${saveJson}>Report as JSON</button>
      <button type="button" @click=${saveCsv}>Report as CSV</button>
    </div>
  `;
}

function footer({ renderer, canvas, kernel }: Report): TemplateResult {
  return html`<p class="lab-note">${renderer}; ${canvas.width} × ${canvas.height} pixels; ${kernel} kernel</p>`;
}
