/** What lies over any game: the pause button or a replay's bar, the FPS readout, a message and the menu. */

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { engineText } from './text.ts';
import './menu.css';

export interface OverlayModel {
  readonly replayBar: TemplateResult | null;
  /** An open menu shows the message itself. */
  readonly menu: TemplateResult | null;
  readonly message: string;
  readonly framesPerSecond: number | null;
  toggleMenu(): void;
}

export function renderOverlay(
  root: HTMLElement,
  { replayBar, menu, message, framesPerSecond, toggleMenu }: OverlayModel,
): void {
  render(
    html`
      ${replayBar ?? pauseButton(toggleMenu)}
      ${framesPerSecond === null ? nothing : html`<p class="fps">${framesPerSecond} FPS</p>`}
      <div role="status">${message && !menu ? html`<p class="toast" popover="manual">${message}</p>` : nothing}</div>
      ${menu ?? nothing}
    `,
    root,
  );
  // As a popover it lies above a game's own dialog.
  root.querySelector<HTMLElement>('.toast')?.togglePopover?.(true);
}

/** A mouse gives it no focus, or Space would press it again in the middle of play. */
function pauseButton(onClick: () => void): TemplateResult {
  return html`
    <button
      type="button"
      class="panel pause-button"
      aria-label=${engineText().pause}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${onClick}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <rect x="1" width="3.5" height="12" rx="1" /><rect x="7.5" width="3.5" height="12" rx="1" />
      </svg>
    </button>
  `;
}
