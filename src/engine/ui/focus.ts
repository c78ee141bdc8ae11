/** Moving through whichever dialog or bar is in front, the same by keyboard and by gamepad. */

const FOCUSABLE = 'button:enabled, a[href], input:enabled';

/** The topmost dialog, or else a bar of controls that is marked as steerable. */
export function frontMenu(): Element | null {
  return (
    document.activeElement?.closest('dialog') ??
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.querySelector('[data-steerable]')
  );
}

/** Wraps round at either end. */
export function moveFocus(menu: Element, step: number): void {
  const stops = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const from = stops.indexOf(document.activeElement as HTMLElement);
  // `focusVisible` is for the gamepad, whose presses the browser does not count as a keyboard's.
  stops.at(from < 0 ? 0 : (from + step) % stops.length)?.focus({ focusVisible: true } as FocusOptions);
}

/** Sideways turns a slider; anything else moves the focus. */
export function steer(menu: Element, x: number, y: number): void {
  const focused = document.activeElement;
  if (x === 0 || !(focused instanceof HTMLInputElement) || focused.type !== 'range') {
    moveFocus(menu, x + y);
    return;
  }
  focused.valueAsNumber += x * Number(focused.dataset.stride ?? focused.step);
  for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
}
