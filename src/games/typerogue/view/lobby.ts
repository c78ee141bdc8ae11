/** Everything around a run: the title, the choice of class, and the pages that they lead to. It outlives the runs. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import { StoredOptions } from '../../../app/storage/stored-options.ts';

import { cardPicker } from '../../../app/ui/card-picker.ts';
import { isUnlocked } from '../rules/achievements.ts';
import { CLASS_IDS, CLASSES, DIFFICULTIES, DIFFICULTY_IDS } from '../rules/data.ts';
import { startingHp } from '../rules/rooms.ts';
import { dailySeed, dayOf } from '../rules/score.ts';
import type { RogueAction, RogueWorld } from '../rules/world.ts';
import { BoardClient } from './board-client.ts';
import { icon } from './icons.ts';
import { lastScreen } from './last-screen.ts';
import { OPTIONS, type Options } from './options.ts';
import { factor, keyButton, screen, tabs, today } from './parts.ts';
import { Rankings } from './rankings.ts';
import { achievementsPage, instructionsPage } from './reference.ts';
import { Scorebook } from './scorebook.ts';

/** `home` is the title before a run, and the last screen after it. */
type LobbyPage = 'home' | 'classes' | 'instructions' | 'achievements' | 'rankings';

/** A key, its label, and what it does. */
type Shortcut = readonly [string, string, () => void];

const DIFFICULTY_TABS = DIFFICULTY_IDS.map((id) => [id, DIFFICULTIES[id].name] as const);
const SUITS = { beginner: 'about 30 WPM', normal: 'about 60 WPM', hard: 'about 100 WPM' };

export class Lobby {
  readonly options: Options;
  readonly scorebook: Scorebook;

  readonly #page: PageContext;
  readonly #rankings: Rankings;
  #shown: LobbyPage = 'home';
  /** The seed is the daily one because the player asked for it here, and not through a link. */
  #choseDaily = false;

  constructor(page: PageContext) {
    const client = new BoardClient();
    this.#page = page;
    this.options = new StoredOptions(page, OPTIONS);
    this.scorebook = new Scorebook(page, client);
    this.#rankings = new Rankings(page, client, this.scorebook, this.options);
  }

  /** Those that work on every screen outside a fight. */
  get switches(): Shortcut[] {
    const { music, theme } = this.options.value;
    return [
      ['M', music ? 'Music: on' : 'Music: off', () => this.options.change({ music: !music })],
      ['L', `Theme: ${theme}`, () => this.options.change({ theme: theme === 'dark' ? 'light' : 'dark' })],
    ];
  }

  /** For the title and the last screen. */
  shortcuts(world: RogueWorld, run: RunContext<RogueAction>): Shortcut[] {
    if (this.#shown !== 'home') return [['Escape', 'Back', () => this.#goHome(run)]];
    const rankings: Shortcut = ['G', 'Global rankings', () => this.#showRankings(world)];
    if (world.phase !== 'title') return [rankings];
    return [
      ['D', 'Daily run', () => this.#chooseDaily(run)],
      ['I', 'Instructions', () => this.#show('instructions')],
      ['A', 'Achievements', () => this.#show('achievements')],
      rankings,
    ];
  }

  template(world: RogueWorld, run: RunContext<RogueAction>): TemplateResult {
    const back = () => this.#goHome(run);
    switch (this.#shown) {
      case 'instructions':
        return instructionsPage(back);
      case 'achievements':
        return achievementsPage(run.bests(), back);
      case 'rankings':
        return this.#rankings.template(back);
      case 'classes':
        if (world.phase === 'title') return this.#classes(world, run);
    }
    if (world.phase === 'title') return this.#title(world, run);
    return lastScreen(world, run, {
      options: this.options,
      scorebook: this.scorebook,
      showRankings: () => this.#showRankings(world),
      playAgain: () => {
        this.#shown = 'classes';
        run.restart();
      },
    });
  }

  #show(page: LobbyPage): void {
    this.#shown = page;
    this.#page.refresh();
  }

  #showRankings({ seed }: RogueWorld): void {
    this.#shown = 'rankings';
    this.#rankings.open(dayOf(seed));
  }

  #chooseDaily({ restart }: RunContext<RogueAction>): void {
    this.#choseDaily = true;
    this.#shown = 'classes';
    restart(dailySeed(today()));
  }

  #goHome({ restart }: RunContext<RogueAction>): void {
    this.#show('home');
    if (this.#choseDaily) restart();
    this.#choseDaily = false;
  }

  #title(world: RogueWorld, run: RunContext<RogueAction>): TemplateResult {
    const buttons = (shortcuts: Shortcut[]) =>
      shortcuts.map(([key, label, action]) => keyButton(key, label, action));
    return screen(
      'title',
      'Typerogue',
      'Three floors down. Your keyboard is the weapon.',
      html`
      <nav>${keyButton('Enter', 'New run', () => this.#show('classes'))} ${buttons(this.shortcuts(world, run))}</nav>
      <footer>${buttons(this.switches)} ${keyButton('Esc', 'Menu', run.openMenu)}</footer>
    `,
      true,
    );
  }

  #classes({ seed }: RogueWorld, run: RunContext<RogueAction>): TemplateResult {
    const bests = run.bests();
    const { difficulty, hero } = this.options.value;
    const day = dayOf(seed);
    const best = bests[`score/${difficulty}`];
    const cards = CLASS_IDS.map((id, index) => {
      const { name, trait, description, damage } = CLASSES[id];
      const isOpen = isUnlocked(bests, id);
      return {
        name,
        description: isOpen
          ? `${trait}: ${description}`
          : `Finish a run as the ${CLASSES[CLASS_IDS[index - 1]].name}, won or lost`,
        note: `${startingHp(id, difficulty)} HP · ${factor(damage)}`,
        icon: icon(isOpen ? id : 'lock'),
        isBarred: !isOpen,
        isDefault: id === hero,
      };
    });
    const start = (index: number) => {
      this.#shown = 'home';
      this.#choseDaily = false;
      run.act({ type: 'start', hero: CLASS_IDS[index], difficulty });
      this.options.change({ hero: CLASS_IDS[index] });
    };
    const lead = day
      ? `The daily run of ${day}: the same map, words and rewards for everyone.`
      : 'Set the difficulty, then pick a class to begin.';
    return screen(
      'classes',
      day ? 'Daily run' : 'New run',
      lead,
      html`
      ${tabs('Difficulty', DIFFICULTY_TABS, difficulty, (next) => this.options.change({ difficulty: next }))}
      <p class="dim">For ${SUITS[difficulty]} · score ${factor(DIFFICULTIES[difficulty].score)}${best ? ` · your best ${best}` : nothing}</p>
      ${cardPicker(cards, start)}
      <footer><span class="dim keys-only">Arrows move · Enter confirms</span> ${keyButton('Esc', 'Back', () => this.#goHome(run))}</footer>
    `,
      true,
    );
  }
}
