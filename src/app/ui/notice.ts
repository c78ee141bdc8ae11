/** Fills the page with the reason why the game cannot run. */

import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { ParameterError } from '../parameters.ts';
import { appText } from '../text/app-text.ts';
import { needsEnglish } from '../text/language.ts';

const MAX_QUOTED_LENGTH = 80;

export function showNotice(root: HTMLElement, title: string, message: string, link?: TemplateResult): void {
  const container = document.createElement('div');
  container.className = 'notice';
  render(
    html`
      <div class="dialog" role="alert">
        <h1 class="dialog-title">${title}</h1>
        <p class="dialog-lead">${message}</p>
        ${link ?? nothing} ${needsEnglish() ? englishLink() : nothing}
      </div>
    `,
    container,
  );
  root.replaceChildren(container);
}

export function showBadAddress(root: HTMLElement, { parameter, value, allowed }: ParameterError): void {
  const text = appText();
  const url = new URL(location.href);
  url.searchParams.delete(parameter);
  const quoted = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
  const link = html`<a class="menu-button" href=${url.href}>${text.openWithout}</a>`;
  showNotice(root, text.badAddress, text.badParameter(parameter, quoted, allowed), link);
}

export function showCrash(root: HTMLElement, error: unknown): void {
  showNotice(root, appText().stopped, String(error));
  reportError(error);
}

function englishLink(): TemplateResult {
  const url = new URL(location.href);
  url.searchParams.set('lang', 'en');
  return html`<nav class="menu-links"><a lang="en" href=${url.href}>English</a></nav>`;
}
