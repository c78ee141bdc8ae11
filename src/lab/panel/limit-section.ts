/** The controls and the result of "Find my limit". */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lab } from '../lab.ts';
import type { Limit } from '../limit.ts';
import { count, ms } from './format.ts';

const BUDGETS_MS = [4.17, 6.94, 8.33, 16.7, 33.3, 100];

export function limitSection(lab: Lab): TemplateResult {
  const { limit, settings, task } = lab;
  const isSearching = task?.kind === 'searching';
  const budgets = [...new Set([...BUDGETS_MS, settings.budget])].sort((a, b) => a - b);
  return html`
    <section aria-label="Find my limit">
      <p class="lab-note">
        Grows the swarm, in the present layout and zoom, to the largest whose p99 frame fits the budget.
      </p>
      <div class="lab-row">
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
        <button type="button" class="lab-main" @click=${() => (isSearching ? task.controller.abort() : lab.searchForLimit())}>
          ${isSearching ? 'Stop' : 'Find my limit'}
        </button>
      </div>
      <div class="lab-verdict" role="status">${limit ? verdict(limit, isSearching) : nothing}</div>
      ${limit?.trials.length ? trialTable(limit) : nothing}
    </section>
  `;
}

function verdict(
  { trying, enemies, gaveOut, budgetMs, settings }: Limit,
  isSearching: boolean,
): TemplateResult {
  if (trying !== null)
    return isSearching ? html`Trying <b>${count(trying)}</b>` : html`The search was stopped.`;
  if (enemies === null) {
    return html`<b>None</b> The ${gaveOut} gave out on an empty scene. Try a larger budget${gaveOut === 'GPU' ? ', or fewer pixels' : ''}.`;
  }
  const reason = gaveOut ? `Beyond that, the ${gaveOut} gave out.` : 'That is as many as the game allows.';
  return html`<b>${count(enemies)}</b> enemies fit ${budgetMs} ms, as ${settings.layout} at zoom ${settings.zoom}. ${reason}`;
}

function trialTable({ trials }: Limit): TemplateResult {
  return html`
    <table>
      <tr>${['enemies', 'p99 ms', 'CPU', 'GPU', 'fits'].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${trials.map(
        ({ enemies, p99Ms, cpuMs, gpuMs, fits, brokeDown }) => html`
          <tr>
            <th scope="row">${count(enemies)}</th>
            ${[p99Ms, cpuMs, gpuMs].map((value) => html`<td>${brokeDown ? '–' : ms(value)}</td>`)}
            <td>${fits ? 'yes' : 'no'}</td>
          </tr>
        `,
      )}
    </table>
  `;
}
