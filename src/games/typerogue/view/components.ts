/** Templates, labels and formatters that several screens share. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import type { Trait } from '../rules/enemies.ts';

export const FLOOR_NAMES = ['The Warrens', 'The Ossuary', 'The Forge Throne'];

export const TRAIT_TEXT: Readonly<Record<Trait, string>> = {
  fade: 'Some words vanish for a while',
  scramble: 'The lanes change places',
  backwards: 'Plain words are spelt backwards',
  thorns: 'A mistake costs 2 HP',
  stealGold: 'More attacks, and they steal gold',
  armour: 'Plain words deal half',
  split: 'A blocked attack leaves a short one',
};

/**
 * `key`, with its spaces turned into hyphens, becomes the dialog's `data-name`. Pass `opensOnRequest` for a
 * screen that the player asked for, so that it accepts input without a delay.
 */
export function screen(
  key: string,
  title: string,
  lead: string,
  body: TemplateResult,
  opensOnRequest = false,
): TemplateResult {
  return dialog({
    key,
    title,
    lead,
    isExpected: opensOnRequest,
    body: html`<div class="screen">${body}</div>`,
  });
}

export function keyButton(
  key: string,
  label: string,
  onChoose: () => void,
  isDefault = false,
): TemplateResult {
  const content = html`${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing} ${label}`;
  return dialogButton({ className: 'key-button', content, onChoose, isDefault });
}

export function tabs<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  value: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  const buttons = options.map(
    ([option, name]) =>
      html`<button type="button" aria-pressed=${option === value} @click=${() => onChange(option)}>${name}</button>`,
  );
  return html`<div class="tabs" role="group" aria-label=${label}>${buttons}</div>`;
}

/** Rounds down, so that only a run with no typos shows 100%. */
export function formatPercent(share: number): string {
  return `${Math.floor(share * 100)}%`;
}

export function formatFactor(value: number): string {
  return `×${Number(value.toFixed(2))}`;
}
