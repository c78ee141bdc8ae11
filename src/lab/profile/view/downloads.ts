/** Buttons that save a profile. */

import type { TemplateResult } from 'lit-html';
import { download } from '../../../app/ui/file-transfer.ts';
import { markupInPage } from '../../view/report-file.ts';
import { saveRow } from '../../view/save-row.ts';
import { OUTPUTS, type Profile } from '../outputs.ts';

export function downloadButtons(lead: string, currentProfile: () => Profile | null): TemplateResult {
  const saves = [OUTPUTS.html, OUTPUTS.json, OUTPUTS.csv, OUTPUTS.trace].map(
    ({ label, fileName, type, write }) => {
      const save = () => {
        const profile = currentProfile();
        if (profile) download(fileName, type, write(profile, markupInPage));
      };
      return [label, save];
    },
  );
  return saveRow(lead, Object.fromEntries(saves));
}
