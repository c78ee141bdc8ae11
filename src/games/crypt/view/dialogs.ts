/** The level-up dialog and the last screen. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { withLanguage } from '../../../app/address.ts';
import type { RunContext } from '../../../app/context.ts';
import { appText } from '../../../app/text/app-text.ts';
import { cardPicker } from '../../../app/ui/card-picker.ts';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import { runChart, runLinks } from '../../../app/ui/run-summary.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import type { UpgradeId } from '../rules/data.ts';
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

export function levelUpDialog(world: CryptWorld, { act }: Actions): TemplateResult {
  const { level, offer } = world;
  const text = cryptText();
  return dialog({
    key: `level ${level}`,
    title: text.levelUpTitle(level),
    lead: text.levelUpLead,
    body: cardPicker(
      offer.map((id, index) => ({ ...cardFor(id, world), isDefault: index === 0 })),
      (card) => act({ type: 'pick', card }),
    ),
  });
}

function gameOverDialog(
  world: CryptWorld,
  actions: Actions,
  run: RunContext<CryptAction> | null,
): TemplateResult {
  const text = cryptText();
  const bests = run?.bests();
  const result = (
    label: string,
    figure: 'level' | 'kills' | 'tick',
    write: (value: number) => string,
    unit = '',
  ) =>
    resultBox({ label, value: world[figure], best: bests && (bests[figure] ?? world[figure]), write, unit });
  return lastScreen(world.build, actions, run, {
    key: 'game over',
    lead: text.gameOverLead,
    results: [
      result(text.levelReached, 'level', String),
      result(text.youDefeated, 'kills', appText().count, text.monsters(world.kills)),
      result(text.timeSurvived, 'tick', clockTime),
    ],
    links:
      run &&
      html`${runLinks(world.seed, run)} <nav class="menu-links"><a href=${withLanguage('?game=horde')}>${text.tryHorde}</a></nav>`,
  });
}

export interface Result {
  readonly label: string;
  readonly value: number;
  /** The best value before this run. It is undefined where no record is kept. */
  readonly best: number | undefined;
  write(value: number): string;
  readonly unit?: string;
}

export function resultBox({ label, value, best, write, unit }: Result): TemplateResult {
  const text = cryptText();
  const note =
    best === undefined
      ? nothing
      : html`<small ?data-record=${value > best}>${value > best ? text.newBest : text.best(write(best))}</small>`;
  return html`<p>${label} <span><b>${write(value)}</b> ${unit}</span> ${note}</p>`;
}

interface LastScreen {
  readonly key: string;
  readonly lead: string;
  /** A line under the results, which even the smallest screen shows. */
  readonly note?: string;
  readonly results: readonly TemplateResult[];
  readonly links: TemplateResult | null;
}

export function lastScreen(
  cards: readonly UpgradeId[],
  { restart }: Actions,
  run: RunContext<CryptAction> | null,
  { key, lead, note, results, links }: LastScreen,
): TemplateResult {
  const text = cryptText();
  return dialog({
    key,
    title: text.gameOverTitle,
    lead,
    body: html`
      <div class="run-summary">
        <div class="menu">
          <div class="results">${results}</div>
          ${note ? html`<p class="results-note">${note}</p>` : nothing}
          ${cardsTaken(cards)} ${run ? chartOf(run) : nothing}
        </div>
        <footer class="menu">
          ${dialogButton({ className: 'primary-button', content: text.newRun, onChoose: () => restart() })}
          ${links}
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
