/** The presets, and the buttons that drive the scene. */

import { html, type TemplateResult } from 'lit-html';
import type { Lab } from '../lab.ts';
import { isInForce, PRESETS } from '../scene/presets.ts';
import type { LabSweeps } from '../stress/lab-sweeps.ts';

export function presets(lab: Lab, sweeps: LabSweeps): TemplateResult {
  const current = PRESETS.find((preset) => isInForce(preset, lab.settings));
  return html`
    <div class="profile-row lab-presets" role="group" aria-label="Presets">
      ${PRESETS.map(
        (preset) => html`
          <button type="button" title=${preset.about} aria-pressed=${preset === current} @click=${() => lab.restart({ ...preset.knobs, paused: false })}>
            ${preset.name}
          </button>
        `,
      )}
    </div>
    ${sweeps.watchedRun ? watchingNote(sweeps) : html`<p class="profile-note">${current?.about ?? 'This is your own scene. Copy the address to share it.'}</p>`}
  `;
}

function watchingNote(sweeps: LabSweeps): TemplateResult {
  return html`
    <div class="profile-row">
      <p class="profile-note">You are watching a run of the sweep.</p>
      <button type="button" @click=${() => sweeps.changeOwnScene({})}>Back to my scene</button>
    </div>
  `;
}

export function playbackButtons(lab: Lab, more: TemplateResult): TemplateResult {
  const isPaused = lab.isPaused && !lab.task;
  const button = (label: string, action: () => void, repeats = false) =>
    html`<button type="button" ?data-repeats=${repeats} ?disabled=${lab.task !== null} @click=${action}>${label}</button>`;
  return html`
    <div class="profile-row">
      ${button(isPaused ? 'Resume' : 'Pause', () => lab.change({ paused: !isPaused }))}
      ${button('Step', () => lab.stepOnce(), true)}
      ${button('Restart', () => lab.restart())}
      ${button('1:1', () => lab.change({ zoom: 1 }))}
      ${button('Whole swarm', () => lab.zoomToSwarm())}
      ${more}
    </div>
  `;
}
