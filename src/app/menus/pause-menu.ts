/** The pause menu: its first page, the offer of a saved run, and the frame around its other pages. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Layers } from '../../engine/render/layer.ts';
import { playedTicksOf, startOf } from '../../engine/replay/replay.ts';
import type { World } from '../../engine/sim/rules.ts';
import { clockTime } from '../../engine/sim/time.ts';
import { linkToGame } from '../address.ts';
import type { Game } from '../game.ts';
import { reloadWith } from '../handover.ts';
import type { Updater } from '../offline/updater.ts';
import type { PageServices } from '../page-services.ts';
import type { MenuPage } from '../session/menu-state.ts';
import type { SessionParts } from '../session/mode.ts';
import type { Session } from '../session/session.ts';
import { appText } from '../text/app-text.ts';
import { needsEnglish } from '../text/language.ts';
import { dialog } from '../ui/dialog.ts';
import { menuButton } from '../ui/menu.ts';
import { meter } from '../ui/meter.ts';
import { englishButton } from './english-button.ts';
import type { Subpages } from './subpages.ts';

export interface Link {
  /** The value of the URL parameter `game`. */
  readonly id: string;
  /** False for the lab, which plays no replays. */
  readonly isGame: boolean;
  readonly label: () => string;
}

export interface MenuOptions {
  readonly links: readonly Link[];
  readonly isTranslated: boolean;
  readonly updater: Pick<Updater, 'isReady' | 'apply'>;
}

type Subpage = keyof Subpages | 'abandon';

/** The two parts of a menu page. On a small screen the content scrolls, and the buttons stay in sight. */
interface PageParts {
  readonly content?: unknown;
  readonly buttons: TemplateResult;
}

export class PauseMenu<W extends World, Action, L extends Layers> {
  readonly #session: Session<W, Action, L>;
  readonly #game: Game<W, Action, L>;
  readonly #page: PageServices;
  readonly #options: MenuOptions;
  /** Resolves when the fetch of the subpages has ended. `#subpages` stays null if the fetch failed. */
  readonly #subpagesLoaded: Promise<void>;
  #subpages: Subpages | null = null;

  constructor(
    session: Session<W, Action, L>,
    parts: SessionParts<W, Action, L>,
    page: PageServices,
    options: MenuOptions,
  ) {
    this.#session = session;
    this.#game = parts.game;
    this.#page = page;
    this.#options = options;
    // The game does not wait for the subpages. They are fetched now, so that they outlast the connection.
    this.#subpagesLoaded = import('./subpages.ts').then(
      ({ createSubpages }) => {
        this.#subpages = createSubpages(session, parts, page, options.isTranslated);
      },
      () => {},
    );
    session.menu.events.on('change', () => page.messages.say(''));
  }

  /** The first page stays open under a subpage, so that the focus can return to the button that opened it. */
  template(): TemplateResult | typeof nothing {
    const { menu, run } = this.#session;
    if (menu.page === null) return nothing;
    if (menu.page === 'offer' || menu.page === 'discard')
      return html`${this.#offer()}${menu.page === 'offer' ? nothing : this.#subpage('abandon')}`;
    const text = appText();
    const lead = text.pauseLead(run.number, this.#timePlayed, this.#label);
    const main = this.#dialog('main', this.#isBetweenRuns ? text.menu : text.pause, lead, this.#main());
    return html`${main}${menu.page === 'main' ? nothing : this.#subpage(menu.page)}`;
  }

  /** The run's `tick` figure is preferred, because it may omit ticks that nobody played. */
  get #timePlayed(): string {
    const { world } = this.#session.run;
    return clockTime(this.#game.rules.figuresOf(world).tick ?? world.tick);
  }

  get #label(): string {
    return this.#game.labelOf(startOf(this.#game.rules, this.#session.run.world));
  }

  get #isBetweenRuns(): boolean {
    const { rules } = this.#game;
    const { world, hasBegun } = this.#session.run;
    return rules.isOver(world) || (!hasBegun && rules.isWaiting(world));
  }

  /**
   * The message in the menu's footer. A lasting problem takes priority over a temporary message, except on
   * the subpages, which use messages to answer the player's actions.
   */
  get #message(): string {
    const text = appText();
    const { menu, unopened, isPictureLost } = this.#session;
    const { store, messages } = this.#page;
    if (menu.page === 'offer' && unopened?.failure) return text.notOpened(unopened.failure);
    if (menu.page === 'main' && isPictureLost)
      return `${text.pictureLost} ${store.isWorking ? text.dataIsSaved : text.exportFirst}`;
    return messages.current;
  }

  #dialog(page: MenuPage, title: string, lead: string, { content, buttons }: PageParts): TemplateResult {
    const message = page === this.#session.menu.page ? this.#message : '';
    return dialog({
      key: `menu ${page}`,
      title,
      lead,
      isExpected: true,
      isAppMenu: true,
      body: html`
        <div class="menu">${content}</div>
        <footer class="menu">${buttons}<p class="menu-message" role="status">${message || nothing}</p></footer>
      `,
    });
  }

  #offer(): TemplateResult {
    const text = appText();
    const session = this.#session;
    const { run, unopened, menu } = session;
    const { labelOf, describeBuild } = this.#game;
    const saved = unopened?.saved;
    const lead = saved
      ? text.offerLead(saved.number, clockTime(playedTicksOf(saved.replay)), labelOf(saved.replay))
      : text.offerLead(run.number, this.#timePlayed, this.#label);
    const content = unopened
      ? html`<p class="menu-wide">${text.slowToOpen}</p>${meter(text.opening, Math.floor(100 * unopened.progress), 100)}`
      : describeBuild(run.world);
    const discard = menuButton(text.abandon, () => menu.show('discard'));
    // If the run is slow to open, the player may be looking away, so the run then opens paused.
    const buttons = html`
      ${menuButton(text.continueRun, () => session.continueRun('main'), 'primary')}
      ${unopened ? html`<div class="menu-pair">${discard}${menuButton(text.keepForLater, () => menu.back())}</div>` : discard}
      ${needsEnglish() ? html`<nav class="menu-links">${this.#englishLink()}</nav>` : nothing}
    `;
    return this.#dialog('offer', text.offerTitle, lead, { content, buttons });
  }

  #main(): PageParts {
    const text = appText();
    const { menu, run, isPictureLost } = this.#session;
    const { links, updater } = this.#options;
    const isBetweenRuns = this.#isBetweenRuns;
    const link = (page: Subpage) => menuButton(text[page], () => this.#openSubpage(page));
    const resume = menuButton(isBetweenRuns ? text.back : text.resume, () => menu.show(null), 'primary');
    const reload = menuButton(text.reload, () => reloadWith({ runKey: run.key }), 'primary');
    const fullscreenLabel = document.fullscreenElement ? text.leaveFullscreen : text.fullscreen;
    const buttons = html`
      ${isPictureLost ? reload : resume}
      <div class="menu-pair">
        ${link('settings')} ${this.#game.controls.length > 0 ? link('keys') : nothing} ${link('files')}
        ${isBetweenRuns ? nothing : link('abandon')}
        ${document.fullscreenEnabled ? menuButton(fullscreenLabel, toggleFullscreen) : nothing}
        ${updater.isReady ? menuButton(text.update, () => updater.apply(location.href)) : nothing}
      </div>
      <nav class="menu-links">${this.#englishLink()}${this.#game.menuLinks(run.world)}${links.map(({ id, label }) => html`<a href=${linkToGame(id)}>${label()}</a>`)}</nav>
    `;
    return { content: this.#game.describeBuild(run.world), buttons };
  }

  #englishLink(): TemplateResult | typeof nothing {
    return needsEnglish() ? englishButton(this.#page, 'menu-link') : nothing;
  }

  #subpage(page: Subpage): TemplateResult {
    const text = appText();
    const session = this.#session;
    const back = () => session.menu.back();
    if (page !== 'abandon') {
      const { lead = '', content } = this.#subpages?.[page]() ?? {};
      return this.#dialog(page, text[page], lead, { content, buttons: menuButton(text.back, back) });
    }
    const lead = text.abandonLead((session.unopened?.saved ?? session.run).number);
    // This order keeps the deleting button away from the position of the button that opened this page.
    const buttons = html`${menuButton(text.abandon, () => session.startAfresh())}${menuButton(text.back, back, 'primary')}`;
    return this.#dialog(page, text.abandon, lead, { buttons });
  }

  /** A subpage opens only when its content has arrived, so that the focus can go to its first control. */
  async #openSubpage(page: Subpage): Promise<void> {
    const { menu } = this.#session;
    if (page === 'abandon' || this.#subpages) return menu.show(page);
    await this.#subpagesLoaded;
    if (menu.page !== 'main') return;
    if (this.#subpages) menu.show(page);
    else this.#page.messages.say(appText().notLoaded);
  }
}

function toggleFullscreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser may refuse, as some do for a gamepad press. The button then stays as it was.
  change.catch(() => {});
}
