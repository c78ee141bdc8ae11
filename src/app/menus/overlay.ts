/** What lies over any game: the pause button or a replay's bar, the FPS readout, a message and the pause menu. */

import { html, nothing, render } from 'lit-html';
import { FrameRate } from '../../engine/profile/frame-rate.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import type { Page } from '../page.ts';
import type { Session } from '../session/session.ts';
import type { PauseMenu } from './pause-menu.ts';

export class Overlay<W extends World, Action, L extends Layers> {
  readonly element = document.createElement('div');

  readonly #session: Session<W, Action, L>;
  readonly #page: Page;
  readonly #menu: PauseMenu<W, Action, L>;
  readonly #frameRate = new FrameRate();

  constructor(session: Session<W, Action, L>, page: Page, menu: PauseMenu<W, Action, L>) {
    this.#session = session;
    this.#page = page;
    this.#menu = menu;
  }

  /** Once a frame. A replay's bar follows the world, and nothing in an open menu does. */
  frame(nowMs: number): void {
    if (this.#frameRate.count(nowMs) || !this.#session.menu.isOpen) this.render();
  }

  render(): void {
    const { mode, menu } = this.#session;
    const { settings, messages } = this.#page;
    // An open menu shows the message itself.
    const toast = menu.isOpen ? '' : (mode.problem ?? messages.current);
    render(
      html`
        ${mode.bar()}
        ${settings.value.showFps ? html`<p class="fps">${this.#frameRate.perSecond} FPS</p>` : nothing}
        <div role="status">${toast ? html`<p class="toast" popover="manual">${toast}</p>` : nothing}</div>
        ${this.#menu.template()}
      `,
      this.element,
    );
    // As a popover it lies above a game's own dialog.
    if (toast) this.element.querySelector<HTMLElement>('.toast')?.togglePopover?.(true);
  }
}
