/** The HTML over every game: the pause button or replay bar, the FPS readout, messages and the pause menu. */

import { html, nothing, render } from 'lit-html';
import { FrameRate } from '../../engine/profile/frame-rate.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { ticksIn } from '../../engine/sim/time.ts';
import type { PageServices } from '../page-services.ts';
import type { Session } from '../session/session.ts';
import { needsEnglish } from '../text/language.ts';
import { englishButton } from './english-button.ts';
import type { PauseMenu } from './pause-menu.ts';

/** The English button is shown for this long at the start of a run. After that it is only in the menu. */
const ENGLISH_BUTTON_TICKS = ticksIn(20);

export class Overlay<W extends World, Action, L extends Layers> {
  readonly element = document.createElement('div');

  readonly #session: Session<W, Action, L>;
  readonly #page: PageServices;
  readonly #menu: PauseMenu<W, Action, L>;
  readonly #frameRate = new FrameRate();

  constructor(session: Session<W, Action, L>, page: PageServices, menu: PauseMenu<W, Action, L>) {
    this.#session = session;
    this.#page = page;
    this.#menu = menu;
  }

  frame(nowMs: number): void {
    if (this.#frameRate.count(nowMs) || this.#session.mode.isBarLive) this.render();
  }

  render(): void {
    const { mode, menu, run } = this.#session;
    const { settings, messages } = this.#page;
    // An open menu shows the message itself.
    const toast = menu.isOpen ? '' : (mode.problem ?? messages.current);
    const offersEnglish = needsEnglish() && !menu.isOpen && run.world.tick < ENGLISH_BUTTON_TICKS;
    render(
      html`
        ${mode.bar()}
        ${offersEnglish ? englishButton(this.#page, 'panel english-button') : nothing}
        ${settings.value.showFps ? html`<p class="fps">${this.#frameRate.perSecond} FPS</p>` : nothing}
        <div role="status">${toast ? html`<p class="toast" popover="manual">${toast}</p>` : nothing}</div>
        ${this.#menu.template()}
      `,
      this.element,
    );
    // The toast is a popover so that it appears above a game's own dialog.
    if (toast) this.element.querySelector<HTMLElement>('.toast')?.togglePopover?.(true);
  }
}
