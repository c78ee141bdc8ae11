/** Pins the lab's settings as a baseline, and runs a timedemo to compare each later change with it. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lab } from '../../lab.ts';
import { changesBetween, measuredQuery, type Settings } from '../../scene/settings.ts';
import { SceneTick } from './scene-tick.ts';
import { TimedemoView } from './timedemo-view.ts';

/** The delay before a comparison begins, which leaves time to change a second knob. */
const SETTLE_MS = 900;

export class BaselineSection {
  readonly #lab: Lab;
  readonly #timedemo: TimedemoView;
  readonly #tick: SceneTick;
  #baseline: Settings | null = null;
  /** The changes that were last compared, or are about to be. */
  #comparedChanges = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#tick = new SceneTick(lab);
    this.#timedemo = new TimedemoView(lab.profiler, () => this.#measure());
    lab.events.on('change', () => this.#compareIfChanged());
  }

  get hasOutcome(): boolean {
    const { progress, result, problem } = this.#lab.profiler;
    return Boolean(progress ?? result ?? problem);
  }

  get isInUse(): boolean {
    return this.#baseline !== null || this.hasOutcome;
  }

  get #changes(): string {
    return this.#baseline ? changesBetween(this.#baseline, this.#lab.settings, devicePixelRatio) : '';
  }

  pinButton(): TemplateResult {
    return html`<button type="button" aria-pressed=${this.#baseline !== null} @click=${() => this.#togglePin()}>Pin a baseline</button>`;
  }

  template(): TemplateResult {
    const view = this.#timedemo;
    return html`
      <section aria-label="Timedemo">
        <h2>${this.#baseline ? 'Against the baseline' : 'Timedemo'}</h2>
        <p class="profile-note">${this.#lead()}</p>
        ${view.outcome(this.#tick)}
        <div class="profile-row">
          ${view.field('from', 'from', '0:00')} ${view.field('frames', 'frames', 'auto')}
          ${this.#lab.task?.kind === 'searching' ? nothing : view.button(this.#baseline ? 'Compare' : 'Measure')}
        </div>
      </section>
    `;
  }

  #lead(): TemplateResult | string {
    if (!this.#baseline)
      return 'Draws the same ticks of this scene in several rounds, and waits for each frame’s pixels.';
    const changes = decodeURIComponent(this.#changes.replaceAll('&', ' '));
    return changes
      ? html`A is the baseline, and B has <code>${changes}</code>.`
      : 'Change a knob to compare the new scene with the baseline.';
  }

  #togglePin(): void {
    this.#baseline = this.#baseline ? null : this.#lab.settings;
    this.#comparedChanges = '';
    clearTimeout(this.#timer);
    this.#lab.profiler.clear();
  }

  #compareIfChanged(): void {
    const changes = this.#changes;
    const lab = this.#lab;
    if (changes === this.#comparedChanges) return;
    clearTimeout(this.#timer);
    lab.profiler.clear();
    // While the lab has a task, the comparison waits for the `change` event that ends the task.
    this.#comparedChanges = lab.task ? '' : changes;
    if (this.#comparedChanges) this.#timer = setTimeout(() => this.#measureUnlessBusy(), SETTLE_MS);
  }

  #measureUnlessBusy(): void {
    if (this.#lab.task) this.#comparedChanges = '';
    else this.#measure();
  }

  #measure(): void {
    if (this.#lab.task?.kind === 'searching') return;
    clearTimeout(this.#timer);
    const baseline = this.#baseline;
    this.#timedemo.start(
      baseline ? { scene: measuredQuery(baseline, devicePixelRatio), vs: this.#changes } : {},
    );
  }
}
