/** Which key presses are the game's to take, and what to call a key. */

import type { Bindings } from './settings.ts';

/** Those that the browser, the system or the menus need. */
const RESERVED_CODES = /^(Control|Alt|Meta|OS|F\d|Tab$|Enter$|NumpadEnter$|Unidentified$|$)/;
const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** What is printed on the key at each position, as far as it is known. */
const legends = new Map<string, string>();

/** A browser shortcut, or a press that an input method is turning into text. */
export function isNotOurs(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
}

/** Text boxes, lists and sliders need letters and arrows for themselves. */
export function isForField({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.matches('input:not([type="checkbox"]), select, textarea, [tabindex="0"]')
  );
}

/** There every letter and digit is text, whatever it is bound to. */
export function isForTextBox({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && !target.readOnly && /^(text|password|url)$/.test(target.type);
}

export function canBeBound(event: KeyboardEvent): boolean {
  return !isNotOurs(event) && !RESERVED_CODES.test(event.code);
}

export function learnLegend({ code, key, shiftKey }: KeyboardEvent): void {
  if (key?.trim().length === 1 && !shiftKey && !code.startsWith('Numpad')) legends.set(code, key);
}

/** Only Chromium can say, and not in a frame; elsewhere legends are learnt as keys are pressed. */
export async function askForLegends(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  for (const [code, legend] of layout ?? []) if (!legends.has(code)) legends.set(code, legend);
}

export function legendOf(code: string): string {
  return (
    legends.get(code)?.toUpperCase() ??
    SYMBOLS[code] ??
    code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}

/** By position, since the digits of some layouts need Shift. NaN for any other key. */
export function digitAt(code: string): number {
  return Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
}

/** Such as WASD. */
export function legendOfMoving({ up, left, down, right }: Bindings): string {
  const names = [up, left, down, right].map(([code]) => legendOf(code));
  return names.join(names.some(({ length }) => length > 1) ? ', ' : '');
}
