/** The message for a name that is not a knob of a scene. */

import { quoted } from '../../../app/parameters.ts';
import { SCENE_KNOB_NAMES } from '../../../games/crypt/scenes/knobs.ts';
import { isNearly } from '../../../games/crypt/scenes/waves/misspelling.ts';

export function noSuchKnob(typed: string): string {
  const word = typed.toLowerCase();
  const meant =
    SCENE_KNOB_NAMES.find((name) => name.toLowerCase() === word) ??
    SCENE_KNOB_NAMES.find((name) => isNearly(name.toLowerCase(), word));
  const advice = meant ? `Did you mean "${meant}"?` : `Allowed: ${SCENE_KNOB_NAMES.join(', ')}.`;
  return `A scene has no knob ${quoted(typed)}. ${advice}`;
}
