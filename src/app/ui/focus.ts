/** Moving through whichever dialog or bar is in front, the same by keyboard and by gamepad. */

const FOCUSABLE = 'button:enabled, a[href], input:enabled, [tabindex="0"]';
/** The browser does not count a gamepad's presses as a keyboard's, and would show no focus ring. */
const AS_BY_KEYBOARD = { focusVisible: true } as FocusOptions;

/** The topmost dialog, or else a bar of controls that is marked as a menu. */
export function frontMenu(): Element | null {
  return (
    document.activeElement?.closest('dialog') ??
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.querySelector('[data-menu]')
  );
}

/** Wraps round at either end. From no control, it goes to the first choice if there is one. */
export function moveFocus(menu: Element, step: number): void {
  const stops = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const from = stops.indexOf(document.activeElement as HTMLElement);
  const first = menu.querySelector<HTMLElement>('[data-choice]') ?? stops.at(0);
  (from < 0 ? first : stops.at((from + step) % stops.length))?.focus(AS_BY_KEYBOARD);
}

/** Sideways turns a slider. Anything else moves to the nearest control that way, or failing that to the next in order. */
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
