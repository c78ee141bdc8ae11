/** The controls that keys can be bound to. Keys go by position, so WASD is ZQSD on a French keyboard. */

export const CONTROLS = [
  'up',
  'left',
  'down',
  'right',
  'aimUp',
  'aimLeft',
  'aimDown',
  'aimRight',
  'dash',
  'pause',
] as const;
export type Control = (typeof CONTROLS)[number];

/** Two keys for each control, as `KeyboardEvent.code`. */
export type Bindings = Record<Control, [string, string]>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  aimUp: ['KeyI', 'Numpad8'],
  aimLeft: ['KeyJ', 'Numpad4'],
  aimDown: ['KeyK', 'Numpad5'],
  aimRight: ['KeyL', 'Numpad6'],
  // Space too, since pressing Shift five times turns on Sticky Keys.
  dash: ['ShiftLeft', 'Space'],
  pause: ['KeyP', 'Escape'],
};

/** More than the other controls can hold between them. */
const SPARE_KEYS = [...'TFGHYUONMVCXZREQ'].map((letter) => `Key${letter}`);

/** Gives each control that has no keys its usual ones, or spare ones where those are taken. */
export function completeBindings(stored: Partial<Bindings>): Bindings {
  const taken = new Set(Object.values(stored).flat());
  const take = (usual: string) => {
    const code = [usual, ...SPARE_KEYS].find((candidate) => !taken.has(candidate)) ?? usual;
    taken.add(code);
    return code;
  };
  return Object.fromEntries(
    CONTROLS.map((name) => [name, stored[name] ?? DEFAULT_BINDINGS[name].map(take)]),
  ) as Bindings;
}

export function controlBoundTo(keys: Bindings, code: string): Control | undefined {
  return CONTROLS.find((name) => keys[name].includes(code));
}

/** A key that is already in use swaps places with the one it replaces, so no control is left without one. */
export function rebind(keys: Bindings, control: Control, slot: number, code: string): Bindings {
  const replaced = keys[control][slot];
  const swap = (held: string) => (held === code ? replaced : held === replaced ? code : held);
  return Object.fromEntries(CONTROLS.map((name) => [name, keys[name].map(swap)])) as Bindings;
}
