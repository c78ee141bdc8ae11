/** What lies over any game while it is played: the pause button, the FPS readout and a passing message. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { engineText } from './text.ts';
import './menu.css';

export function pauseButton(onPress: () => void): TemplateResult {
  // On release, and not on click, which a second finger never sends. A click without a pointer is a key's.
  return html`
    <button
      type="button"
      class="panel pause-button"
      aria-label=${engineText().pause}
      @mousedown=${(event: Event) => event.preventDefault()}
      @pointerup=${(event: PointerEvent) => event.button === 0 && wasPressed(event) && onPress()}
      @pointerdown=${(event: PointerEvent) => (pressedBy = event.pointerId)}
      @click=${(event: MouseEvent) => event.detail === 0 && onPress()}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><rect x="1" width="3.5" height="12" rx="1" /><rect x="7.5" width="3.5" height="12" rx="1" /></svg>
    </button>
  `;
}

let pressedBy: number | null = null;

/** A drag of the stick that happens to end on the button is no press. */
function wasPressed({ pointerId }: PointerEvent): boolean {
  const result = pressedBy === pointerId;
  pressedBy = null;
  return result;
}

export function fpsReadout(framesPerSecond: number): TemplateResult {
  return html`<p class="fps">${framesPerSecond} FPS</p>`;
}

export function toast(message: string): TemplateResult {
  return html`<div role="status">${message ? html`<p class="toast">${message}</p>` : nothing}</div>`;
}
