/** The timedemo of the profiler over a game: its fields, its progress and its result. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { problemLine, progressLine } from '../../view/status-lines.ts';
import type { PageProfiler } from '../page-profiler.ts';
import { answerOf } from '../pure/words.ts';
import { TickPicture } from './tick-picture.ts';
import { timedemoResult } from './timedemo-result.ts';

export class OverlayTimedemo {
  readonly #profiler: PageProfiler;
  readonly #tick: TickPicture;
  /** The fields as typed. For an empty field, the page chooses the value. */
  readonly #fields = { from: '', frames: '', vs: '' };

  constructor(profiler: PageProfiler, refresh: () => void) {
    this.#profiler = profiler;
    this.#tick = new TickPicture(() => profiler.result?.request ?? profiler.requestFor({}), refresh);
  }

  template(): TemplateResult {
    const isRunning = this.#profiler.progress !== null;
    return html`
      <h2>Timedemo</h2>
      <p class="profile-note">Draws this run’s last ticks again, in several rounds. Enter a change to compare the run with and without it.</p>
      <div class="profile-row">
        ${this.#field('vs', 'change', 'pixelRatio=0.5')} ${this.#field('from', 'from', 'last')} ${this.#field('frames', 'frames', 'auto')}
        <button type="button" class="profile-main" @click=${() => (isRunning ? this.#profiler.stop() : this.#measure())}>${isRunning ? 'Stop' : 'Measure'}</button>
      </div>
      ${this.#outcome()}
    `;
  }

  #outcome(): TemplateResult | typeof nothing {
    const { progress, problem, result } = this.#profiler;
    if (problem) return problemLine(problem);
    if (progress) return progressLine(progress);
    return result
      ? html`<p class="profile-answer" role="status">${answerOf(result.report)}</p> ${timedemoResult(result, this.#tick)}`
      : nothing;
  }

  #measure(): void {
    const { vs, ...typed } = this.#fields;
    this.#tick.close();
    this.#profiler.measureStage(typed, { vs: vs || undefined });
  }

  #field(name: 'from' | 'frames' | 'vs', label: string, placeholder: string): TemplateResult {
    const onInput = ({ target }: Event) => {
      this.#fields[name] = (target as HTMLInputElement).value.trim();
    };
    const onKeyDown = ({ key, repeat }: KeyboardEvent) => {
      if (key === 'Enter' && !repeat) this.#measure();
    };
    return html`
      <label data-field=${name}>${label} <input type="text" spellcheck="false" autocapitalize="off" value=${this.#fields[name]} placeholder=${placeholder} @input=${onInput} @keydown=${onKeyDown} /></label>
    `;
  }
}
