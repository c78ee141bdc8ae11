/** Names groups of keys for on-screen hints. */

import type { Bindings } from '../../engine/input/bindings.ts';
import { keyLabel } from '../../engine/input/key-labels.ts';

/** Names the four movement keys, for example "WASD". */
export function moveKeysLabel({
  up,
  left,
  down,
  right,
}: Pick<Bindings, 'up' | 'left' | 'down' | 'right'>): string {
  const names = [up, left, down, right].map(([code]) => keyLabel(code));
  return names.join(names.some(({ length }) => length > 1) ? ', ' : '');
}

/** Names the dash keys. The left Shift is called just "Shift", because the right Shift does the same. */
export function dashKeysLabel({ dash }: Bindings): string {
  return dash.map((code) => (code === 'ShiftLeft' ? 'Shift' : keyLabel(code))).join(' or ');
}

export function aimKeysLabel({ aimUp, aimLeft, aimDown, aimRight }: Bindings): string {
  return moveKeysLabel({ up: aimUp, left: aimLeft, down: aimDown, right: aimRight });
}
