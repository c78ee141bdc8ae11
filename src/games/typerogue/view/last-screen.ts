/** The end of a run: the score, the typing in figures, and the way to the leaderboard. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { moveFocus } from '../../../app/ui/focus.ts';
import { textRow } from '../../../app/ui/menu.ts';
import { runChart, seedLink } from '../../../app/ui/run-summary.ts';
import type { Figures } from '../../../engine/replay/timeline.ts';
import { hashOf } from '../../../engine/sim/rules.ts';
import { clockTime, ticksIn } from '../../../engine/sim/time.ts';
import { ACHIEVEMENTS, earnedIn, hasAchieved, isUnlocked } from '../rules/achievements.ts';
import { CLASS_IDS, CLASSES, DIFFICULTIES } from '../rules/data.ts';
import { ENEMIES } from '../rules/enemies.ts';
import { TYPEROGUE_RULES } from '../rules/index.ts';
import { resultOf, weakestKeys, wordsPerMinute } from '../rules/score.ts';
import type { RogueAction, RogueWorld, Tally } from '../rules/world.ts';
import { icon } from './icons.ts';
import type { Options } from './options.ts';
import { keyButton, screen } from './parts.ts';
import type { Scorebook } from './scorebook.ts';

export interface Exits {
  readonly options: Options;
  readonly scorebook: Scorebook;
  showRankings(): void;
  playAgain(): void;
}

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const WEAKEST_NAMED = 4;
/** Speed is charted over this much fighting, or it would jump with every word. */
const SPEED_WINDOW_TICKS = ticksIn(8);
const SERIES = [
  { figure: 'wpm', label: 'WPM, peak', colour: 'var(--accent)' },
  { figure: 'hp', label: 'HP, peak', colour: 'var(--danger)' },
];

export function lastScreen(world: RogueWorld, run: RunContext<RogueAction>, exits: Exits): TemplateResult {
  const { tally, fight } = world;
  const { won, score, wpm, accuracy, floor, difficulty } = resultOf(world);
  const exactAccuracy = `${(accuracy * 100).toFixed(1)}%`;
  const foe = fight ? ENEMIES[fight.enemy].name : '';
  const best = run.bests()[`score/${difficulty}`] ?? 0;
  const figure = (value: number | string, label: string) => html`<p><b>${value}</b> ${label}</p>`;
  const { name, score: weight } = DIFFICULTIES[difficulty];
  return screen(
    won ? 'end won' : 'end lost',
    won ? 'The last word is yours' : 'Full stop',
    won ? `${foe} has fallen.` : `${foe} ended your run on floor ${floor}.`,
    html`
    <div class="totals" tabindex="-1" data-default @keydown=${enterGoesOn}>
      ${figure(score, score > best ? 'new best' : 'score')} ${figure(wpm, 'wpm')} ${figure(exactAccuracy, 'accuracy')}
      ${figure(tally.bestCombo, 'best combo')} ${figure(clockTime(tally.fightTicks), 'typing')}
    </div>
    <p class="dim">${tally.damage} damage × ${weight} (${name}) × ${exactAccuracy} accuracy</p>
    <div class="study">${runChart('Speed and HP through the run', withSpeed(run.history()), SERIES)} ${keyboard(tally)}</div>
    ${gains(world, run.bests())} ${submission(world, exits)}
    <footer>
      ${keyButton('', 'New run', exits.playAgain)} ${keyButton('', 'Rankings', exits.showRankings)}
      ${keyButton('', 'Download replay', run.saveReplay)} ${keyButton('Esc', 'Menu', run.openMenu)}
    </footer>
    ${seedLink(world.seed)}
  `,
  );
}

/** The screen opens with its result in focus, and not the name, which late keys would write in. */
function enterGoesOn(event: KeyboardEvent): void {
  const owner = (event.target as Element).closest('dialog');
  if (event.key !== 'Enter' || !owner) return;
  event.preventDefault();
  moveFocus(owner, 1);
}

function withSpeed(points: readonly Figures[]): Figures[] {
  return points.map((point) => {
    const before =
      points.findLast(({ fightTicks }) => fightTicks <= point.fightTicks - SPEED_WINDOW_TICKS) ?? points[0];
    const wpm = wordsPerMinute(point.characters - before.characters, point.fightTicks - before.fightTicks);
    return { ...point, wpm };
  });
}

function keyboard(tally: Tally): TemplateResult {
  const weak = weakestKeys(tally);
  const rateOf = (letter: string) =>
    weak.filter((key) => key.letter === letter).map(({ missed, due }) => missed / due)[0] ?? 0;
  const worst = weak.length > 0 ? rateOf(weak[0].letter) : 1;
  const rows = KEY_ROWS.map(
    (row) =>
      html`<div>${[...row].map((letter) => html`<span .style=${`--heat: ${(55 * rateOf(letter)) / worst}%`}>${letter}</span>`)}</div>`,
  );
  const named = weak.slice(0, WEAKEST_NAMED).map(({ letter, missed, due }) => `${letter} ${missed}/${due}`);
  return html`
    <figure class="keyboard">
      <div aria-hidden="true">${rows}</div>
      <figcaption>${named.length > 0 ? `Weakest keys: ${named.join(', ')}` : 'No weak keys'}</figcaption>
    </figure>
  `;
}

function gains(world: RogueWorld, records: Figures): TemplateResult {
  const next = CLASS_IDS.at(CLASS_IDS.indexOf(world.hero.classId) + 1);
  const feats = earnedIn(world).filter((id) => !hasAchieved(records, id));
  return html`
    <ul class="kit gold">
      ${next && !isUnlocked(records, next) ? html`<li class="good">${icon(next)} ${CLASSES[next].name} unlocked</li>` : nothing}
      ${feats.map((id) => html`<li title=${ACHIEVEMENTS[id].description}>${icon('star')} ${ACHIEVEMENTS[id].name}</li>`)}
    </ul>
  `;
}

function submission(world: RogueWorld, { options, scorebook }: Exits): TemplateResult {
  const score = scorebook.scoreOf(hashOf(TYPEROGUE_RULES, world));
  if (!score || !scorebook.canSend)
    return html`<p class="dim">This site has no leaderboard server. The run is on this device’s board.</p>`;
  const send = (event: Event) => {
    event.preventDefault();
    scorebook.send(score, options.value.name);
  };
  return html`
    <form class="submit" @submit=${send}>
      ${textRow('Name', options.value.name, (name) => options.change({ name }))}
      <button class="key-button" aria-disabled=${score.replay === null}>${score.entryId ? 'Sent' : 'Send to the leaderboard'}</button>
    </form>
    <p class="status" role="status">${scorebook.status}</p>
  `;
}
