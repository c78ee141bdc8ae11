/** The screen at the end of a run: the score, typing statistics, and the leaderboard form. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { moveFocus } from '../../../app/ui/focus.ts';
import { textRow } from '../../../app/ui/menu.ts';
import { runChart, seedLink } from '../../../app/ui/run-summary.ts';
import type { Figures, History } from '../../../engine/replay/timeline.ts';
import { hashOf } from '../../../engine/sim/rules.ts';
import { clockTime, ticksIn } from '../../../engine/sim/time.ts';
import { ACHIEVEMENTS, earnedIn, hasAchieved, isUnlocked } from '../rules/achievements.ts';
import { CLASS_IDS, CLASSES } from '../rules/data.ts';
import { ENEMIES } from '../rules/enemies.ts';
import { TYPEROGUE_RULES } from '../rules/index.ts';
import { resultOf, weakestKeys, wordsPerMinute } from '../rules/score.ts';
import type { Tally, TyperogueAction, TyperogueWorld } from '../rules/world.ts';
import { keyButton, screen } from './components.ts';
import { icon } from './icons.ts';
import type { LocalScores } from './local-scores.ts';
import type { Options } from './options.ts';
import { scoreSum } from './score-text.ts';

export interface EndScreenOptions {
  readonly options: Options;
  readonly localScores: LocalScores;
  showRankings(): void;
  playAgain(): void;
}

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const MAX_WEAK_KEYS_LISTED = 4;
/** How much red is mixed into the key with the highest miss rate. */
const MAX_HEAT_PERCENT = 55;
/** Speed is averaged over this much fighting. Otherwise the chart would jump with every word. */
const SPEED_WINDOW_TICKS = ticksIn(8);
const SERIES = [
  { figure: 'wpm', label: 'WPM', colour: 'var(--accent)' },
  { figure: 'hp', label: 'HP', colour: 'var(--danger)' },
];

export function endScreen(
  world: TyperogueWorld,
  run: RunContext<TyperogueAction>,
  screenOptions: EndScreenOptions,
): TemplateResult {
  const { tally, fight } = world;
  const { won, score, wpm, accuracy, floor, difficulty } = resultOf(world);
  // Round down, so that only a run with no typos shows 100%.
  const shownAccuracy = `${(Math.floor(accuracy * 1000) / 10).toFixed(1)}%`;
  const enemyName = fight ? ENEMIES[fight.enemy].name : '';
  const best = run.bests()[`score/${difficulty}`] ?? 0;
  const total = (value: number | string, label: string) => html`<p><b>${value}</b> ${label}</p>`;
  return screen(
    won ? 'end won' : 'end lost',
    won ? 'The last word is yours' : 'Full stop',
    won ? `${enemyName} has fallen.` : `${enemyName} ended your run on floor ${floor}.`,
    html`
    <div class="totals" tabindex="-1" data-default @keydown=${focusNextOnEnter}>
      ${total(score, score > best ? 'new best' : 'score')} ${total(wpm, 'wpm')} ${total(shownAccuracy, 'accuracy')}
      ${total(tally.bestCombo, 'best combo')} ${total(clockTime(tally.fightTicks), 'in fights')}
    </div>
    <p class="dim">${scoreSum(world)}</p>
    <div class="charts">${runChart('Speed and HP through the run', withWpm(run.history()), SERIES)} ${keyHeatmap(tally)}</div>
    ${newUnlocks(world, run.bests())} ${seedLink(world.seed)}
    <footer>
      ${submitForm(world, screenOptions)}
      ${keyButton('', 'New run', screenOptions.playAgain)} ${keyButton('', 'Rankings', screenOptions.showRankings)}
      ${keyButton('', 'Download replay', run.saveReplay)} ${keyButton('Esc', 'Menu', run.openMenu)}
    </footer>
  `,
  );
}

/** The totals get the focus first, so that late typing cannot end up in the name field. */
function focusNextOnEnter(event: KeyboardEvent): void {
  const dialog = (event.target as Element).closest('dialog');
  if (event.key !== 'Enter' || !dialog) return;
  event.preventDefault();
  const nameField = dialog.querySelector<HTMLElement>('.submit input');
  if (nameField) nameField.focus();
  else moveFocus(dialog, 1);
}

function withWpm({ points, peaks }: History): History {
  const pointsWithWpm = points.map((point) => {
    const before =
      points.findLast(({ fightTicks }) => fightTicks <= point.fightTicks - SPEED_WINDOW_TICKS) ?? points[0];
    const wpm = wordsPerMinute(point.characters - before.characters, point.fightTicks - before.fightTicks);
    return { ...point, wpm };
  });
  return { points: pointsWithWpm, peaks };
}

function keyHeatmap(tally: Tally): TemplateResult {
  const weak = weakestKeys(tally);
  const missRateOf = (letter: string) => {
    const key = weak.find((candidate) => candidate.letter === letter);
    return key ? key.missed / key.due : 0;
  };
  const worstRate = weak.length > 0 ? missRateOf(weak[0].letter) : 1;
  const keycap = (letter: string) =>
    html`<span .style=${`--heat: ${(MAX_HEAT_PERCENT * missRateOf(letter)) / worstRate}%`}>${letter}</span>`;
  const rows = KEY_ROWS.map((row) => html`<div>${[...row].map(keycap)}</div>`);
  const named = weak
    .slice(0, MAX_WEAK_KEYS_LISTED)
    .map(({ letter, missed, due }) => `${letter} (${missed} of ${due})`.replaceAll(' ', '\u00a0'));
  return html`
    <figure class="keyboard">
      <div aria-hidden="true">${rows}</div>
      <figcaption>${named.length > 0 ? `Keys most often missed: ${named.join(', ')}` : 'No weak keys'}</figcaption>
    </figure>
  `;
}

function newUnlocks(world: TyperogueWorld, records: Figures): TemplateResult {
  const next = CLASS_IDS.at(CLASS_IDS.indexOf(world.hero.classId) + 1);
  const newAchievements = earnedIn(world).filter((id) => !hasAchieved(records, id));
  return html`
    <ul class="upgrade-list gold">
      ${next && !isUnlocked(records, next) ? html`<li class="good">${icon(next)} ${CLASSES[next].name} unlocked</li>` : nothing}
      ${newAchievements.map((id) => html`<li title=${ACHIEVEMENTS[id].description}>${icon('star')} ${ACHIEVEMENTS[id].name}</li>`)}
    </ul>
  `;
}

function submitForm(world: TyperogueWorld, { options, localScores }: EndScreenOptions): TemplateResult {
  const score = localScores.scoreOf(hashOf(TYPEROGUE_RULES, world));
  if (!score || !localScores.canSend)
    return html`<p class="dim no-server">This site has no leaderboard server. The run is on this device’s board.</p>`;
  const send = (event: Event) => {
    event.preventDefault();
    localScores.send(score, options.value.name);
  };
  return html`
    <form class="submit" @submit=${send}>
      ${textRow('Name', options.value.name, (name) => options.change({ name }))}
      <button class="key-button" aria-label=${score.entryId ? 'Sent' : 'Send to the leaderboard'} aria-disabled=${score.replay === null}>
        ${score.entryId ? 'Sent' : html`Send<span class="wide-only"> to the leaderboard</span>`}
      </button>
    </form>
    <p class="status" role="status">${localScores.statusOf(score.key)}</p>
  `;
}
