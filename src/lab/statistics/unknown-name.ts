/** The messages for a name that an instrument does not know. */

import { quoted } from '../../app/parameters.ts';
import { SCENE_KNOB_NAMES } from '../../games/crypt/scenes/knobs.ts';
import { isNearly } from '../../games/crypt/scenes/waves/misspelling.ts';

/** Suggests the name that was probably meant. Otherwise lists all the names. */
export function adviceOn(typed: string, names: readonly string[]): string {
  const word = typed.toLowerCase();
  const meant =
    names.find((name) => name.toLowerCase() === word) ??
    names.find((name) => isNearly(name.toLowerCase(), word));
  return meant ? `Did you mean "${meant}"?` : `Allowed: ${names.join(', ')}.`;
}

export function noSuchKnob(typed: string): string {
  return `A scene has no knob ${quoted(typed)}. ${adviceOn(typed, SCENE_KNOB_NAMES)}`;
}
