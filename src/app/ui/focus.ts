/** Moves the focus within the frontmost dialog or bar, in the same way for the keyboard and a gamepad. */

const FOCUSABLE = 'button:enabled, a[href], input:enabled, [tabindex="0"]';
/** Forces the focus ring. The browser would show none, because it does not treat a gamepad as a keyboard. */
const AS_BY_KEYBOARD = { focusVisible: true } as FocusOptions;

/** The topmost dialog. If no dialog is open, the element that is marked with `data-menu`. */
export function frontMenu(): Element | null {
  return (
    document.activeElement?.closest('dialog') ??
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.querySelector('[data-menu]')
  );
}

/**
 * Moves the focus by `step` controls, wrapping at either end. If no control has the focus, the first
 * `data-choice` button gets it, or else the first control.
 */
export function moveFocus(menu: Element, step: number): void {
  const stops = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const from = stops.indexOf(document.activeElement as HTMLElement);
  const first = menu.querySelector<HTMLElement>('[data-choice]') ?? stops.at(0);
  (from < 0 ? first : stops.at((from + step) % stops.length))?.focus(AS_BY_KEYBOARD);
}

/**
 * Moves the focus to the nearest control in a direction, or to the next control in order if none lies that
 * way. On a slider, left and right change the value instead.
 */
export function moveFocusToward(menu: Element, x: number, y: number): void {
  const focused = document.activeElement;
  if (x !== 0 && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.valueAsNumber += x * Number(focused.dataset.keyStep ?? focused.step);
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
    return;
  }
  const neighbour =
    focused && menu.contains(focused)
      ? nearestToward(menu, focused.getBoundingClientRect(), x, y)
      : undefined;
  if (neighbour) neighbour.focus(AS_BY_KEYBOARD);
  else moveFocus(menu, x + y);
}

function nearestToward(menu: Element, from: DOMRect, x: number, y: number): HTMLElement | undefined {
  const gaps = [...menu.querySelectorAll<HTMLElement>(`:is(${FOCUSABLE}):not([readonly])`)].map((element) => {
    const to = element.getBoundingClientRect();
    const across = Math.max(to.left - from.right, from.left - to.right);
    const down = Math.max(to.top - from.bottom, from.top - to.bottom);
    const isThatWay =
      x !== 0 ? across >= 0 && down < 0 && x * (to.x - from.x) > 0 : down >= 0 && y * (to.y - from.y) > 0;
    return { element, gap: isThatWay ? Math.max(0, across) + Math.max(0, down) : Number.NaN };
  });
  return gaps.filter(({ gap }) => gap >= 0).sort((a, b) => a.gap - b.gap)[0]?.element;
}
