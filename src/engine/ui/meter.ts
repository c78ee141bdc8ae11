/** A bar that fills from the left. */

import { html, type TemplateResult } from 'lit-html';
import './meter.css';

export function meter(label: string, value: number, max: number): TemplateResult {
  const shown = Math.min(value, max);
  // Scaling a full-width fill costs the compositor a transform and the page no layout.
  return html`
    <div class="meter" role="progressbar" aria-label=${label} aria-valuenow=${shown} aria-valuemax=${max}>
      <div class="meter-fill" .style=${`scale: ${shown / max} 1`}></div>
    </div>
  `;
}
