/** Fills the page with the reason why the game cannot run. */

import { html, render } from 'lit-html';
import './dialog.css';

export function showNotice(root: HTMLElement, title: string, message: string): void {
  const container = document.createElement('div');
  container.className = 'notice';
  render(
    html`
      <div class="dialog" role="alert">
        <h1 class="dialog-title">${title}</h1>
        <p class="dialog-lead">${message}</p>
      </div>
    `,
    container,
  );
  root.replaceChildren(container);
}
