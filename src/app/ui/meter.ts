/** A bar that fills from the left. */

import { html, type TemplateResult } from 'lit-html';

export function meter(label: string, value: number, max: number): TemplateResult {
  const shown = Math.min(value, max);
  return html`
    <div class="meter" role="progressbar" aria-label=${label} aria-valuenow=${shown} aria-valuemax=${max}>
      <div class="meter-fill" .style=${`--filled: ${(shown / max) * 100}%`}></div>
    </div>
  `;
}
