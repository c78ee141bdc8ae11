/** The controls and the result of "Find my limit". */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lab } from '../lab.ts';
import { headings } from '../profile/view/figures.ts';
import { count, ms, NO_FIGURE } from '../statistics/format.ts';
import type { Limit } from './find-limit.ts';

const BUDGETS_MS = [4.17, 6.94, 8.33, 16.7, 33.3, 100];

export function limitSection(lab: Lab): TemplateResult {
  const { limit, settings, task } = lab;
  const isSearching = task?.kind === 'searching';
  const budgets = [...new Set([...BUDGETS_MS, settings.budget])].sort((a, b) => a - b);
  return html`
    <section aria-label="Find my limit">
      <p class="profile-note">
        Finds the largest swarm whose p99 frame fits the budget, with the current layout and zoom.
      </p>
      <div class="profile-row">
        <select
          aria-label="Frame budget"
          ?disabled=${isSearching}
          @change=${(event: Event) => lab.change({ budget: Number((event.target as HTMLSelectElement).value) })}
        >
          ${budgets.map(
            (budget) => html`
              <option value=${budget} .selected=${budget === settings.budget}>${budget} ms (${Math.round(1000 / budget)} fps)</option>
            `,
          )}
        </select>
        <button type="button" class="profile-main" @click=${() => (isSearching ? task.controller.abort() : lab.searchForLimit())}>
          ${isSearching ? 'Stop' : 'Find my limit'}
        </button>
      </div>
      <div class="lab-verdict" role="status">${limit ? verdict(limit, isSearching) : nothing}</div>
      ${limit?.trials.length ? trialTable(limit) : nothing}
    </section>
  `;
}

function verdict(
  { trying, enemies, drawn, gaveOut, budgetMs, settings }: Limit,
  isSearching: boolean,
): TemplateResult {
  if (trying !== null)
    return isSearching ? html`Trying <b>${count(trying)}</b>` : html`The search was stopped.`;
  if (enemies === null) {
    return html`<b>None</b> The ${gaveOut} gave out on an empty scene. Try a larger budget${gaveOut === 'GPU' ? ', or fewer pixels' : ''}.`;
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
