/** The live figures of a page's profiler, with the pass that has been opened, and their downloads. */

import { html, type TemplateResult } from 'lit-html';
import { type PassPictures, picturesOf } from '../../../engine/profile/pass-pictures.ts';
import { isSoftware } from '../../../engine/render/renderer.ts';
import type { FrameFigures } from '../../experiments/frame-figures.ts';
import { explainOther, frameSentence } from '../../experiments/profile-words.ts';
import type { PageProfiler } from '../page-profiler.ts';
import { downloadButtons } from './downloads.ts';
import { frameTable, type PassInspector, partTable, passTable } from './figures.ts';

/** Slow enough to read, and to stay out of the frames that it measures. */
export const REFRESH_MS = 400;

export class LiveView implements PassInspector {
  /** Of the moment at which the pass was opened. Taking them stalls the GPU, so they do not follow play. */
  pictures: PassPictures | null = null;
  readonly softwareRendering: boolean;

  readonly #profiler: PageProfiler;
  readonly #onChange: () => void;

  constructor(profiler: PageProfiler, onChange: () => void) {
    this.#profiler = profiler;
    this.#onChange = onChange;
    this.softwareRendering = isSoftware(profiler.stage.display.renderer.name);
  }

  toggle(name: string): void {
    const { loop, display } = this.#profiler.stage;
    // Drawing out of turn also keeps the stall out of the figures.
    loop.draw();
    this.pictures = this.pictures?.name === name ? null : picturesOf(display.renderer, display.frame, name);
    this.#onChange();
  }

  answer(figures: FrameFigures | null): TemplateResult {
    if (!figures)
      return html`<p class="profile-answer">No frames yet. They count only while the game runs.</p>`;
    return html`<p class="profile-answer">${frameSentence(figures)}</p>`;
  }

  passes(figures: FrameFigures): TemplateResult {
    const { softwareRendering } = this;
    return html`${passTable(figures, this)} <p class="profile-note">${explainOther(figures, { mode: 'live', softwareRendering })}</p>`;
  }

  details(figures: FrameFigures): TemplateResult {
    return html`${partTable(figures)} ${frameTable(figures)} ${downloadButtons('These frames as', () => this.#profiler.liveMeasurement())}`;
  }
}
