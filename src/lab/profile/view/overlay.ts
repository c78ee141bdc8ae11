/** The profiler's panel over any game or replay. */

import { html, nothing, render } from 'lit-html';
import { guardDoublePress } from '../../../app/ui/double-press.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { rate } from '../../statistics/format.ts';
import chartStyles from '../../view/chart.css?inline';
import { chart } from '../../view/chart.ts';
import figureStyles from '../../view/figures.css?inline';
import type { PageProfiler } from '../page-profiler.ts';
import { cpuMsOf } from '../pure/frame-figures.ts';
import { SOFTWARE_WARNING } from '../pure/words.ts';
import { breakdownBar } from './figures.ts';
import { framePlot } from './frame-plot.ts';
import { LiveView, REFRESH_MS } from './live-view.ts';
import overlayStyles from './overlay.css?inline';
import { TickPicture } from './tick-picture.ts';
import { TimedemoView } from './timedemo-view.ts';

/** Each level shows more than the level before. A small screen starts at the first level. */
const LEVELS = ['bar', 'passes', 'all'] as const;
const ROOMY_SCREEN = '(min-width: 900px) and (min-height: 520px)';

export class ProfilerOverlay {
  readonly #root: HTMLElement;
  readonly #profiler: PageProfiler;
  readonly #onClose: () => void;
  readonly #host = document.createElement('div');
  readonly #panel = document.createElement('section');
  readonly #live: LiveView;
  readonly #timedemo: TimedemoView;
  readonly #liveTick: TickPicture;
  readonly #timedemoTick: TickPicture;
  #level: (typeof LEVELS)[number] = matchMedia(ROOMY_SCREEN).matches ? 'passes' : 'bar';
  /** The functions that undo showing the panel. The list is empty while the panel is hidden. */
  #stops: (() => void)[] = [];

  constructor(root: HTMLElement, profiler: PageProfiler, onClose: () => void) {
    this.#root = root;
    this.#profiler = profiler;
    this.#onClose = onClose;
    this.#live = new LiveView(profiler, () => this.#render());
    this.#timedemo = new TimedemoView(profiler, () => this.#timedemo.start());
    this.#liveTick = new TickPicture(
      () => profiler.requestFor({}),
      () => this.#render(),
    );
    this.#timedemoTick = new TickPicture(
      () => profiler.result?.request ?? profiler.requestFor({}),
      () => this.#render(),
    );
    Object.assign(this.#panel, {
      className: 'profile',
      lang: 'en',
      ariaLabel: 'Profiler',
      popover: 'manual',
    });
    const style = Object.assign(document.createElement('style'), {
      textContent: figureStyles + chartStyles + overlayStyles,
    });
    this.#host.attachShadow({ mode: 'open' }).append(style, this.#panel);
    this.#panel.addEventListener('click', guardDoublePress, true);
    this.#keepInputFromGame();
  }

  setVisible(isVisible: boolean): void {
    if (isVisible === this.#stops.length > 0) return;
    for (const stop of this.#stops.splice(0)) stop();
    if (!isVisible) return;
    const profiler = this.#profiler;
    const timer = setInterval(() => this.#render(), REFRESH_MS);
    this.#stops = [
      profiler.record(),
      profiler.events.on('change', () => this.#showTimedemo()),
      profiler.stage.loop.events.on('frame', () => this.#stayInFront()),
      () => clearInterval(timer),
      () => profiler.stop(),
      () => this.#host.remove(),
    ];
    this.#render();
  }

  /**
   * Moves the panel into the top dialog. A modal dialog makes everything outside it inert, and people read
   * the figures while the game is paused.
   */
  #stayInFront(): void {
    const parent = [...this.#root.querySelectorAll('dialog[open]')].at(-1) ?? this.#root;
    if (this.#host.parentElement === parent) return;
    const { scrollTop } = this.#panel;
    parent.append(this.#host);
    this.#panel.togglePopover?.(true);
    this.#panel.scrollTop = scrollTop;
  }

  #showTimedemo(): void {
    this.#timedemoTick.close();
    this.#render();
    this.#stayInFront();
    this.#panel.querySelector('h2')?.scrollIntoView({ block: 'start' });
  }

  #keepInputFromGame(): void {
    const panel = this.#panel;
    for (const type of ['pointerdown', 'mousedown', 'click'])
      panel.addEventListener(type, (event) => event.stopPropagation());
    // A clicked button would keep the focus, and pressing Space to dash would then press the button again.
    panel.addEventListener(
      'mousedown',
      (event) => (event.target as Element).closest('button') && event.preventDefault(),
    );
    panel.addEventListener('keydown', (event) => event.key === 'Escape' || event.stopPropagation());
  }

  #render(): void {
    const { live, stage } = this.#profiler;
    const { figures } = live;
    const level = this.#level;
    this.#panel.dataset.level = level;
    const nextLevel = () => {
      this.#level = LEVELS[(LEVELS.indexOf(level) + 1) % LEVELS.length];
      this.#render();
    };
    const body = html`
      ${this.#live.answer(figures)}
      ${figures ? this.#live.passes(figures) : nothing}
      ${level === 'all' ? html`${figures ? html`${this.#chart()} ${this.#live.worstFrames(this.#liveTick)} ${this.#live.details(figures)}` : nothing} ${this.#timedemoSection()}` : nothing}
    `;
    render(
      html`
        <header class="profile-row">
          <span><b>${figures ? rate(figures.framesPerSecond) : '–'}</b> fps at ${clockTime(stage.loop.world?.tick ?? 0)}</span>
          <button type="button" @click=${nextLevel}>${level === 'all' ? 'Less' : 'More'}</button>
          <button type="button" aria-label="Close the profiler" @click=${this.#onClose}>Close</button>
        </header>
        ${figures ? breakdownBar(figures) : nothing}
        ${this.#live.softwareRendering ? html`<p class="profile-warning">${SOFTWARE_WARNING}</p>` : nothing}
        ${level === 'bar' ? nothing : body}
      `,
      this.#panel,
    );
  }

  #chart() {
    const { frames } = this.#profiler.live;
    return chart(
      framePlot('Frame time, ms', [
        { name: 'whole frame', values: frames.map(({ frameMs }) => frameMs) },
        { name: 'on the CPU', values: frames.map(cpuMsOf) },
      ]),
    );
  }

  #timedemoSection() {
    const view = this.#timedemo;
    return html`
      <h2>Timedemo</h2>
      <p class="profile-note">Draws this run’s last ticks again, in several rounds. Enter a change to compare the run with and without it.</p>
      <div class="profile-row">
        ${view.field('vs', 'change', 'pixelRatio=0.5')} ${view.field('from', 'from', 'last')} ${view.field('frames', 'frames', 'auto')}
        ${view.button('Measure')}
      </div>
      ${view.outcome(this.#timedemoTick)}
    `;
  }
}
