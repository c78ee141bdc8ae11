/** The dialogs: title, opening, mutation choice, chapter map, victory and defeat. */

import { html, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { keepUnits } from '../../../app/text/units.ts';
import { type Card, cardPicker } from '../../../app/ui/card-picker.ts';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import { pixelIcon } from '../../../app/ui/pixel-icon.ts';
import { runChart, runLinks } from '../../../app/ui/run-summary.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { bossOf, CHAPTERS, chapterOf, DIFFICULTIES, DIFFICULTY_IDS, SECTORS, THEMES } from '../rules/data.ts';
import { MUTATIONS, type Mutation } from '../rules/mutations.ts';
import type { BitAction, BitWorld } from '../rules/world.ts';
import { MUTATION_ART } from './mutation-art.ts';
import { defeatText, earlierBestText, recordLabel } from './result-text.ts';
import { DIFFICULTY_NOTES, OPENING, THEME_COLOURS, THEME_NAMES } from './text.ts';
import { TURN_HINT } from './turn-hint.ts';

const SERIES = [
  { figure: 'hp', label: 'HP', colour: 'var(--accent)' },
  { figure: 'enemies', label: 'Swarm', colour: 'var(--highlight)' },
];

export function screenFor(world: BitWorld, run: RunContext<BitAction>): TemplateResult | null {
  const continueButton = (content: string) =>
    dialogButton({ className: 'primary-button', content, onChoose: () => run.act({ type: 'go' }) });
  switch (world.phase) {
    case 'title':
      return title(run);
    case 'opening':
      return dialog({
        key: 'opening',
        title: `Chapter 1: ${CHAPTERS[0].name}`,
        lead: '',
        body: html`${OPENING.map((line, index) => html`<p class="opening-line" style="--order: ${index}">${line}</p>`)} ${continueButton('Get up')}`,
      });
    case 'mutation':
      return dialog({
        key: `mutation ${world.sector}`,
        title: 'Mutate',
        lead: `Sector ${world.sector} is quiet. Something in you stirs.`,
        body: cardPicker(world.offer.map(cardFor), (card) => run.act({ type: 'pick', card })),
      });
    case 'chapterMap':
      return dialog({
        key: 'chapter map',
        title: `Chapter 2: ${CHAPTERS[1].name}`,
        lead: 'Behind the nest a drain leads down, and it is not empty. Your wounds close.',
        body: html`${chapterMap(world.sector + 1)} <footer>${continueButton('Go under')}</footer>`,
      });
    case 'victory':
    case 'defeat':
      return endScreen(world, run);
    default:
      return null;
  }
}

function title({ act, bests, openMenu }: RunContext<BitAction>): TemplateResult {
  const choices = DIFFICULTY_IDS.map((difficulty, index) =>
    dialogButton({
      className: 'menu-button',
      digit: index + 1,
      isDefault: difficulty === 'medium',
      onChoose: () => act({ type: 'start', difficulty }),
      content: html`<b>${DIFFICULTIES[difficulty].name}</b> <small>${DIFFICULTY_NOTES[difficulty]}</small> <small class="record">${recordLabel(bests(), difficulty)}</small>`,
    }),
  );
  return dialog({
    key: 'title',
    title: 'bit',
    lead: 'Twenty sectors down, and the doors shut behind you.',
    isExpected: true,
    body: html`${TURN_HINT} <div class="difficulties">${choices}</div> ${dialogButton({ className: 'plain-button', content: 'Settings and other games', onChoose: openMenu })}`,
  });
}

function iconOf({ name }: Mutation): TemplateResult {
  return pixelIcon(MUTATION_ART[name]);
}

function cardFor(index: number): Card {
  const mutation = MUTATIONS[index];
  return {
    name: mutation.name,
    description: keepUnits(mutation.benefit),
    note: keepUnits(mutation.drawback ?? ''),
    icon: iconOf(mutation),
    look: mutation.category,
  };
}

function chapterMap(currentSector: number): TemplateResult {
  const stateOf = (sector: number) => {
    if (sector === currentSector) return 'here';
    return sector < currentSector ? 'done' : 'ahead';
  };
  const rows = THEMES.map(({ lastSector }, theme) => {
    const first = (THEMES[theme - 1]?.lastSector ?? 0) + 1;
    const rooms = Array.from({ length: lastSector - first + 1 }, (_, index) => first + index).map(
      (sector) => html`<i data-state=${stateOf(sector)} ?data-boss=${bossOf(sector)}>${sector}</i>`,
    );
    return html`<li style="--theme-colour: ${THEME_COLOURS[theme]}; --depth: ${theme}" data-chapter=${chapterOf(lastSector)}><span>${THEME_NAMES[theme]}</span> <div>${rooms}</div></li>`;
  });
  return html`<ol class="chapter-map" aria-label="Sector ${currentSector} of ${SECTORS}">${rows}</ol>`;
}

export function mutationList({ mutations }: BitWorld): TemplateResult {
  const items = mutations.map((index) => {
    const mutation = MUTATIONS[index];
    const { name, benefit, drawback, category } = mutation;
    return html`<li class=${category}>${iconOf(mutation)} <b>${name}</b> <span>${keepUnits(drawback ? `${benefit}. ${drawback}` : benefit)}</span></li>`;
  });
  return items.length > 0
    ? html`<ul class="mutations" tabindex="0" aria-label="Mutations">${items}</ul>`
    : html``;
}

function endScreen(world: BitWorld, run: RunContext<BitAction>): TemplateResult {
  const { phase, sector, kills, tick, difficulty } = world;
  const hasWon = phase === 'victory';
  const figure = (value: string | number, label: string) => html`<p><b>${value}</b> ${label}</p>`;
  return dialog({
    key: phase,
    title: hasWon ? 'Daylight' : 'Eaten',
    lead: hasWon ? 'The water drains away, and takes you out with it. Nothing follows.' : defeatText(world),
    body: html`
      <div class="run-summary">
        <div class="menu">
          <div class="totals">${figure(`${sector}/${SECTORS}`, 'sector')} ${figure(kills, 'slain')} ${figure(clockTime(tick), 'time')}</div>
          <p>${earlierBestText(run.bests(), difficulty)}</p>
          ${runChart('HP and the swarm through the run', run.history(), SERIES)}
        </div>
        <footer class="menu">
          ${dialogButton({ className: 'primary-button', content: 'Back to the title', onChoose: () => run.restart() })} ${runLinks(world.seed, run)}
        </footer>
      </div>
    `,
  });
}
