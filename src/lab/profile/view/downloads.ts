/** Buttons that save a profile. */

import { html, type TemplateResult } from 'lit-html';
import { download } from '../../../app/ui/file-transfer.ts';
import { markupInPage } from '../../view/report-file.ts';
import { OUTPUTS, type Profile } from '../outputs.ts';

export function downloadButtons(lead: string, currentProfile: () => Profile | null): TemplateResult {
  const buttons = [OUTPUTS.html, OUTPUTS.trace, OUTPUTS.json, OUTPUTS.csv].map(
    ({ label, fileName, type, write }) => {
      const save = () => {
        const profile = currentProfile();
        if (profile) download(fileName, type, write(profile, markupInPage));
      };
      return html`<button type="button" aria-label="${lead} ${label}" @click=${save}>${label}</button>`;
    },
  );
  return html`<div class="profile-row"><span>${lead}</span>${buttons}</div>`;
}
