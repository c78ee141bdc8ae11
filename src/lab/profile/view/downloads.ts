/** Buttons that save a measurement. */

import { html, type TemplateResult } from 'lit-html';
import { download } from '../../../app/ui/file-transfer.ts';
import { OUTPUTS } from '../outputs.ts';
import type { MeasurementWithPictures } from '../timedemo.ts';

export function downloadButtons(
  lead: string,
  measurementOf: () => MeasurementWithPictures | null,
): TemplateResult {
  const buttons = [OUTPUTS.html, OUTPUTS.trace, OUTPUTS.json, OUTPUTS.csv].map(
    ({ label, fileName, type, write }) => {
      const save = () => {
        const measurement = measurementOf();
        if (measurement) download(fileName, type, write(measurement));
      };
      return html`<button type="button" aria-label="${lead} ${label}" @click=${save}>${label}</button>`;
    },
  );
  return html`<div class="profile-row"><span>${lead}</span>${buttons}</div>`;
}
