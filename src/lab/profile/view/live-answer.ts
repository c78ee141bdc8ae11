/** The lab's answer to where the frame goes now. A scene that has not run yet still has its passes measured. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Workbench } from '../../controls/workspace.ts';
import type { PassFigures } from '../pure/frame-figures.ts';
import { frameSentence } from '../pure/words.ts';
import { stillPassesOf } from '../still-passes.ts';
import { breakdownBar, frameTable, partTable } from './figures.ts';
import { LiveView } from './live-view.ts';
import { SceneTick } from './scene-tick.ts';

export class LiveAnswer {
  readonly #workbench: Workbench;
  readonly #view: LiveView;
  readonly #tick: SceneTick;
  #still: { readonly picture: string; readonly passes: readonly PassFigures[] } | null = null;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    this.#view = new LiveView(workbench.lab.profiler, workbench.refresh);
    this.#tick = new SceneTick(workbench.lab);
  }

  parts(): { status: TemplateResult; answer: TemplateResult } {
    const { lab, folds } = this.#workbench;
    const { figures } = lab.profiler.live;
    const view = this.#view;
    const passes = figures?.passes ?? this.#stillPasses();
    const waiting = passes
      ? 'The scene stands still, so only its passes are measured.'
      : 'Waiting for the first frames.';
    return {
      status: html`<p class="profile-answer">${figures ? frameSentence(figures) : waiting}</p>`,
      answer: html`
        ${figures ? html`${breakdownBar(figures)} ${view.otherNote(figures)}` : nothing} ${passes ? view.passes(passes) : nothing}
        ${view.worstFrames(this.#tick)}
        ${figures ? html`${view.downloads()} ${folds.fold('The CPU’s parts', () => html`${partTable(figures)} ${frameTable(figures)}`)}` : nothing}
      `,
    };
  }

  #stillPasses(): readonly PassFigures[] | null {
    const { stage, task, profiler } = this.#workbench.lab;
    const { world, isPaused } = stage.loop;
    const { renderer, frame } = stage.display;
    if (!world || task || profiler.progress || !(isPaused || world.phase !== 'playing')) return null;
    const picture = `${profiler.live.changedAtMs} ${world.tick}`;
    if (this.#still?.picture !== picture) {
      stage.loop.draw();
      this.#still = { picture, passes: stillPassesOf(renderer, frame) };
    }
    return this.#still.passes;
  }
}
