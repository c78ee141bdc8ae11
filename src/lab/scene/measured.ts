/** Turns the lab's settings into the queries of a timedemo that draws what the lab shows. */

import { sizeText } from '../../app/unit-parameters.ts';
import { clamp } from '../../engine/math/clamp.ts';
import { ASSUMED_SCREEN } from '../../games/crypt/rules/world.ts';
import {
  differs,
  KNOB_NAMES,
  PIXEL_RATIO,
  type Settings,
  settingText,
  UNMEASURED_KNOBS,
  writeQuery,
} from './settings.ts';

/** The maps are aids to looking at a scene, and are no part of what the scene costs. */
const IGNORED_KNOBS = [...UNMEASURED_KNOBS, 'overdraw', 'cells'];

/** The query that makes a timedemo draw what these settings draw on a display with this pixel ratio. */
export function measuredQuery(settings: Settings, displayRatio: number): string {
  const query = new URLSearchParams();
  writeQuery(query, withPixelRatio(settings, displayRatio));
  for (const name of IGNORED_KNOBS) query.delete(name);
  // A timedemo has no window, and assumes this screen by itself.
  if (['auto', sizeText(ASSUMED_SCREEN)].includes(query.get('screen') ?? '')) query.delete('screen');
  return String(query);
}

/** The query that turns `before` into `after`. It is empty if a timedemo would see no difference. */
export function changesBetween(before: Settings, after: Settings, displayRatio: number): string {
  const [a, b] = [before, after].map((settings) => withPixelRatio(settings, displayRatio));
  const names = ['seed' as const, ...KNOB_NAMES.filter((name) => !IGNORED_KNOBS.includes(name))];
  const changed = names.filter((name) => differs(name, a, b));
  return String(new URLSearchParams(changed.map((name) => [name, settingText(name, b[name])])));
}

/** A timedemo takes `auto` to mean 1, so any other ratio must be written out. */
function withPixelRatio(settings: Settings, displayRatio: number): Settings {
  if (settings.pixelRatio !== 'auto' || displayRatio === 1) return settings;
  return { ...settings, pixelRatio: clamp(displayRatio, PIXEL_RATIO.min, PIXEL_RATIO.max) };
}
