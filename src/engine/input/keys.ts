/** Decides which key presses a game may take, and which belong to the browser or to a form field. */

/** The keys that cannot be bound, because the browser, the system or the menus need them. */
const RESERVED_CODES = /^(Control|Alt|Meta|OS|F\d|Tab$|Enter$|NumpadEnter$|Unidentified$|$)/;
/** A browser shortcut, or a press that an input method is turning into text. */
export function isShortcutOrComposing(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
}

/**
 * Whether the focused field needs this key. Text boxes and lists need every key. A slider or a scrolling box
 * needs only the keys that move it.
 */
export function isForField({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type="range"], [tabindex="0"]')) return /^(Arrow|Page|Home|End|Space)/.test(code);
  return target.matches('input:not([type="checkbox"]), select, textarea');
}

/** In a text box, every letter and digit is text, whatever control it is bound to. */
export function isForTextBox({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && !target.readOnly && /^(text|password|url)$/.test(target.type);
}

export function canBeBound(event: KeyboardEvent): boolean {
  return !isShortcutOrComposing(event) && !RESERVED_CODES.test(event.code);
}

/** The digit on a key, or NaN. It goes by the key's position, because some layouts need Shift for digits. */
export function digitAt(code: string): number {
  return Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
}
