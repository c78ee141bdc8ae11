/** Fills the page with the reason why the game cannot run. */

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { plainLink } from '../address.ts';
import { reloadWith } from '../handover.ts';
import { clipped, type ParameterError } from '../parameters.ts';
import { appText } from '../text/app-text.ts';
import { needsEnglish } from '../text/language.ts';
import { menuButton } from './menu.ts';

const MAX_QUOTED_LENGTH = 80;

export function showBadAddress(root: HTMLElement, { parameter, value, allowed }: ParameterError): void {
  const text = appText();
  const url = new URL(location.href);
  url.searchParams.delete(parameter);
  const quoted = clipped(value, MAX_QUOTED_LENGTH);
  const link = html`<a class="menu-button" href=${url.href}>${text.openWithout}</a>`;
  showNotice(root, text.badAddress, text.badParameter(parameter, quoted, allowed), link);
}

export function showNoWebGl2(root: HTMLElement): void {
  const text = appText();
  showNotice(
    root,
    text.noWebGl2,
    text.noWebGl2Advice,
    menuButton(text.reload, () => location.reload(), 'primary'),
  );
}

export interface CrashOptions {
  /** The storage key of the run that was being played. */
  readonly runKey?: string;
  /** Pass this when storage does not work, because a reload would then lose the player's data. */
  readonly exportData?: () => void;
}

export function showCrash(
  root: HTMLElement,
  error: unknown,
  { runKey, exportData }: CrashOptions = {},
): void {
  const text = appText();
  // The URL's options may ask for more than the device can do, and a reload would then crash again.
  const hasOptions = new URL(plainLink()).searchParams.size < new URL(location.href).searchParams.size;
  const actions = html`
    <p class="notice-cause">${String(error)}</p>
    ${exportData ? menuButton(text.exportData, exportData) : nothing}
    ${menuButton(text.reload, () => reloadWith({ runKey, isAfterCrash: true }), 'primary')}
    ${hasOptions ? html`<a class="menu-button" href=${plainLink()}>${text.openPlain}</a>` : nothing}
  `;
  showNotice(root, text.stopped, exportData ? text.exportFirst : text.stoppedLead, actions);
  reportError(error);
}

/** `data-menu` lets a gamepad reach the buttons. No button takes the focus, because a key may still be down from play. */
function showNotice(root: HTMLElement, title: string, message: string, actions: TemplateResult): void {
  const container = document.createElement('div');
  container.className = 'notice';
  render(
    html`
      <div class="dialog" role="alert" data-menu>
        <h1 class="dialog-title">${title}</h1>
        <p class="dialog-lead">${message}</p>
        <div class="notice-actions">${actions}</div>
        ${needsEnglish() ? englishLink() : nothing}
      </div>
    `,
    container,
  );
  root.replaceChildren(container);
}

function englishLink(): TemplateResult {
  const url = new URL(location.href);
  url.searchParams.set('lang', 'en');
  return html`<nav class="menu-links"><a lang="en" href=${url.href}>English</a></nav>`;
}
