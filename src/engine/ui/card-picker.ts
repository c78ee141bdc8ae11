/** A row of cards inside a dialog, one of which is taken by pointer, by its digit, or by arrows and Enter. */

import { html, type TemplateResult } from 'lit-html';
import { dialogButton } from './dialog.ts';
import './card-picker.css';

export interface Card {
  readonly name: string;
  readonly description: string;
  /** What taking it would change. */
  readonly before: string;
  readonly after: string;
  readonly icon: TemplateResult;
}

export function cardPicker(cards: readonly Card[], onPick: (index: number) => void): TemplateResult {
  const buttons = cards.map(({ name, description, before, after, icon }, index) =>
    dialogButton({
      className: 'card',
      digit: index + 1,
      onChoose: () => onPick(index),
      content: html`
        <span class="card-icon" aria-hidden="true">${icon}</span>
        <strong class="card-name">${name}</strong>
        <span class="card-description">${description}</span>
        <span class="card-change">${before} → <b>${after}</b></span>
        <kbd class="card-key" aria-hidden="true">${index + 1}</kbd>
      `,
    }),
  );
  return html`<div class="cards">${buttons}</div>`;
}
