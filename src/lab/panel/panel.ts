/**
 * Lays out the lab's panels. A wide screen has the controls on the left and the figures on the right. A
 * narrower screen has one panel with tabs, under a summary that stays in sight.
 */

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { withLanguage } from '../../app/address.ts';
import { guardDoublePress } from '../../app/ui/double-press.ts';
import { clockTime } from '../../engine/sim/time.ts';
import { hordeLink } from '../../games/crypt/horde/rules/scene.ts';
import type { Lab } from '../lab.ts';
import { limitSection } from '../limit/limit-section.ts';
import type { FrameFigures } from '../profile/pure/frame-figures.ts';
import { SOFTWARE_WARNING } from '../profile/pure/words.ts';
import { BaselineSection } from '../profile/view/baseline-section.ts';
import { breakdownBar, overdrawKey } from '../profile/view/figures.ts';
import { LiveView, REFRESH_MS } from '../profile/view/live-view.ts';
import { SceneTick } from '../profile/view/scene-tick.ts';
import { withFairStart } from '../scene/fair-start.ts';
import type { Settings } from '../scene/settings.ts';
import { count, NO_FIGURE, rate, shortCount } from '../statistics/format.ts';
import { LabSweeps } from '../stress/lab-sweeps.ts';
import { RewindBar, runSection } from '../stress/view/run-section.ts';
import { SweepForm } from '../stress/view/sweep-form.ts';
import { SweepResults } from '../stress/view/sweep-results.ts';
import { detailsSection } from './details-section.ts';
import { KnobPane } from './knob-pane.ts';
import { createReport, type Report } from './report.ts';
import { playbackButtons, presets } from './scene-section.ts';
import { WaveSection } from './wave-section.ts';
import '../view/figures.css';
import '../view/chart.css';
import './panel.css';
import '../stress/view/answers.css';
import '../stress/view/stress.css';

const CONTROL_TABS = ['Knobs', 'Stress', 'My limit'] as const;
type Tab = 'Profile' | (typeof CONTROL_TABS)[number];

/** Keep this query the same as the one in panel.css. */
const WIDE_SCREEN = '(min-width: 1100px) and (min-height: 461px)';

/** Counts from here on are shortened, because two of them would not fit in the headline. */
const SHORTENED_FROM = 2_000_000;

export class Panel {
  readonly #lab: Lab;
  readonly #root = document.createElement('aside');
  readonly #wideScreen = matchMedia(WIDE_SCREEN);
  readonly #knobs: KnobPane;
  readonly #live: LiveView;
  readonly #liveTick: SceneTick;
  readonly #baseline: BaselineSection;
  readonly #sweeps: LabSweeps;
  readonly #waves: WaveSection;
  readonly #sweepForm: SweepForm;
  readonly #sweepResults: SweepResults;
  readonly #rewindBar: RewindBar;
  #tab: Tab = 'Profile';
  #isOpen = true;

  constructor(root: HTMLElement, lab: Lab) {
    const refresh = () => this.#render();
    this.#lab = lab;
    this.#knobs = new KnobPane(lab);
    this.#live = new LiveView(lab.profiler, refresh);
    this.#liveTick = new SceneTick(lab);
    this.#baseline = new BaselineSection(lab);
    this.#sweeps = new LabSweeps(lab);
    this.#waves = new WaveSection(lab, this.#sweeps);
    this.#sweepForm = new SweepForm(this.#sweeps, refresh);
    this.#sweepResults = new SweepResults(this.#sweeps, refresh);
    this.#rewindBar = new RewindBar(lab, this.#sweeps);
    this.#sweeps.events.on('change', refresh);
    // In the layout with one panel, the results lie under the form.
    this.#sweeps.events.on('start', () => this.#root.querySelector('.lab-results')?.scrollIntoView());
    Object.assign(this.#root, { className: 'lab profile', lang: 'en', ariaLabel: 'Swarm lab' });
    this.#root.addEventListener('click', guardDoublePress, true);
    root.append(this.#root);
    this.#wideScreen.addEventListener('change', refresh);
    lab.profiler.events.on('change', refresh);
    // During a timedemo the scene stands still, and the progress has its own event.
    setInterval(() => lab.profiler.progress ?? refresh(), REFRESH_MS);
  }

  update(): void {
    this.#knobs.refresh();
    this.#render();
  }

  #render(): void {
    const report = createReport(this.#lab);
    const { figures } = this.#lab.profiler.live;
    this.#root.toggleAttribute('data-open', this.#isOpen);
    this.#root.dataset.pilot = this.#lab.settings.pilot;
    const summary = this.#summary(report, figures);
    if (!this.#isOpen) render(html`<div class="lab-panel">${summary}</div>`, this.#root);
    else if (this.#wideScreen.matches) render(this.#twoPanels(summary, report, figures), this.#root);
    else render(this.#onePanel(summary, report, figures), this.#root);
  }

  #twoPanels(summary: TemplateResult, report: Report, figures: FrameFigures | null): TemplateResult {
    const tab = this.#tab === 'Profile' ? 'Knobs' : this.#tab;
    return html`
      <div class="lab-panel lab-controls">
        ${header(this.#lab.settings)}
        ${this.#sceneButtons()} ${this.#tabs(CONTROL_TABS, tab)}
        <div class="lab-body">${this.#controls(tab)}</div>
      </div>
      <div class="lab-panel">${summary}<div class="lab-body">${tab === 'Stress' ? this.#sweepResults.template() : this.#profile(report, figures)}</div></div>
      ${tab === 'Stress' ? html`<div class="lab-strip">${runSection(this.#lab)}</div>` : nothing}
    `;
  }

  #onePanel(summary: TemplateResult, report: Report, figures: FrameFigures | null): TemplateResult {
    const tab = this.#tab;
    // A comparison shows beside the knobs that led to it, and a sweep's figures under its form.
    const comparison = tab === 'Knobs' && this.#baseline.hasOutcome ? this.#baseline.template() : nothing;
    const controls = () =>
      tab === 'Stress'
        ? html`${this.#controls(tab)} ${this.#sweepResults.template()} ${runSection(this.#lab)} ${this.#sceneButtons()}`
        : html`${this.#sceneButtons()} ${comparison} ${this.#controls(tab)}`;
    return html`
      <div class="lab-panel">
        ${summary} ${this.#tabs(['Profile', ...CONTROL_TABS], tab)}
        <div class="lab-body">
          ${tab === 'Profile' ? this.#profile(report, figures) : controls()}
          ${header(this.#lab.settings)}
        </div>
      </div>
    `;
  }

  #summary(report: Report, figures: FrameFigures | null): TemplateResult {
    const { problem, task, settings } = this.#lab;
    const toggle = () => {
      this.#isOpen = !this.#isOpen;
      this.#render();
    };
    const waiting = waitingText(this.#lab);
    return html`
      <div class="lab-top profile-row">
        ${headline(report, figures)}
        <button type="button" aria-expanded=${this.#isOpen} @click=${toggle}>${this.#isOpen ? 'Hide' : 'Show'}</button>
      </div>
      ${figures && this.#tab !== 'Stress' ? breakdownBar(figures) : nothing}
      ${settings.overdraw ? overdrawKey() : nothing}
      ${problem ? html`<p class="lab-problem" role="alert">${problem}</p>` : nothing}
      ${this.#rewindBar.template()}
      ${waiting && task ? html`<label class="profile-progress">${waiting} <progress .value=${task.progress}></progress></label>` : nothing}
    `;
  }

  #profile(report: Report, figures: FrameFigures | null): TemplateResult {
    const live = this.#live;
    const timedemo = this.#baseline.template();
    const { isInUse } = this.#baseline;
    return html`
      ${isInUse ? timedemo : nothing} ${live.answer(figures)}
      ${report.softwareRendering ? html`<p class="profile-warning">${SOFTWARE_WARNING}</p>` : nothing}
      ${figures ? live.passes(figures) : nothing} ${live.worstFrames(this.#liveTick)} ${figures ? live.details(figures) : nothing}
      ${isInUse ? nothing : timedemo} ${detailsSection(this.#lab, report)}
    `;
  }

  #sceneButtons(): TemplateResult {
    return html`${presets(this.#lab, this.#sweeps)} ${playbackButtons(this.#lab, this.#baseline.pinButton())}`;
  }

  #controls(tab: Tab): TemplateResult {
    if (tab === 'Stress') return this.#sweepForm.template();
    return tab === 'Knobs' ? html`${this.#waves.template()} ${this.#knobs.element}` : limitSection(this.#lab);
  }

  #tabs(tabs: readonly Tab[], current: Tab): TemplateResult {
    const show = (tab: Tab) => {
      this.#tab = tab;
      this.#render();
    };
    return html`
      <nav class="lab-tabs" aria-label="Sections">
        ${tabs.map((tab) => html`<button type="button" aria-pressed=${tab === current} @click=${() => show(tab)}>${tab}</button>`)}
      </nav>
    `;
  }
}

function header(settings: Settings): TemplateResult {
  return html`
    <header>
      <h1>Swarm lab</h1>
      <a href=${withLanguage(hordeLink(settings.seed, withFairStart(settings)))} title="Play this scene as a run of Horde, at a link that you can share">Play this</a> <a href="./">The game</a>
    </header>
  `;
}

/** Says what the scene is waiting for, or returns null if the wait is too short to mention. */
function waitingText({ task, settings }: Lab): string | null {
  if (task?.kind === 'seeking') return task.progress > 0 ? 'Playing up to that moment' : null;
  if (task?.kind !== 'building') return null;
  if (settings.minute > 0) return `The bot is playing to minute ${settings.minute}`;
  if (task.progress === 0) return null;
  return settings.enemies > 0 ? `Placing ${count(settings.enemies)} enemies` : 'Playing up to that moment';
}

function headline({ tick, counts, ticksPerSecond }: Report, figures: FrameFigures | null): TemplateResult {
  const fitted = (enemies: number) => (enemies < SHORTENED_FROM ? count(enemies) : shortCount(enemies));
  const cells = [
    [clockTime(tick), 'clock'],
    [fitted(counts.enemiesSimulated), 'simulated'],
    [fitted(counts.enemiesDrawn), 'drawn'],
    [figures ? rate(figures.framesPerSecond) : NO_FIGURE, 'fps'],
    [ticksPerSecond === 'unavailable' ? NO_FIGURE : ticksPerSecond, 'ticks/s'],
  ];
  return html`<div class="lab-headline">${cells.map(([value, name]) => html`<p><b>${value}</b> ${name}</p>`)}</div>`;
}
