/** Shows a tick in the lab, by taking the scene there and pausing it. */

import { html, type TemplateResult } from 'lit-html';
import type { Lab } from '../../lab.ts';
import type { TickViewer } from './worst-frames.ts';

export class SceneTick implements TickViewer {
  readonly #lab: Lab;
  #sought: number | null = null;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  get tick(): number | null {
    const { task, isPaused, stage } = this.#lab;
    const isThere = task?.kind === 'seeking' || (isPaused && stage.loop.world?.tick === this.#sought);
    if (!isThere) this.#sought = null;
    return this.#sought;
  }

  toggle(tick: number): void {
    if (tick === this.tick) this.#lab.change({ paused: false });
    else {
      this.#sought = tick;
      this.#lab.seek(tick, { paused: true });
    }
  }

  template(): TemplateResult {
    return html`<p class="profile-note">The scene is paused at this tick. Click the frame again to play on.</p>`;
  }
}
