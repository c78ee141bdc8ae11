/** What a player can set, for every game. */

import * as v from 'valibot';
import type { Format } from '../sim/format.ts';
import { LANGUAGES } from './language.ts';

const CONTROLS = ['up', 'left', 'down', 'right', 'dash', 'pause'] as const;
export type Control = (typeof CONTROLS)[number];

const share = (min: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(1));
/** Two keys, by their position: `KeyboardEvent.code`. */
const KEY_PAIR = v.strictTuple([
  v.string(),
  v.string(),
]); /** Space too, since Shift five times over turns on Sticky Keys. */
const DASH_KEYS: [string, string] = ['ShiftLeft', 'Space'];

const SCHEMA = v.object({
  language: v.picklist(LANGUAGES),
  shake: v.boolean(),
  particles: share(0),
  renderScale: share(0.25),
  showFps: v.boolean(),
  effectsVolume: share(0),
  ambienceVolume: share(0),
  muted: v.boolean(),
  keys: v.object({
    up: KEY_PAIR,
    left: KEY_PAIR,
    down: KEY_PAIR,
    right: KEY_PAIR,
    dash: v.optional(KEY_PAIR, DASH_KEYS),
    pause: KEY_PAIR,
  }),
});

export type Settings = v.InferOutput<typeof SCHEMA>;
export type Bindings = Settings['keys'];

export const SETTINGS_FORMAT: Format<Settings> = {
  name: 'crypt-shuffle-settings',
  version: 1,
  schema: SCHEMA,
};

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  language: 'pl',
  shake: true,
  particles: 1,
  renderScale: 1,
  showFps: false,
  effectsVolume: 0.7,
  ambienceVolume: 0.5,
  muted: false,
  keys: {
    up: ['KeyW', 'ArrowUp'],
    left: ['KeyA', 'ArrowLeft'],
    down: ['KeyS', 'ArrowDown'],
    right: ['KeyD', 'ArrowRight'],
    dash: DASH_KEYS,
    pause: ['KeyP', 'Escape'],
  },
};

export function holderOf(keys: Bindings, code: string): Control | undefined {
  return CONTROLS.find((name) => keys[name].includes(code));
}

/** A key that is already in use swaps places with the one it replaces, so no control is left without one. */
export function rebind(keys: Bindings, control: Control, slot: number, code: string): Bindings {
  const replaced = keys[control][slot];
  const swap = (held: string) => (held === code ? replaced : held === replaced ? code : held);
  return Object.fromEntries(CONTROLS.map((name) => [name, keys[name].map(swap)])) as Bindings;
}

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}
