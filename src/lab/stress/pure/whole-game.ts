/** The scene in which a change of numbers is tried, if the flags give no scene. */

import type { SceneKnobName } from '../../../games/crypt/scenes/knobs.ts';
import { SPAWN_KNOBS } from '../../../games/crypt/scenes/spawn-knobs.ts';
import type { Grid } from './request.ts';

/** With none of these knobs, the expert would play the standard game, and would outlive any usual limit. */
const DANGER_KNOBS: readonly SceneKnobName[] = [...SPAWN_KNOBS, 'minute', 'enemies', 'skill', 'pilot'];

export const WHOLE_GAME = {
  grid: { skill: ['regular'] },
  minutes: 20,
  note: 'No scene was given, so the regular bot played the standard game. A stronger bot may get another answer, so check with --skill master in a harder scene.',
} as const;

export function givesScene(grid: Grid): boolean {
  return DANGER_KNOBS.some((name) => grid[name]);
}
