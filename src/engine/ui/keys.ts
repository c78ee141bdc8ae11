/** Key presses that are not the game's to take. */

export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Text boxes, lists and sliders need letters and arrows for themselves. */
export function isForField({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.matches('input:not([type="checkbox"]), select, textarea, [tabindex="0"]')
  );
}
