/** The profiler's panel over any game or replay. */

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { guardDoublePress } from '../../../app/ui/double-press.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { NO_FIGURE, rate } from '../../statistics/format.ts';
import { chart } from '../../view/chart.ts';
import sharedStyles from '../../view/styles/index.css?inline';
import type { PageProfiler } from '../page-profiler.ts';
import { cpuMsOf, type FrameFigures } from '../pure/frame-figures.ts';
import { frameSentence, SOFTWARE_WARNING } from '../pure/words.ts';
import { breakdownBar, frameTable, partTable } from './figures.ts';
import { framePlot } from './frame-plot.ts';
import { LiveView, REFRESH_MS } from './live-view.ts';
import overlayStyles from './overlay.css?inline';
import { OverlayTimedemo } from './overlay-timedemo.ts';
import { TickPicture } from './tick-picture.ts';

/** Each level shows more than the level before. A small screen starts with the chip, which hides nothing of a game. */
const LEVELS = ['chip', 'passes', 'all'] as const;
const ROOMY_SCREEN = '(min-width: 900px) and (min-height: 520px)';

export class ProfilerOverlay {
  readonly #root: HTMLElement;
  readonly #profiler: PageProfiler;
  readonly #onClose: () => void;
  readonly #host = document.createElement('div');
  readonly #panel = document.createElement('section');
  readonly #live: LiveView;
  readonly #timedemo: OverlayTimedemo;
  readonly #liveTick: TickPicture;
  #level: (typeof LEVELS)[number] = matchMedia(ROOMY_SCREEN).matches ? 'passes' : 'chip';
  /** The cards that the player is choosing from. This is null once the player has asked for the panel anyway. */
  #cardsToAvoid: Element | null = null;
  /** True while the panel is shown as the chip whatever its level, because it would cover those cards. */
  #isFolded = false;
  /** The functions that undo showing the panel. The list is empty while the panel is hidden. */
  #stops: (() => void)[] = [];

  constructor(root: HTMLElement, profiler: PageProfiler, onClose: () => void) {
    this.#root = root;
    this.#profiler = profiler;
    this.#onClose = onClose;
    this.#live = new LiveView(profiler, () => this.#render());
    this.#timedemo = new OverlayTimedemo(profiler, () => this.#render());
    this.#liveTick = new TickPicture(
      () => profiler.requestFor({}),
      () => this.#render(),
    );
    Object.assign(this.#panel, {
      className: 'profile',
      lang: 'en',
      ariaLabel: 'Profiler',
      popover: 'manual',
    });
    const style = Object.assign(document.createElement('style'), {
      textContent: sharedStyles + overlayStyles,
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
    this.#unfold(parent.querySelector('.cards'));
    this.#panel.scrollTop = scrollTop;
  }

  #unfold(cardsToAvoid: Element | null = null): void {
    this.#cardsToAvoid = cardsToAvoid;
    this.#isFolded = false;
    this.#render();
  }

  #showTimedemo(): void {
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
    const { figures } = this.#profiler.live;
    const fps = figures ? rate(figures.framesPerSecond) : NO_FIGURE;
    const level = this.#isFolded ? 'chip' : this.#level;
    this.#panel.dataset.level = level;
    render(
      level === 'chip'
        ? html`<button type="button" aria-label="${fps} fps. Open the profiler" @click=${() => this.#open()}><b>${fps}</b> fps</button>`
        : this.#body(figures, fps),
      this.#panel,
    );
    if (level === 'chip' || !this.#cardsToAvoid || !overlap(this.#cardsToAvoid, this.#panel)) return;
    this.#isFolded = true;
    this.#render();
  }

  #body(figures: FrameFigures | null, fps: string): TemplateResult {
    const live = this.#live;
    const showsAll = this.#level === 'all';
    const details = (known: FrameFigures) =>
      html`${this.#chart()} ${live.worstFrames(this.#liveTick)} ${partTable(known)} ${frameTable(known)} ${live.downloads()}`;
    return html`
      <header class="profile-row">
        <span><b>${fps}</b> fps at ${clockTime(this.#profiler.stage.loop.world?.tick ?? 0)}</span>
        <button type="button" @click=${() => this.#changeLevel(-1)}>Less</button>
        <button type="button" ?disabled=${showsAll} @click=${() => this.#changeLevel(1)}>More</button>
        <button type="button" aria-label="Close the profiler" @click=${this.#onClose}>Close</button>
      </header>
      ${figures ? breakdownBar(figures) : nothing}
      ${live.softwareRendering ? html`<p class="profile-warning">${SOFTWARE_WARNING}</p>` : nothing}
      <p class="profile-answer">${figures ? frameSentence(figures) : 'No frames yet. Frames are recorded only while the game runs.'}</p>
      ${figures ? html`${live.passes(figures.passes)} ${live.otherNote(figures)}` : nothing}
      ${showsAll ? html`${figures ? details(figures) : nothing} ${this.#timedemo.template()}` : nothing}
    `;
  }

  #open(): void {
    if (this.#level === 'chip') this.#level = 'passes';
    this.#unfold();
  }

  #changeLevel(steps: 1 | -1): void {
    this.#level = LEVELS[LEVELS.indexOf(this.#level) + steps];
    this.#unfold();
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
}

function overlap(first: Element, second: Element): boolean {
  const [a, b] = [first, second].map((element) => element.getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
