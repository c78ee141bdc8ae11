/** The presets, and the buttons that drive the scene. */

import { html, type TemplateResult } from 'lit-html';
import type { Lab } from '../lab.ts';
import { isInForce, PRESETS } from '../presets.ts';

export function presets(lab: Lab): TemplateResult {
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
    <p class="profile-note">${current?.about ?? 'Your own scene. The address holds all of it.'}</p>
  `;
}

/** `more` ends the row. */
export function playbackButtons(lab: Lab, more: TemplateResult): TemplateResult {
  const isPaused = lab.isPaused && !lab.task;
  const button = (label: string, action: () => void) =>
    html`<button type="button" ?disabled=${lab.task !== null} @click=${action}>${label}</button>`;
  return html`
    <div class="profile-row">
      ${button(isPaused ? 'Resume' : 'Pause', () => lab.change({ paused: !isPaused }))}
      ${button('Step', () => lab.stepOnce())}
      ${button('Restart', () => lab.restart())}
      ${button('1:1', () => lab.change({ zoom: 1 }))}
      ${button('Whole swarm', () => lab.zoomToSwarm())}
      ${more}
    </div>
  `;
}
