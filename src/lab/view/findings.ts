/** The findings of a command's gates, for the top of an HTML report. */

import { html, type TemplateResult } from 'lit-html';
import type { Finding } from '../statistics/finding.ts';

const LABELS = { failed: 'Gate failed', error: 'Gate error', warning: 'Gate warning' };

export function findingLines(findings: readonly Finding[]): TemplateResult[] {
  return findings.map(
    ({ kind, text }) =>
      html`<p class="profile-warning" data-kind=${kind}><b>${LABELS[kind]}:</b> ${text}</p>`,
  );
}
