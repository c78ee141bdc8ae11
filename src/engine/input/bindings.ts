/** The controls and their keys. Keys are named by position, so WASD is ZQSD on a French keyboard. */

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
  // Space is bound too, because pressing Shift five times turns on Sticky Keys.
  dash: ['ShiftLeft', 'Space'],
  pause: ['KeyP', 'Escape'],
};

/** Substitutes for default keys that are taken. There are enough that the list cannot run out. */
const SPARE_KEYS = [...'TFGHYUONMVCXZREQ'].map((letter) => `Key${letter}`);

/** A control with no stored keys gets its default keys, or spare keys where the defaults are taken. */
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

/** Binds a key to a slot. If the key is already in use, the two slots swap keys, so no slot is left empty. */
export function rebind(keys: Bindings, control: Control, slot: number, code: string): Bindings {
  const replaced = keys[control][slot];
  const swap = (held: string) => (held === code ? replaced : held === replaced ? code : held);
  return Object.fromEntries(CONTROLS.map((name) => [name, keys[name].map(swap)])) as Bindings;
}
