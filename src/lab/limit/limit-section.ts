/** The question of how many enemies this device can run: its control, its verdict and its trials. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { answerLine, mainButton, type Workbench, type WorkspaceParts } from '../controls/workspace.ts';
import { headings } from '../profile/view/figures.ts';
import { changesBetween } from '../scene/measured.ts';
import { count, ms, NO_FIGURE } from '../statistics/format.ts';
import type { Limit } from './find-limit.ts';

const INVITATION =
  'The search finds the largest swarm whose p99 frame fits the budget, with this layout and zoom.';

export function limitParts({ lab, knobs, revealAnswer }: Workbench): Omit<WorkspaceParts, 'folds'> {
  const { limit, settings, task } = lab;
  const isSearching = task?.kind === 'searching';
  const search = () => {
    lab.searchForLimit();
    revealAnswer();
  };
  const isOld =
    limit !== null &&
    (limit.budgetMs !== settings.budget ||
      changesBetween({ ...limit.settings, enemies: settings.enemies }, settings, devicePixelRatio) !== '');
  return {
    action: isSearching
      ? mainButton('Stop', () => task.controller.abort())
      : mainButton('Find my limit', search, knobs.problem !== undefined),
    status: limit
      ? answerLine(verdict(limit, isSearching), isOld)
      : html`<p class="profile-note">${INVITATION}</p>`,
    controls: knobs.fields('budget'),
    answer: limit?.trials.length
      ? html`<div class="lab-result" ?data-old=${isOld}>${trialTable(limit)}</div>`
      : nothing,
  };
}

function verdict(
  { trying, enemies, drawn, gaveOut, budgetMs, settings }: Limit,
  isSearching: boolean,
): TemplateResult {
  if (trying !== null)
    return isSearching ? html`Trying <b>${count(trying)}</b>` : html`The search was stopped.`;
  if (enemies === null) {
    return html`No swarm fits. The ${gaveOut} gave out on an empty scene. Try a larger budget${gaveOut === 'GPU' ? ', or fewer pixels' : ''}.`;
  }
  const reason = gaveOut ? `Beyond that, the ${gaveOut} gave out.` : 'That is as many as the game allows.';
  return html`<b>${count(enemies)}</b> enemies fit ${budgetMs} ms, as ${settings.layout} at zoom ${settings.zoom}, with ${count(drawn)} of them drawn. ${reason}`;
}

function trialTable({ trials }: Limit): TemplateResult {
  return html`
    <table class="profile-table" aria-label="Trials">
      ${headings('enemies', 'drawn', 'ms', 'CPU', 'GPU', 'fits')}
      ${trials.map(
        ({ enemies, drawn, p99Ms, cpuMs, gpuMs, fits, brokeDown }) => html`
          <tr>
            <th scope="row">${count(enemies)}</th>
            ${[count(drawn), ...[p99Ms, cpuMs, gpuMs].map(ms)].map((text) => html`<td>${brokeDown ? NO_FIGURE : text}</td>`)}
            <td>${fits ? 'yes' : 'no'}</td>
          </tr>
        `,
      )}
    </table>
    <p class="profile-note">Each row gives a trial’s second-slowest frame. A trial lasts 100 frames, or ends at its second frame over the budget.</p>
  `;
}
