/** The pause menu and its pages. It keeps which page is showing, and nothing else. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { clockTime } from '../sim/time.ts';
import { dialog } from './dialog.ts';
import { type KeysModel, KeysPage } from './keys-page.ts';
import { menuButton, pickFile } from './menu.ts';
import { settingsPage } from './settings-page.ts';
import { engineText } from './text.ts';

export interface Link {
  readonly label: () => string;
  readonly href: string;
}

export interface RunLabel {
  readonly number: number;
  readonly tick: number;
}

/** What the menu shows and does. Read afresh for every rendering. */
export interface MenuModel extends KeysModel {
  readonly run: RunLabel;
  /** Or not yet begun. */
  readonly isRunOver: boolean;
  /** The game's account of the present build. */
  readonly details: TemplateResult;
  readonly links: readonly Link[];
  readonly otherRuns: readonly (RunLabel & { open(): void })[];
  readonly message: string;
  /** Null until there is an update. */
  readonly update: (() => void) | null;
  resume(): void;
  startAfresh(): void;
  saveReplay(): void;
  openReplay(file: File): void;
  exportData(): void;
  importData(file: File): void;
}

/** `offer` asks whether to continue a saved run. */
type Page = 'offer' | 'main' | 'settings' | 'keys' | 'files' | 'abandon';

export class PauseMenu {
  #page: Page | null = null;
  readonly #keysPage: KeysPage;
  /** Called when another page, or none, is shown. */
  readonly #onTurn: () => void;

  constructor(onChange: () => void, onTurn: () => void) {
    this.#onTurn = onTurn;
    this.#keysPage = new KeysPage(onChange);
  }

  get isOpen(): boolean {
    return this.#page !== null;
  }

  get isOffering(): boolean {
    return this.#page === 'offer';
  }

  show(page: Page | null): void {
    this.#page = page;
    this.#keysPage.stopListening();
    this.#onTurn();
  }

  /** One page up, and from the first page back to the game. */
  back(): void {
    this.show(this.#page === 'main' || this.#page === 'offer' ? null : 'main');
  }

  /** The first page stays open under the others, so that the focus returns to the button that led there. */
  template(model: MenuModel): TemplateResult {
    const page = this.#page;
    if (page === null) return html``;
    const text = engineText();
    const { number, tick } = model.run;
    const frame = (name: Page, title: string, lead: string, body: TemplateResult) =>
      dialog({
        key: `menu ${name}`,
        title,
        lead,
        isExpected: true,
        body: html`<div class="menu">${body}<p class="menu-message" role="status">${name === page && model.message ? model.message : nothing}</p></div>`,
      });
    if (page === 'offer')
      return frame(page, text.offerTitle, text.offerLead(number, clockTime(tick)), offer(model));

    const back = menuButton(text.back, () => this.back());
    const subpages = {
      main: () => nothing,
      settings: () => frame(page, text.settings, text.settingsLead, html`${settingsPage(model)}${back}`),
      keys: () => frame(page, text.keys, text.keysLead, html`${this.#keysPage.template(model)}${back}`),
      files: () => frame(page, text.files, text.filesLead, html`${files(model)}${back}`),
      abandon: () =>
        frame(
          page,
          text.abandon,
          text.abandonLead,
          html`${back}${menuButton(text.abandon, model.startAfresh)}`,
        ),
    };
    return html`${frame('main', model.isRunOver ? text.menu : text.pause, text.pauseLead(number, clockTime(tick)), this.#main(model))}${subpages[page]()}`;
  }

  #main({ details, links, update, resume, isRunOver, controls }: MenuModel): TemplateResult {
    const text = engineText();
    const pages = (['settings', 'keys', 'files', 'abandon'] as const)
      .filter((page) => (page !== 'abandon' || !isRunOver) && (page !== 'keys' || controls.length > 0))
      .map((page) => menuButton(text[page], () => this.show(page)));
    const fullscreenLabel = document.fullscreenElement ? text.leaveFullscreen : text.fullscreen;
    return html`
      ${details} ${menuButton(isRunOver ? text.back : text.resume, resume, 'primary')}
      <div class="menu-pair">
        ${pages} ${document.fullscreenEnabled ? menuButton(fullscreenLabel, toggleFullscreen) : nothing}
        ${update ? menuButton(text.update, update) : nothing}
      </div>
      <nav class="menu-links">${links.map(({ label, href }) => html`<a href=${href}>${label()}</a>`)}</nav>
    `;
  }
}

function offer({ details, resume, startAfresh }: MenuModel): TemplateResult {
  const text = engineText();
  return html`${details} ${menuButton(text.carryOn, resume, 'primary')} ${menuButton(text.abandon, startAfresh)}`;
}

function files({ otherRuns, saveReplay, openReplay, exportData, importData }: MenuModel): TemplateResult {
  const text = engineText();
  const runs = otherRuns.map(({ number, tick, open }) =>
    menuButton(text.pauseLead(number, clockTime(tick)), open),
  );
  return html`
    <div class="menu-pair">
      ${menuButton(text.saveReplay, saveReplay)} ${menuButton(text.openReplay, () => pickFile(openReplay))}
      ${menuButton(text.exportData, exportData)} ${menuButton(text.importData, () => pickFile(importData))}
    </div>
    ${runs.length > 0 ? html`<h3>${text.otherRuns}</h3><div class="menu-pair">${runs}</div>` : nothing}
  `;
}

function toggleFullscreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser may refuse, as some do for a gamepad's press, and the button then simply stays as it was.
  change.catch(() => {});
}
