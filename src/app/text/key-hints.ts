/** Groups of keys, as a hint names them. */

import type { Bindings } from '../../engine/input/bindings.ts';
import { keyLabel } from '../../engine/input/key-labels.ts';

/** Such as WASD. */
export function moveKeysLabel({
  up,
  left,
  down,
  right,
}: Pick<Bindings, 'up' | 'left' | 'down' | 'right'>): string {
  const names = [up, left, down, right].map(([code]) => keyLabel(code));
  return names.join(names.some(({ length }) => length > 1) ? ', ' : '');
}

/** Either Shift key does what the left one is bound to. */
export function dashKeysLabel({ dash }: Bindings): string {
  return dash.map((code) => (code === 'ShiftLeft' ? 'Shift' : keyLabel(code))).join(' or ');
}

/** Such as IJKL. */
export function aimKeysLabel({ aimUp, aimLeft, aimDown, aimRight }: Bindings): string {
  return moveKeysLabel({ up: aimUp, left: aimLeft, down: aimDown, right: aimRight });
}
