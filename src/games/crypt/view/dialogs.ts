/** The two dialogs that play stops for. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Recap, Shell } from '../../../engine/host/game.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { cardPicker } from '../../../engine/ui/card-picker.ts';
import { dialog, dialogButton } from '../../../engine/ui/dialog.ts';
import { recapExtras, runChart } from '../../../engine/ui/recap.ts';
import type { CryptAction, CryptWorld } from '../rules/world.ts';
import { cardFor, cardsTaken } from './build.ts';
import { cryptText } from './text.ts';
import './dialogs.css';

const SERIES_COLOURS = { hp: '#ff8fa8', enemies: '#9a68ff', kills: '#5ee0d0' };

export function levelUpDialog(
  { level, offer, stats }: CryptWorld,
  shell: Shell<CryptAction>,
): TemplateResult {
  const text = cryptText();
  return dialog({
    key: `level ${level}`,
    title: text.levelUpTitle(level),
    lead: text.levelUpLead,
    body: cardPicker(
      offer.map((id) => cardFor(id, stats)),
      (card) => shell.act({ type: 'pick', card }),
    ),
  });
}

export function gameOverDialog(world: CryptWorld, { recap, restart }: Shell<CryptAction>): TemplateResult {
  const text = cryptText();
  const result = (
    label: string,
    figure: 'level' | 'kills' | 'tick',
    write: (value: number) => string,
    unit = '',
  ) => {
    const best = recap?.bests[figure] ?? world[figure];
    const isRecord = world[figure] > best;
    const note = html`<small ?data-record=${isRecord}>${isRecord ? text.newBest : text.best(write(best))}</small>`;
    return html`<p>${label} <span><b>${write(world[figure])}</b> ${unit}</span> ${recap ? note : nothing}</p>`;
  };
  return dialog({
    key: 'game over',
    title: text.gameOverTitle,
    lead: text.gameOverLead,
    body: html`
      <div class="menu">
        <div class="results">
          ${result(text.levelReached, 'level', String)} ${result(text.youDefeated, 'kills', String, text.monsters(world.kills))}
          ${result(text.timeSurvived, 'tick', clockTime)}
        </div>
        ${cardsTaken(world)} ${recap ? chartOf(recap) : nothing}
        ${dialogButton({ className: 'primary-button', content: text.newRun, onChoose: () => restart() })}
        ${recap ? recapExtras(recap) : nothing}
      </div>
    `,
  });
}

function chartOf(recap: Recap): TemplateResult {
  const text = cryptText();
  const series = (['hp', 'enemies', 'kills'] as const).map((figure) => ({
    figure,
    label: text.series[figure],
    colour: SERIES_COLOURS[figure],
  }));
  return runChart(text.chart, recap.history(), series);
}
