/** A button that switches to English, for a visitor who cannot read the Polish menus. */

import { html, type TemplateResult } from 'lit-html';
import type { PageServices } from '../page-services.ts';

/** A mouse click does not focus the button. Otherwise Space would press it again during play. */
export function englishButton({ settings }: PageServices, className: string): TemplateResult {
  return html`
    <button type="button" class=${className} lang="en" @mousedown=${(event: Event) => event.preventDefault()} @click=${() => settings.change({ language: 'en' })}>English</button>
  `;
}
