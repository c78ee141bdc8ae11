/** The player's settings, which all the games share. */

import * as v from 'valibot';
import { DEFAULT_BINDINGS } from '../engine/input/bindings.ts';
import type { EffectSettings } from '../engine/render/effects.ts';
import type { OptionsDefinition } from './storage/stored-options.ts';
import { LANGUAGES } from './text/language.ts';

const share = (min: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(1));
/** Two keys, each named by its position as in `KeyboardEvent.code`. */
const KEY_PAIR = v.strictTuple([v.string(), v.string()]);
const SCHEMA = v.object({
  language: v.picklist(LANGUAGES),
  shake: v.boolean(),
  particles: share(0),
  renderScale: share(0.25),
  /** Distinguishes a chosen scale of 100% from the automatic scale, since both are stored as 1. */
  isScaleChosen: v.optional(v.boolean()),
  showFps: v.boolean(),
  showProfiler: v.optional(v.boolean()),
  effectsVolume: share(0),
  ambienceVolume: share(0),
  muted: v.boolean(),
  keys: v.object({
    up: KEY_PAIR,
    left: KEY_PAIR,
    down: KEY_PAIR,
    right: KEY_PAIR,
    aimUp: v.optional(KEY_PAIR),
    aimLeft: v.optional(KEY_PAIR),
    aimDown: v.optional(KEY_PAIR),
    aimRight: v.optional(KEY_PAIR),
    dash: v.optional(KEY_PAIR, DEFAULT_BINDINGS.dash),
    pause: KEY_PAIR,
  }),
});

export type Settings = v.InferOutput<typeof SCHEMA>;

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  language: 'pl',
  shake: true,
  particles: 1,
  renderScale: 1,
  showFps: false,
  effectsVolume: 0.7,
  ambienceVolume: 0.5,
  muted: false,
  keys: DEFAULT_BINDINGS,
};

export const SETTINGS: OptionsDefinition<Settings> = {
  key: 'settings',
  format: { name: 'crypt-shuffle-settings', version: 1, schema: SCHEMA },
  defaults: DEFAULT_SETTINGS,
};

export function renderScaleOf({ renderScale, isScaleChosen }: Settings): number | 'auto' {
  return renderScale === 1 && !isScaleChosen ? 'auto' : renderScale;
}

export function effectSettingsOf({ shake, particles }: Settings): EffectSettings {
  const isReduced = prefersReducedMotion();
  return { shakes: shake && !isReduced, flashes: !isReduced, particleShare: particles };
}

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}
