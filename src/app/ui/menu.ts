/** The controls of menus. Each is a standard button or input, so every device can operate it. */

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';

/** A `primary` button gets the focus when its dialog opens. */
export function menuButton(
  label: string,
  onClick: () => void,
  look: 'menu' | 'primary' = 'menu',
): TemplateResult {
  return html`<button type="button" class="${look}-button" ?data-default=${look === 'primary'} @click=${onClick}>${label}</button>`;
}

/** A row that moves on to its next value when pressed. */
export function cycler<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  value: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  const index = options.findIndex(([option]) => option === value);
  const [next] = options[(index + 1) % options.length];
  return html`
    <button type="button" class="menu-row" ?data-repeats=${options.length > 2} @click=${() => onChange(next)}>
      ${label} <b aria-live="polite">${options[index]?.[1] ?? value}</b>
    </button>
  `;
}

export function toggle(label: string, isOn: boolean, onChange: (isOn: boolean) => void): TemplateResult {
  return html`
    <button type="button" class="menu-row" role="switch" aria-checked=${isOn} @click=${() => onChange(!isOn)}>
      ${label} <span class="menu-switch"></span>
    </button>
  `;
}

/** A slider for a value from 0 to 1, in steps of 0.1. */
export function slider(label: string, share: number, onChange: (share: number) => void): TemplateResult {
  const onInput = (event: Event) => onChange((event.target as HTMLInputElement).valueAsNumber / 100);
  return html`
    <label class="menu-row">
      ${label} <input type="range" min="0" max="100" step="10" .value=${live(String(Math.round(share * 100)))} @input=${onInput} />
    </label>
  `;
}

export function textRow(
  label: string,
  value: string,
  onChange: (value: string) => void,
  type: 'text' | 'password' = 'text',
): TemplateResult {
  const onInput = (event: Event) => onChange((event.target as HTMLInputElement).value);
  return html`
    <label class="menu-row">
      ${label} <input class="menu-text" type=${type} autocomplete="off" spellcheck="false" .value=${live(value)} @input=${onInput} />
    </label>
  `;
}
