/** Which key presses a game may take, and which belong to the browser or to a field. */

/** Those that the browser, the system or the menus need. */
const RESERVED_CODES = /^(Control|Alt|Meta|OS|F\d|Tab$|Enter$|NumpadEnter$|Unidentified$|$)/;
/** A browser shortcut, or a press that an input method is turning into text. */
export function isShortcutOrComposing(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
}

/** Text boxes and lists need every key for themselves. A slider or a scrolling box needs only those that move it. */
export function isForField({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type="range"], [tabindex="0"]')) return /^(Arrow|Page|Home|End|Space)/.test(code);
  return target.matches('input:not([type="checkbox"]), select, textarea');
}

/** There every letter and digit is text, whatever it is bound to. */
export function isForTextBox({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && !target.readOnly && /^(text|password|url)$/.test(target.type);
}

export function canBeBound(event: KeyboardEvent): boolean {
  return !isShortcutOrComposing(event) && !RESERVED_CODES.test(event.code);
}

/** By position, since the digits of some layouts need Shift. NaN for any other key. */
export function digitAt(code: string): number {
  return Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
}
