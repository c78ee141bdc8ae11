/** The lines that say how an instrument's work is going, in the lab and over a game. */

import { html, nothing, type TemplateResult } from 'lit-html';

export function progressLine({ text, share }: { text: string; share: number }): TemplateResult {
  return html`<label class="profile-progress">${text} <progress .value=${share}></progress></label>`;
}

export function problemLine(problem: string | null | undefined): TemplateResult | typeof nothing {
  return problem ? html`<p class="profile-problem" role="alert">${problem}</p>` : nothing;
}
