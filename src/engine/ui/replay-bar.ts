/** The controls under a replay. */

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { clockTime, ticksIn } from '../sim/time.ts';
import { fileText } from './file-text.ts';
import { menuButton } from './menu.ts';
import { engineText } from './text.ts';

export interface ReplayControls {
  readonly tick: number;
  readonly lastTick: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  togglePlaying(): void;
  nextSpeed(): void;
  /** While the slider is held. */
  scrub(tick: number): void;
  seek(tick: number): void;
  close(): void;
}

const KEY_STRIDE_TICKS = ticksIn(5);

export function replayBar(controls: ReplayControls): TemplateResult {
  const { tick, lastTick, isPlaying, speed } = controls;
  const text = { ...engineText(), ...fileText() };
  const tickOf = (event: Event) => (event.target as HTMLInputElement).valueAsNumber;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    controls.seek(tick + (event.key === 'ArrowLeft' ? -KEY_STRIDE_TICKS : KEY_STRIDE_TICKS));
  };
  return html`
    <div class="panel replay-bar" role="group" aria-label=${text.replay} data-steerable @keydown=${onKeyDown}>
      ${menuButton(isPlaying ? text.pause : text.playReplay, () => controls.togglePlaying())}
      <input
        type="range"
        min="0"
        max=${lastTick}
        data-stride=${KEY_STRIDE_TICKS}
        aria-label=${text.position}
        aria-valuetext=${clockTime(tick)}
        .value=${live(String(tick))}
        @input=${(event: Event) => controls.scrub(tickOf(event))}
        @pointerup=${(event: Event) => controls.seek(tickOf(event))}
        @pointercancel=${(event: Event) => controls.seek(tickOf(event))}
        @change=${(event: Event) => controls.seek(tickOf(event))}
      />
      <span>${clockTime(tick)} / ${clockTime(lastTick)}</span>
      ${menuButton(`${text.speed} ${speed}×`, () => controls.nextSpeed())} ${menuButton(text.closeReplay, () => controls.close())}
    </div>
  `;
}
