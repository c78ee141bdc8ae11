/**
 * Keeps a press from choosing in a dialog that the player has not had time to see.
 *
 * A dialog that interrupts play ignores every press at first. One that the player opened or uncovered ignores only a
 * repeat of the press that did so, such as the second half of a double click, so any other press works at once.
 */

export interface Press {
  readonly atMs: number;
  /** A key's name, `pointer`, `gamepad`, or `script` for a click that came from no device, such as a screen reader's. */
  readonly source: string;
  /** For a pointer: where it was, and how far a double click may drift. */
  readonly spot?: { readonly x: number; readonly y: number; readonly radius: number };
}

interface Guard {
  /** Null guards against every press. */
  readonly against: Press | null;
  untilMs: number;
  hasSeenPress: boolean;
}

const GUARD_MS = { interruption: 300, repeat: 400 };
/** An ignored press extends the guard by this, so that a burst of presses is ignored to its end. */
const BURST_GAP_MS = 280;
const DRIFT_PIXELS = { mouse: 8, touch: 32 };

const guards = new WeakMap<Element, Guard>();
let lastPress: Press = { atMs: 0, source: 'none' };
let lastPointerPress = lastPress;
let isPlayKey = (_code: string) => false;

/** `playKeys` says which keys move, aim or dash, by their code. */
export function watchPresses(playKeys: (code: string) => boolean): void {
  isPlayKey = playKeys;
  const onPointerDown = ({ timeStamp, clientX: x, clientY: y, pointerType }: PointerEvent) => {
    const radius = pointerType === 'mouse' ? DRIFT_PIXELS.mouse : DRIFT_PIXELS.touch;
    lastPress = { atMs: timeStamp, source: 'pointer', spot: { x, y, radius } };
    lastPointerPress = lastPress;
  };
  const onKeyDown = ({ timeStamp, key, repeat }: KeyboardEvent) => {
    if (!repeat) lastPress = { atMs: timeStamp, source: key };
  };
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('keydown', onKeyDown, true);
}

/** For a dialog that has just come into view. */
export function startGuard(dialog: Element, interruptsPlay: boolean): void {
  const untilMs = performance.now() + (interruptsPlay ? GUARD_MS.interruption : GUARD_MS.repeat);
  guards.set(dialog, { against: interruptsPlay ? null : lastPress, untilMs, hasSeenPress: false });
}

/** Says whether the focus may move. A player who moves it has seen the dialog, and may repeat their press. */
export function allowsNavigation(dialog: Element, atMs: number): boolean {
  const guard = guards.get(dialog);
  if (guard?.against) guards.delete(dialog);
  return !guard || guard.against !== null || atMs >= guard.untilMs;
}

export function allowsKey(dialog: Element, { code, key, repeat, timeStamp }: KeyboardEvent): boolean {
  // In the app's menus Space must still press a button.
  if (repeat || (isPlayKey(code) && !dialog.hasAttribute('data-app-menu'))) return false;
  return allows(dialog, { atMs: timeStamp, source: key });
}

/** A click is judged by when its press began, however long that was held. */
export function allowsClick(dialog: Element, { detail: clickCount, timeStamp }: MouseEvent): boolean {
  if (clickCount === 0) return allows(dialog, { atMs: timeStamp, source: 'script' });
  const guard = guards.get(dialog);
  // The system's own double-click time may be longer than the guard.
  if (clickCount > 1 && guard && !guard.hasSeenPress) guard.untilMs = Math.max(guard.untilMs, timeStamp + 1);
  return allows(dialog, lastPointerPress);
}

export function clickByGamepad(element: HTMLElement): void {
  lastPress = { atMs: performance.now(), source: 'gamepad' };
  const dialog = element.closest('dialog');
  if (!dialog || allows(dialog, lastPress)) element.click();
}

function allows(dialog: Element, press: Press): boolean {
  const guard = guards.get(dialog);
  if (!guard) return true;
  guard.hasSeenPress = true;
  if (press.atMs >= guard.untilMs || (guard.against && !isRepeat(guard.against, press))) return true;
  guard.untilMs = Math.max(guard.untilMs, press.atMs + BURST_GAP_MS);
  return false;
}

function isRepeat(first: Press, { source, spot }: Press): boolean {
  if (!first.spot || !spot) return source === first.source;
  return Math.hypot(spot.x - first.spot.x, spot.y - first.spot.y) <= spot.radius;
}
