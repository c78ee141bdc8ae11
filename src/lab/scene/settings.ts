/** Defines every knob of the lab, and how the knobs are written in a URL. */

import {
  decimal,
  either,
  listOf,
  ON_OR_OFF,
  oneOf,
  readQuery,
  textOf,
  type Values,
} from '../../app/parameters.ts';
import {
  DEFAULT_SCENE,
  differingKnobs,
  SCENE_KNOBS,
  STARTING_KNOBS,
  type WrittenScene,
  writtenScene,
} from '../../games/crypt/scenes/knobs.ts';
import { CRYPT_GRAPHICS } from '../../games/crypt/view/layers.ts';

export const PASSES = Object.keys(CRYPT_GRAPHICS.layers);
export const PIXEL_RATIO = decimal(0.25, 4);

/** These knobs change how a scene is shown or measured, and never what happens in the scene. */
export const VIEW_KNOBS = {
  zoom: decimal(0.005, 4),
  timeScale: decimal(0.05, 8),
  paused: ON_OR_OFF,
  pixelRatio: either(oneOf(['auto']), PIXEL_RATIO),
  hide: listOf(oneOf(PASSES)),
  cull: ON_OR_OFF,
  overdraw: ON_OR_OFF,
  cells: ON_OR_OFF,
  marks: ON_OR_OFF,
  budget: decimal(1, 1000),
};

export const KNOBS = { ...SCENE_KNOBS, ...VIEW_KNOBS };

export interface Settings extends Values<typeof KNOBS> {
  seed: string;
}

export type KnobName = keyof typeof KNOBS;

export const DEFAULT_KNOBS: Readonly<Values<typeof KNOBS>> = {
  ...DEFAULT_SCENE,
  zoom: 1,
  timeScale: 1,
  paused: false,
  pixelRatio: 'auto',
  hide: [],
  cull: true,
  overdraw: false,
  cells: false,
  marks: true,
  budget: 16.7,
};

export const KNOB_NAMES = Object.keys(KNOBS) as KnobName[];

/** A setting as the text of its URL parameter. */
export function settingText(name: keyof Settings, value: Settings[keyof Settings]): string {
  return name === 'seed' ? String(value) : textOf<typeof value>(KNOBS[name], value);
}

/** Whether two settings both have a knob, with different values. */
export function differs(name: keyof Settings, a: Partial<Settings>, b: Partial<Settings>): boolean {
  const [first, second] = [a[name], b[name]];
  if (first === undefined || second === undefined) return false;
  return settingText(name, first) !== settingText(name, second);
}

/** The settings as a report holds them. */
export function writtenSettings(settings: Settings): Omit<Settings, keyof WrittenScene> & WrittenScene {
  return { ...settings, ...writtenScene(settings) };
}

/** The knobs that a query names. Throws a ParameterError for a bad value. */
export function knobsIn(query: URLSearchParams): Partial<Settings> {
  return readQuery(KNOBS, query);
}

/** Writes the seed, the screen, the number of enemies, and every other knob that is not at its default. */
export function writeQuery(query: URLSearchParams, settings: Settings): void {
  query.set('seed', settings.seed);
  for (const name of KNOB_NAMES) {
    // A query with no knob at all means the opening preset.
    if (name === 'enemies' || name === 'screen' || differs(name, settings, DEFAULT_KNOBS))
      query.set(name, settingText(name, settings[name]));
    else query.delete(name);
  }
}

export function needsNewWorld(before: Settings, after: Settings): boolean {
  const names = ['seed', ...Object.keys(STARTING_KNOBS)] as (keyof Settings)[];
  return names.some((name) => differs(name, before, after));
}

/** A timedemo ignores these knobs. It draws one tick in each frame, as fast as it can. */
export const UNMEASURED_KNOBS: readonly KnobName[] = ['timeScale', 'paused', 'marks', 'budget'];

/** Whether two settings play the same run, however differently they draw it. */
export function isSameScene(a: Settings, b: Settings): boolean {
  return a.seed === b.seed && differingKnobs(a, b).length === 0;
}
