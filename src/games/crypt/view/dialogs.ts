/** The two dialogs that play stops for. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { cardPicker } from '../../../app/ui/card-picker.ts';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import { runChart, runLinks } from '../../../app/ui/run-summary.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import type { CryptAction, CryptWorld } from '../rules/world.ts';
import { cardFor, cardsTaken } from './build.ts';
import { cryptText } from './text.ts';
import './dialogs.css';

const SERIES_COLOURS = { hp: '#ff8fa8', enemies: '#9a68ff', kills: '#5ee0d0' };

type Actions = Pick<RunContext<CryptAction>, 'act' | 'restart'>;

/** `run` is null in the lab, which keeps no records and no replay. */
export function dialogFor(
  world: CryptWorld,
  actions: Actions,
  run: RunContext<CryptAction> | null,
): TemplateResult | typeof nothing {
  if (world.phase === 'playing') return nothing;
  return world.phase === 'levelUp' ? levelUpDialog(world, actions) : gameOverDialog(world, actions, run);
}

function levelUpDialog({ level, offer, stats }: CryptWorld, { act }: Actions): TemplateResult {
  const text = cryptText();
  return dialog({
    key: `level ${level}`,
    title: text.levelUpTitle(level),
    lead: text.levelUpLead,
    body: cardPicker(
      offer.map((id, index) => ({ ...cardFor(id, stats), isDefault: index === 0 })),
      (card) => act({ type: 'pick', card }),
    ),
  });
}

function gameOverDialog(
  world: CryptWorld,
  { restart }: Actions,
  run: RunContext<CryptAction> | null,
): TemplateResult {
  const text = cryptText();
  const result = (
    label: string,
    figure: 'level' | 'kills' | 'tick',
    write: (value: number) => string,
    unit = '',
  ) => {
    const best = run?.bests()[figure] ?? world[figure];
    const isRecord = world[figure] > best;
    const note = html`<small ?data-record=${isRecord}>${isRecord ? text.newBest : text.best(write(best))}</small>`;
    return html`<p>${label} <span><b>${write(world[figure])}</b> ${unit}</span> ${run ? note : nothing}</p>`;
  };
  return dialog({
    key: 'game over',
    title: text.gameOverTitle,
    lead: text.gameOverLead,
    body: html`
      <div class="run-summary">
        <div class="menu">
          <div class="results">
            ${result(text.levelReached, 'level', String)} ${result(text.youDefeated, 'kills', String, text.monsters(world.kills))}
            ${result(text.timeSurvived, 'tick', clockTime)}
          </div>
          ${cardsTaken(world)} ${run ? chartOf(run) : nothing}
        </div>
        <footer class="menu">
          ${dialogButton({ className: 'primary-button', content: text.newRun, onChoose: () => restart() })}
          ${run ? runLinks(world.seed, run) : nothing}
        </footer>
      </div>
    `,
  });
}

function chartOf(run: RunContext<CryptAction>): TemplateResult {
  const text = cryptText();
  const series = (['hp', 'enemies', 'kills'] as const).map((figure) => ({
    figure,
    label: text.series[figure],
    colour: SERIES_COLOURS[figure],
    isTotal: figure === 'kills',
  }));
  return runChart(text.chart, run.history(), series);
}
