/** A row of cards in a dialog. The player picks a card by pointer, by its digit, or with arrows and Enter. */

import { html, type TemplateResult } from 'lit-html';
import { dialogButton } from './dialog.ts';

export interface Card {
  readonly name: string;
  readonly description: string;
  /** What the card would change or cost. */
  readonly note: TemplateResult | string;
  readonly icon: TemplateResult;
  /** A CSS class from the game, which sets the card's colours. */
  readonly look?: string;
  readonly isDisabled?: boolean;
  readonly isDefault?: boolean;
}

export function cardPicker(cards: readonly Card[], onPick: (index: number) => void): TemplateResult {
  const buttons = cards.map(({ name, description, note, icon, look = '', isDisabled, isDefault }, index) =>
    dialogButton({
      className: `card ${look}`,
      isDisabled,
      isDefault,
      isChoice: true,
      digit: index + 1,
      onChoose: () => onPick(index),
      content: html`
        <span class="card-icon" aria-hidden="true">${icon}</span>
        <strong class="card-name">${name}</strong>
        <span class="card-description">${description}</span>
        <span class="card-change">${note}</span>
        <kbd class="card-key" aria-hidden="true">${index + 1}</kbd>
      `,
    }),
  );
  return html`<div class="cards">${buttons}</div>`;
}

export function change(before: string, after: string): TemplateResult {
  return html`${before} → <b>${after}</b>`;
}
