/** The lab's labelled fields. Each is a row with its name on the left, and its control and unit on the right. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { problemLine } from '../view/status-lines.ts';
import './fields.css';

export interface Caption {
  readonly label: string;
  readonly unit?: string;
  /** A tooltip. */
  readonly about?: string;
}

export interface TextBox {
  readonly value: string;
  readonly placeholder?: string | number;
  /** Why the text is refused. */
  readonly problem?: string;
  /** Marks a value that differs from the standard game's. */
  readonly isChanged?: boolean;
  /** `onInput` hears every key. `onChange` hears only the finished text. */
  onInput?(text: string): void;
  onChange?(text: string): void;
}

export function textBox(
  name: string,
  { value, placeholder = '', problem, isChanged, onInput, onChange }: TextBox,
): TemplateResult {
  return html`<input type="text" spellcheck="false" autocapitalize="off" autocomplete="off" aria-label=${name} aria-invalid=${problem !== undefined}
    ?data-changed=${isChanged} .value=${value} placeholder=${placeholder}
    @input=${(event: Event) => onInput?.(typedIn(event))} @change=${(event: Event) => onChange?.(typedIn(event).trim())} />`;
}

export function textField(caption: Caption, box: TextBox): TemplateResult {
  return html`${row(caption, textBox(caption.label, box))}${problemLine(box.problem)}`;
}

/** For a long text, which gets the whole width under its label. */
export function wideField(caption: Caption, box: TextBox): TemplateResult {
  return html`<div class="lab-wide">${textField(caption, box)}</div>`;
}

/** `labels` has the text to show for each value. */
export function selectBox<Value extends string>(
  name: string,
  labels: readonly (readonly [Value, string])[],
  current: string,
  onPick: (value: Value) => void,
): TemplateResult {
  // This listens to `input`, which comes first. A refresh before `change` would put the old choice back.
  return html`
    <select aria-label=${name} @input=${(event: Event) => onPick(typedIn(event) as Value)}>
      ${labels.map(([value, label]) => html`<option value=${value} .selected=${live(value === current)}>${label}</option>`)}
    </select>
  `;
}

export function selectField(
  caption: Caption,
  values: readonly string[],
  current: string,
  onPick: (value: string) => void,
): TemplateResult {
  const labels = [...new Set([...values, current])].map((value) => [value, value] as const);
  return row(caption, selectBox(caption.label, labels, current, onPick));
}

export function switchField(
  { label, about }: Caption,
  isOn: boolean,
  onToggle: (isOn: boolean) => void,
): TemplateResult {
  const onChange = ({ target }: Event) => onToggle((target as HTMLInputElement).checked);
  return html`<label class="lab-switch" title=${about ?? nothing}><input type="checkbox" .checked=${live(isOn)} @change=${onChange} />${label}</label>`;
}

export function typedIn({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

function row({ label, unit, about }: Caption, control: TemplateResult): TemplateResult {
  return html`<label class="lab-field" title=${about ?? nothing}><span>${label}${unit ? html` <small>(${unit})</small>` : nothing}</span>${control}</label>`;
}
