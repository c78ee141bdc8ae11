/**
 * Makes a double click or a double tap on a button count as one press. The first press may turn Run into
 * Stop, or move another control under the pointer, and the second press would land on something that the
 * player has not seen. press-guard.ts does the same job for a dialog that has just opened.
 */

import { isRepeat, pointerPress, REPEAT_MS } from './press.ts';

/** Marks a button that is meant to be pressed several times in a row. */
const REPEATABLE = '[data-repeats]';

/** The button that was pressed last, and the latest click in the series of quick clicks that began on it. */
let burst: { readonly button: Element; click: MouseEvent } | null = null;
let press = { isMouse: true, isQuickAndNear: false };

/** A click listener for an element that contains buttons. */
export const guardDoublePress = {
  capture: true,
  handleEvent(click: MouseEvent): void {
    const button = buttonOf(click);
    // A click from a key, a gamepad or a screen reader has a `detail` of 0, and no position on the screen.
    if (!button || click.detail === 0) return;
    burst = { button, click };
    // The second press can land anywhere in the page. Adding the same listener again does nothing.
    addEventListener('pointerdown', onPointerDown, true);
    addEventListener('touchstart', hideRepeatedStart, { capture: true, passive: true });
    addEventListener('mousedown', cancelRepeat, true);
    addEventListener('click', cancelRepeat, true);
  },
};

function onPointerDown(event: PointerEvent): void {
  const isMouse = event.pointerType === 'mouse';
  const last = burst?.click;
  const isQuickAndNear =
    last !== undefined &&
    event.timeStamp - last.timeStamp < REPEAT_MS &&
    isRepeat(pointerPress(last, isMouse), pointerPress(event, isMouse));
  press = { isMouse, isQuickAndNear };
  hideRepeatedStart(event);
}

/** Hides the start of a repeated press from sliders, charts and the game, which do not wait for a click. */
function hideRepeatedStart(event: Event): void {
  if (press.isQuickAndNear && !isWantedRepeat(event)) event.stopPropagation();
}

function cancelRepeat(event: MouseEvent): void {
  if (!burst || event.detail === 0) return;
  // For a mouse, use the system's click count, which follows the player's double-click setting. Not every
  // browser counts taps, so judge a tap by its time and position.
  if (!(press.isMouse ? event.detail > 1 : press.isQuickAndNear)) burst = null;
  else if (!isWantedRepeat(event)) {
    event.stopPropagation();
    event.preventDefault();
    burst.click = event;
  }
}

function isWantedRepeat(event: Event): boolean {
  // A player who has closed a dialog may fire at once, in the same place.
  const isBackInPlay =
    burst?.button.closest('dialog') && !(event.target as Element).closest?.('dialog, button');
  if (isBackInPlay) return true;
  const button = buttonOf(event);
  return button !== null && button === burst?.button && button.matches(REPEATABLE);
}

/** Uses `composedPath`, because an event's `target` does not reach into a shadow root. */
function buttonOf(event: Event): Element | null {
  const [target] = event.composedPath();
  return target instanceof Element ? target.closest('button') : null;
}
