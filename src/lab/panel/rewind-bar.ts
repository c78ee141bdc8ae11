/** The slider that takes a bot's run back to an earlier moment. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { clockTime, secondsIn, TICKS_PER_SECOND } from '../../engine/sim/time.ts';
import type { Lab } from '../lab.ts';
import { LAST_TICKS } from '../stress/pure/run.ts';

export class RewindBar {
  readonly #lab: Lab;
  /** The tick at which the slider is being held, or which the scene is seeking. */
  #heldTick: number | null = null;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /**
   * The bar needs a bot, because only a bot plays the same way again. It is hidden for an invulnerable bot,
   * unless a sweep's run is being watched.
   */
  template(): TemplateResult | typeof nothing {
    const { settings, sceneHistory, stage, task, watchedName } = this.#lab;
    const { world } = stage.loop;
    if (
      !world ||
      sceneHistory.wasSteered ||
      (settings.invulnerable && !watchedName) ||
      task?.kind === 'searching'
    )
      return nothing;
    const { firstTick, lastTick } = sceneHistory;
    const isDead = !task && world.phase === 'gameOver';
    const tickOf = ({ target }: Event) =>
      Math.min(lastTick, firstTick + (target as HTMLInputElement).valueAsNumber * TICKS_PER_SECOND);
    const shownTick = this.#heldTick ?? world.tick;
    return html`
      <div class="profile-row lab-rewind">
        <input
          type="range"
          aria-label="Time"
          aria-valuetext=${clockTime(shownTick)}
          max=${Math.ceil(secondsIn(lastTick - firstTick))}
          .value=${live(String(Math.ceil(secondsIn(shownTick - firstTick))))}
          @input=${(event: Event) => {
            this.#heldTick = tickOf(event);
          }}
          @change=${(event: Event) => this.#seek(tickOf(event))}
          @pointerup=${this.#letGo}
          @pointercancel=${this.#letGo}
        />
        <button type="button" data-repeats @click=${() => this.#seek(shownTick - LAST_TICKS)}>Back 10 s</button>
        ${isDead || watchedName ? html`<button type="button" @click=${() => this.#seek(lastTick - LAST_TICKS, true)}>Last 10 s</button>` : nothing}
      </div>
    `;
  }

  /** A slider released where it started sends no `change` event. Otherwise `change` precedes this timer. */
  readonly #letGo = (): void => {
    setTimeout(() => {
      if (!this.#lab.task) this.#heldTick = null;
    });
  };

  async #seek(wantedTick: number, plays = false): Promise<void> {
    const tick = Math.max(this.#lab.sceneHistory.firstTick, wantedTick);
    this.#heldTick = tick;
    await this.#lab.seek(tick, plays ? { paused: false } : {});
    if (this.#heldTick === tick) this.#heldTick = null;
  }
}
