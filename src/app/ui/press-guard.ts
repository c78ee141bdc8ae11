/**
 * Stops a press from choosing something in a dialog that the player has not had time to see.
 *
 * A dialog that interrupts play ignores every press at first. After that, it keeps ignoring a player who is
 * still tapping in the same place. A dialog that the player opened or uncovered ignores only a repeat of the
 * press that revealed it, such as the second half of a double click. Any other press works at once.
 *
 * Each `admit…` function returns whether a press counts. An ignored press may extend the guard.
 */

import { watchLostInput } from '../../engine/input/lost-input.ts';
import { DRIFT_PIXELS, isRepeat, type Press, pointerPress, REPEAT_MS } from './press.ts';

interface Guard {
  /** The press whose repeats are ignored until `untilMs`. If null, every press is ignored until then. */
  readonly against: Press | null;
  untilMs: number;
  /** The last presses made during play. Repeats of these presses are ignored until `rhythmUntilMs`. */
  readonly rhythm: readonly Press[];
  rhythmUntilMs: number;
  hasSeenPress: boolean;
}

/**
 * How long an interrupting dialog ignores every press. `pressing` applies to a player who was just clicking,
 * tapping or typing, and who is therefore likely to press again.
 */
const GUARD_MS = { interruption: 300, pressing: 700 };
const RECENT_PRESS_MS = 2000;
/** An ignored press extends the guard by this long, so that a whole burst of presses is ignored. */
const BURST_GAP_MS = 280;
/** A player who presses this often is still playing, and has not yet stopped to read. */
const RHYTHM_GAP_MS = 800;

const guards = new WeakMap<Element, Guard>();
let lastPress: Press = { atMs: 0, source: 'none' };
let lastPointerPress = lastPress;
/** The presses made outside any dialog within RECENT_PRESS_MS of the latest such press. */
let playPresses: Press[] = [];
/** When the player last fired, dashed or typed. Pointers that are still held down are in `firingPointers`. */
let lastPlayPressMs = Number.NEGATIVE_INFINITY;
const firingPointers = new Set<number>();
let isPlayKey = (_code: string) => false;

/** Starts recording presses. `playKeys` returns whether a key code is bound to moving, aiming or dashing. */
export function watchPresses(playKeys: (code: string) => boolean): void {
  isPlayKey = playKeys;
  addEventListener('pointerdown', onPointerDown, true);
  for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, onPointerUp, true);
  addEventListener('keydown', onKeyDown, true);
  // A phone's keyboard does not name its keys, and reports only the text that was typed.
  addEventListener('beforeinput', ({ target, timeStamp }) => isInPlay(target) && noteFiring(timeStamp), true);
  watchLostInput(() => firingPointers.clear());
}

function onPointerDown(event: PointerEvent): void {
  const { clientX: x, clientY: y, pointerType, pointerId } = event;
  const target = event.target as Element;
  lastPress = pointerPress(event, pointerType === 'mouse');
  lastPointerPress = lastPress;
  if (!isInPlay(target)) return;
  notePlayPress({ ...lastPress, spot: { x, y, radius: DRIFT_PIXELS.touch } });
  // A thumb may land anywhere on the same stick or button next time, so record the whole control.
  const control = target.closest?.('.joystick, .dash-button')?.getBoundingClientRect();
  if (control) {
    const half = control.width / 2;
    notePlayPress({ ...lastPress, spot: { x: control.x + half, y: control.y + half, radius: half } });
  }
  // A thumb that holds the movement stick is not firing, and the other thumb is free to take a card.
  if (pointerType === 'mouse' || target.closest?.('.aim-stick, .dash-button')) firingPointers.add(pointerId);
}

function onPointerUp({ pointerId, timeStamp }: PointerEvent): void {
  if (firingPointers.delete(pointerId)) noteFiring(timeStamp);
}

function onKeyDown({ timeStamp, key, code, repeat, target }: KeyboardEvent): void {
  if (!repeat) lastPress = { atMs: timeStamp, source: key };
  if (key.length !== 1 || isPlayKey(code) || !isInPlay(target)) return;
  noteFiring(timeStamp);
  if (!repeat) notePlayPress(lastPress);
}

function isInPlay(target: EventTarget | null): boolean {
  return !(target as Element).closest?.('dialog, button');
}

function noteFiring(atMs: number): void {
  lastPlayPressMs = atMs;
}

function notePlayPress(press: Press): void {
  playPresses = [...recentPlayPresses(press.atMs), press];
}

function recentPlayPresses(nowMs: number): Press[] {
  return playPresses.filter(({ atMs }) => nowMs - atMs < RECENT_PRESS_MS);
}

export function startGuard(dialog: Element, interruptsPlay: boolean): void {
  const nowMs = performance.now();
  const isPressing = firingPointers.size > 0 || nowMs - lastPlayPressMs < RECENT_PRESS_MS;
  const interruptionMs = isPressing ? GUARD_MS.pressing : GUARD_MS.interruption;
  guards.set(dialog, {
    against: interruptsPlay ? null : lastPress,
    untilMs: nowMs + (interruptsPlay ? interruptionMs : REPEAT_MS),
    rhythm: interruptsPlay ? recentPlayPresses(nowMs) : [],
    rhythmUntilMs: nowMs + RHYTHM_GAP_MS,
    hasSeenPress: false,
  });
}

/**
 * Returns whether the focus may move. A player who moves the focus has seen the dialog, so this also ends a
 * guard against repeating one press.
 */
export function admitNavigation(dialog: Element, atMs: number): boolean {
  const guard = guards.get(dialog);
  if (guard?.against) guards.delete(dialog);
  return !guard || guard.against !== null || atMs >= guard.untilMs;
}

export function admitKey(dialog: Element, { code, key, repeat, timeStamp }: KeyboardEvent): boolean {
  // A key that moves, aims or dashes never chooses in a game's dialog. In the app's menus Space must work.
  if (repeat || (isPlayKey(code) && !dialog.hasAttribute('data-app-menu'))) return false;
  return admit(dialog, { atMs: timeStamp, source: key });
}

/** Judges a click by the time at which its press began, however long the press was held. */
export function admitClick(dialog: Element, { detail: clickCount, timeStamp }: MouseEvent): boolean {
  if (clickCount === 0) return admit(dialog, { atMs: timeStamp, source: 'script' });
  const guard = guards.get(dialog);
  // The system's own double-click time may be longer than the guard.
  if (clickCount > 1 && guard && !guard.hasSeenPress) guard.untilMs = Math.max(guard.untilMs, timeStamp + 1);
  return admit(dialog, lastPointerPress);
}

export function clickByGamepad(element: HTMLElement): void {
  lastPress = { atMs: performance.now(), source: 'gamepad' };
  const dialog = element.closest('dialog');
  if (!dialog || admit(dialog, lastPress)) element.click();
}

function admit(dialog: Element, press: Press): boolean {
  const guard = guards.get(dialog);
  if (!guard) return true;
  guard.hasSeenPress = true;
  if (press.atMs < guard.rhythmUntilMs && guard.rhythm.some((played) => isRepeat(played, press))) {
    guard.rhythmUntilMs = Math.max(guard.rhythmUntilMs, press.atMs + RHYTHM_GAP_MS);
    return false;
  }
  if (press.atMs >= guard.untilMs || (guard.against && !isRepeat(guard.against, press))) return true;
  guard.untilMs = Math.max(guard.untilMs, press.atMs + BURST_GAP_MS);
  return false;
}
