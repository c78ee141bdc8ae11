/** Shows the running scene's spawn rate, build and figures over time, and the bar that rewinds the scene. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { clockTime, secondsIn, TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { spawnRateOf } from '../../../games/crypt/scenes/step.ts';
import type { Lab } from '../../lab.ts';
import { figure, lifetime } from '../../statistics/format.ts';
import type { LabSweeps } from '../lab-sweeps.ts';
import { buildOf, LAST_TICKS } from '../pure/run.ts';
import { buildText } from '../pure/words.ts';
import { runCharts } from './charts.ts';

export function runSection({ stage, sceneHistory, task }: Lab): TemplateResult | typeof nothing {
  const { world } = stage.loop;
  const series = world && !task && sceneHistory.seriesUpTo(world);
  if (!world || !series) return nothing;
  const rate = spawnRateOf(world);
  const charts = runCharts([{ name: '', series, startSeconds: secondsIn(sceneHistory.firstTick) }]);
  return html`
    <section class="lab-run" aria-label="This run">
      <p>Spawning <b>${figure(rate)} a second</b>${rate > 0 ? `, one every ${figure(1 / rate)} s` : ''}. Level ${world.level}: <b>${buildText(buildOf(world))}</b>.</p>
      ${charts}
    </section>
  `;
}

export class RewindBar {
  readonly #lab: Lab;
  readonly #sweeps: LabSweeps;
  /** The tick at which the slider is being held, or which the scene is seeking. */
  #heldTick: number | null = null;

  constructor(lab: Lab, sweeps: LabSweeps) {
    this.#lab = lab;
    this.#sweeps = sweeps;
  }

  /**
   * The bar needs a bot, because only a bot plays the same way again. It is hidden for an invulnerable bot,
   * unless a sweep's run is being watched.
   */
  template(): TemplateResult | typeof nothing {
    const { settings, sceneHistory, stage, task } = this.#lab;
    const { watchedRun } = this.#sweeps;
    const { world } = stage.loop;
    if (
      !world ||
      settings.pilot === 'human' ||
      (settings.invulnerable && !watchedRun) ||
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
        ${isDead || watchedRun ? html`<button type="button" @click=${() => this.#seek(watchedRun ? watchedRun.tick - LAST_TICKS : lastTick - LAST_TICKS, true)}>Last 10 s</button>` : nothing}
      </div>
      ${isDead ? html`<p class="lab-death" role="status">Died at ${clockTime(world.tick)}, after ${lifetime(secondsIn(world.tick - firstTick))}.</p>` : nothing}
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
