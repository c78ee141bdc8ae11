/** The one row of buttons with which an answer is saved. */

import { html, type TemplateResult } from 'lit-html';

/** `saves` has a function for each format. `lead` completes each button's name, as in "This sweep as JSON". */
export function saveRow(lead: string, saves: Readonly<Record<string, () => void>>): TemplateResult {
  const buttons = Object.entries(saves).map(
    ([label, save]) =>
      html`<button type="button" aria-label="${lead} ${label}" @click=${save}>${label}</button>`,
  );
  return html`<div class="profile-row"><span>${lead}</span>${buttons}</div>`;
}
