/** The button in the corner that opens the pause menu. */

import { html, type TemplateResult } from 'lit-html';
import { appText } from '../text/app-text.ts';

/** The button never takes the focus, since Space would then press it during play. Keyboards use Escape. */
export function pauseButton(onClick: () => void): TemplateResult {
  return html`
    <button
      type="button"
      class="panel pause-button"
      tabindex="-1"
      aria-keyshortcuts="Escape"
      aria-label=${appText().pause}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${onClick}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <rect x="1" width="3.5" height="12" rx="1" /><rect x="7.5" width="3.5" height="12" rx="1" />
      </svg>
    </button>
  `;
}
