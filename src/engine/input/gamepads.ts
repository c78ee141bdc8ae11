/** Reads all the connected gamepads as if they were one. */

import { type Point, sumOf } from '../math/vector.ts';

/** Each button's index in the standard gamepad mapping. */
const BUTTONS = {
  a: 0,
  b: 1,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
export type PadButton = keyof typeof BUTTONS;

export interface PadState {
  /** The left stick and the d-pad. */
  readonly move: Point;
  /** The right stick. */
  readonly aim: Point;
  readonly down: readonly PadButton[];
}

export const PAD_AT_REST: PadState = { move: { x: 0, y: 0 }, aim: { x: 0, y: 0 }, down: [] };

/** The dead zone is wide enough to ignore the drift of a worn stick. */
const DEAD_ZONE = 0.2;
const BUTTON_NAMES = Object.keys(BUTTONS) as PadButton[];
const UNMAPPED_BUTTONS: readonly PadButton[] = ['a', 'b', 'start'];

const padsSeenCentred = new Set<string>();

/** Gamepads send no events, so they must be polled. */
export function pollGamepads(): PadState {
  const pads = connectedPads();
  if (pads.length === 0) return PAD_AT_REST;
  const down = BUTTON_NAMES.filter((name) => pads.some((pad) => isDown(pad, name)));
  const axis = (negative: PadButton, positive: PadButton) =>
    Number(down.includes(positive)) - Number(down.includes(negative));
  const dPad = { x: axis('left', 'right'), y: axis('up', 'down') };
  return {
    move: sumOf([dPad, ...pads.map(leftStickOf)]),
    aim: sumOf(pads.filter(isMapped).map(({ axes }) => deflectionOf(axes[2], axes[3]))),
    down,
  };
}

export function newlyPressed(before: PadState, now: PadState): PadButton[] {
  return now.down.filter((button) => !before.down.includes(button));
}

/**
 * Whether the browser knows the pad's layout. On an unmapped pad, only the first two axes and
 * UNMAPPED_BUTTONS are read, because any other input may be a trigger, a pedal or a switch.
 */
function isMapped({ mapping }: Gamepad): boolean {
  return mapping !== '';
}

function isDown(pad: Gamepad, button: PadButton): boolean {
  return (
    pad.buttons[BUTTONS[button]]?.pressed === true && (isMapped(pad) || UNMAPPED_BUTTONS.includes(button))
  );
}

/** An unmapped pad's first two axes count as a stick only after they have been seen resting at the centre. */
function leftStickOf(pad: Gamepad): Point {
  const stick = deflectionOf(pad.axes[0], pad.axes[1]);
  const name = `${pad.index} ${pad.id}`;
  if (stick.x === 0 && stick.y === 0) padsSeenCentred.add(name);
  return isMapped(pad) || padsSeenCentred.has(name) ? stick : PAD_AT_REST.move;
}

/** Applies the dead zone, and rescales the rest so that deflection starts from zero at the zone's edge. */
function deflectionOf(x: number, y: number): Point {
  const push = Math.hypot(x || 0, y || 0);
  const scale = push > DEAD_ZONE ? Math.min(1, (push - DEAD_ZONE) / (1 - DEAD_ZONE)) / push : 0;
  return { x: x * scale || 0, y: y * scale || 0 };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // The call throws in an iframe that is denied gamepads, and may be missing over plain HTTP.
    return [];
  }
}
