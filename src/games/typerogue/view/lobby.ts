/** The title, class selection, the end screen and their subpages. One lobby lasts across all the runs. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import { today } from '../../../app/seed.ts';
import { StoredOptions } from '../../../app/storage/stored-options.ts';
import { cardPicker } from '../../../app/ui/card-picker.ts';
import { dailySeed, dayOf } from '../../../engine/sim/daily-seed.ts';
import { isUnlocked } from '../rules/achievements.ts';
import { CLASS_IDS, CLASSES, DIFFICULTIES, DIFFICULTY_IDS } from '../rules/data.ts';
import { startingHp } from '../rules/rooms.ts';
import type { TyperogueAction, TyperogueWorld } from '../rules/world.ts';
import { BoardClient } from './board-client.ts';
import { formatFactor, keyButton, screen, tabs } from './components.ts';
import { endScreen } from './end-screen.ts';
import { icon } from './icons.ts';
import { achievementsPage, instructionsPage } from './info-pages.ts';
import { LocalScores } from './local-scores.ts';
import { OPTIONS, type Options } from './options.ts';
import { Rankings } from './rankings.ts';

/** `home` is the title screen before a run, and the end screen after a run. */
type LobbyPage = 'home' | 'classes' | 'instructions' | 'achievements' | 'rankings';

interface Shortcut {
  readonly key: string;
  readonly label: string;
  action(): void;
}

const DIFFICULTY_TABS = DIFFICULTY_IDS.map((id) => [id, DIFFICULTIES[id].name] as const);
const SUGGESTED_SPEEDS = { beginner: 'about 30 WPM', normal: 'about 60 WPM', hard: 'about 100 WPM' };

export class Lobby {
  readonly options: Options;
  readonly localScores: LocalScores;

  readonly #page: PageContext;
  readonly #rankings: Rankings;
  #shown: LobbyPage = 'home';
  /** Going back discards a daily seed that came from the title's button, but keeps a link's seed. */
  #choseDaily = false;

  constructor(page: PageContext) {
    const client = new BoardClient();
    this.#page = page;
    this.options = new StoredOptions(page, OPTIONS);
    this.localScores = new LocalScores(page, client);
    this.#rankings = new Rankings(page, client, this.localScores, this.options);
  }

  /** The shortcuts that work everywhere except in a fight and on the end screen. */
  get globalShortcuts(): Shortcut[] {
    const { music, theme } = this.options.value;
    return [
      {
        key: 'M',
        label: music ? 'Music: on' : 'Music: off',
        action: () => this.options.change({ music: !music }),
      },
      {
        key: 'L',
        label: `Theme: ${theme}`,
        action: () => this.options.change({ theme: theme === 'dark' ? 'light' : 'dark' }),
      },
    ];
  }

  get isAtHome(): boolean {
    return this.#shown === 'home';
  }

  /** The shortcuts of the title screen, and of the subpages that the title and the end screen lead to. */
  shortcuts(world: TyperogueWorld, run: RunContext<TyperogueAction>): Shortcut[] {
    if (this.#shown !== 'home') return [{ key: 'Escape', label: 'Back', action: () => this.#goHome(run) }];
    return [
      { key: 'D', label: 'Daily run', action: () => this.#chooseDaily(run) },
      { key: 'I', label: 'Instructions', action: () => this.#show('instructions') },
      { key: 'A', label: 'Achievements', action: () => this.#show('achievements') },
      { key: 'G', label: 'Global rankings', action: () => this.#showRankings(world) },
    ];
  }

  template(world: TyperogueWorld, run: RunContext<TyperogueAction>): TemplateResult {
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
    return endScreen(world, run, {
      options: this.options,
      localScores: this.localScores,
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

  #showRankings({ seed }: TyperogueWorld): void {
    this.#shown = 'rankings';
    this.#rankings.open(dayOf(seed));
  }

  #chooseDaily({ restart }: RunContext<TyperogueAction>): void {
    this.#choseDaily = true;
    this.#shown = 'classes';
    restart(dailySeed(today()));
  }

  #goHome({ restart }: RunContext<TyperogueAction>): void {
    this.#show('home');
    if (this.#choseDaily) restart();
    this.#choseDaily = false;
  }

  #title(world: TyperogueWorld, run: RunContext<TyperogueAction>): TemplateResult {
    const buttons = (shortcuts: Shortcut[]) =>
      shortcuts.map(({ key, label, action }) => keyButton(key, label, action));
    return screen(
      'title',
      'Typerogue',
      'Three floors down. Your keyboard is the weapon.',
      html`
      <nav>${keyButton('Enter', 'New run', () => this.#show('classes'))} ${buttons(this.shortcuts(world, run))}</nav>
      <footer>${buttons(this.globalShortcuts)} ${keyButton('Esc', 'Menu', run.openMenu)}</footer>
    `,
      true,
    );
  }

  #classes({ seed }: TyperogueWorld, run: RunContext<TyperogueAction>): TemplateResult {
    const bests = run.bests();
    const { difficulty, hero } = this.options.value;
    const day = dayOf(seed);
    const best = bests[`score/${difficulty}`];
    const cards = CLASS_IDS.map((id, index) => {
      const { name, trait, description, damage } = CLASSES[id];
      const isAvailable = isUnlocked(bests, id);
      return {
        name,
        description: isAvailable
          ? `${trait}: ${description}`
          : `Finish a run as the ${CLASSES[CLASS_IDS[index - 1]].name}, won or lost`,
        note: `${startingHp(id, difficulty)} HP · ${formatFactor(damage)} damage`,
        icon: icon(isAvailable ? id : 'lock'),
        isDisabled: !isAvailable,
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
      <p class="dim">For ${SUGGESTED_SPEEDS[difficulty]} · score ${formatFactor(DIFFICULTIES[difficulty].scoreFactor)}${best ? ` · your best ${best}` : nothing}</p>
      ${cardPicker(cards, start)}
      <footer><span class="dim keys-only">Arrows move · Enter confirms</span> ${keyButton('Esc', 'Back', () => this.#goHome(run))}</footer>
    `,
      true,
    );
  }
}
