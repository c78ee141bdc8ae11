/** Shows the live figures of a page's profiler, the pictures of an opened pass, and the downloads. */

import { html, type TemplateResult } from 'lit-html';
import type { PassPictures } from '../../../engine/profile/frame-record.ts';
import { picturesOf } from '../../../engine/profile/pass-pictures.ts';
import { isSoftware } from '../../../engine/render/software.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import type { PageProfiler } from '../page-profiler.ts';
import type { FrameFigures, PassFigures } from '../pure/frame-figures.ts';
import { explainOther } from '../pure/words.ts';
import { type WorstFrame, worstFramesOf } from '../pure/worst-frames.ts';
import { downloadButtons } from './downloads.ts';
import { type PassInspector, passTable } from './figures.ts';
import { type TickViewer, worstFramesTable } from './worst-frames.ts';

/** Refreshes are rare enough for the figures to be read, and to disturb few of the measured frames. */
export const REFRESH_MS = 400;

export class LiveView implements PassInspector {
  /** Taking pictures stalls the GPU, so they are taken again only after a change of settings. */
  pictures: PassPictures | null = null;
  picturesTime = '';
  readonly softwareRendering: boolean;

  readonly #profiler: PageProfiler;
  readonly #onChange: () => void;
  #picturesTakenAtMs = 0;
  /** The passes in the order last shown, which holds while the table is hovered or a pass is open. */
  #order: string[] = [];
  #isPointedAt = false;
  /** The worst frames as last shown. They hold while their table is hovered or a tick is shown. */
  #worstFrames: readonly WorstFrame[] = [];
  #isWorstPointedAt = false;

  constructor(profiler: PageProfiler, onChange: () => void) {
    this.#profiler = profiler;
    this.#onChange = onChange;
    this.softwareRendering = isSoftware(profiler.stage.display.renderer.name);
  }

  toggle(name: string): void {
    if (this.pictures?.name === name) this.pictures = null;
    else this.#takePictures(name);
    this.#onChange();
  }

  passes(byCost: readonly PassFigures[]): TemplateResult {
    const { pictures } = this;
    const isOutdated = this.#picturesTakenAtMs < this.#profiler.live.changedAtMs;
    if (pictures && isOutdated) this.#takePictures(pictures.name);
    const passes =
      this.#isPointedAt || pictures
        ? byCost.toSorted((a, b) => this.#order.indexOf(a.name) - this.#order.indexOf(b.name))
        : byCost;
    this.#order = passes.map(({ name }) => name);
    const follow = ({ type }: Event) => {
      this.#isPointedAt = type === 'pointerenter';
    };
    return html`
      <div class="profile-passes" @pointerenter=${follow} @pointerleave=${follow}>${passTable({ passes }, this)}</div>
    `;
  }

  otherNote(figures: FrameFigures): TemplateResult {
    return html`<p class="profile-note">${explainOther(figures, { mode: 'live', softwareRendering: this.softwareRendering })}</p>`;
  }

  worstFrames(viewer: TickViewer): TemplateResult {
    const { rounds } = this.#profiler.live;
    if (!this.#isWorstPointedAt && viewer.tick === null)
      this.#worstFrames = rounds.length > 0 ? worstFramesOf(rounds) : [];
    const follow = ({ type }: Event) => {
      this.#isWorstPointedAt = type === 'pointerenter';
    };
    return html`
      <div class="profile-passes" @pointerenter=${follow} @pointerleave=${follow}>${worstFramesTable(this.#worstFrames, viewer)}</div>
    `;
  }

  downloads(): TemplateResult {
    return downloadButtons('These frames as', () => this.#profiler.liveProfile());
  }

  #takePictures(name: string): void {
    const { loop, display } = this.#profiler.stage;
    // A frame that is drawn out of turn is not recorded, which also keeps the stall out of the figures.
    loop.draw();
    const isDrawn = display.renderer.drawnPasses.includes(name);
    this.pictures = isDrawn ? picturesOf(display.renderer, display.frame, name) : null;
    this.picturesTime = clockTime(loop.world?.tick ?? 0);
    this.#picturesTakenAtMs = performance.now();
  }
}
