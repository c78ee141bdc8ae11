/** The bar of playback controls under a replay. */

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { clockTime, ticksIn } from '../../engine/sim/time.ts';
import { appText } from '../text/app-text.ts';
import { fileText } from '../text/file-text.ts';
import { menuButton } from '../ui/menu.ts';
import { moveFocus } from './focus.ts';

export interface ReplayControls {
  readonly tick: number;
  readonly lastTick: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly seekProgress: number | null;
  togglePlaying(): void;
  nextSpeed(): void;
  /** Called while the slider is being dragged. `seek` is called when it is released. */
  scrub(tick: number): void;
  seek(tick: number): void;
  close(): void;
}

export const KEY_SEEK_TICKS = ticksIn(5);

export function replayBar(controls: ReplayControls): TemplateResult {
  const { tick, lastTick, isPlaying, speed, seekProgress } = controls;
  const text = { ...appText(), ...fileText() };
  const tickOf = (event: Event) => (event.target as HTMLInputElement).valueAsNumber;
  return html`
    <div class="panel replay-bar" role="group" aria-label=${text.replay} data-menu @mousedown=${keepFocusOffButtons} ${ref(focusOnceAttached)}>
      ${menuButton(isPlaying ? text.pause : text.playReplay, () => controls.togglePlaying())}
      <input
        type="range"
        min="0"
        max=${lastTick}
        data-key-step=${KEY_SEEK_TICKS}
        aria-label=${text.position}
        aria-valuetext=${clockTime(tick)}
        .value=${live(String(tick))}
        @input=${(event: Event) => controls.scrub(tickOf(event))}
        @pointerup=${(event: Event) => controls.seek(tickOf(event))}
        @pointercancel=${(event: Event) => controls.seek(tickOf(event))}
        @change=${(event: Event) => controls.seek(tickOf(event))}
      />
      <span>${seekProgress === null ? `${clockTime(tick)} / ${clockTime(lastTick)}` : text.seeking(Math.floor(100 * seekProgress))}</span>
      ${menuButton(`${text.speed} ${speed}×`, () => controls.nextSpeed())} ${menuButton(text.closeReplay, () => controls.close())}
    </div>
  `;
}

/** Focuses the bar for the keyboard and gamepad. The timer waits for the pause menu to restore its focus. */
function focusOnceAttached(bar: Element | undefined): void {
  if (bar) setTimeout(() => moveFocus(bar, 0));
}

/** A clicked button must not take the focus. Otherwise Space would press it again instead of pausing. */
function keepFocusOffButtons(event: MouseEvent): void {
  if (event.target instanceof HTMLButtonElement) event.preventDefault();
}
