/** Names the settings of a grid by the knobs in which they differ. */

import { type SceneKnobs, textOf } from '../../../games/crypt/scenes/knobs.ts';
import { type Grid, settingsOf, variedKnobs } from './request.ts';
import { newSetting, type SettingRuns } from './run.ts';

export function labelledSettings(grid: Grid): SettingRuns[] {
  return settingsOf(grid).map((knobs) => newSetting(labelOf(knobs, grid), knobs));
}

/** Schedules are too long to be labels, so they are numbered. */
export function labelOf(knobs: SceneKnobs, grid: Grid): string {
  const { schedule: schedules = [], spawnInterval: intervals = [] } = grid;
  const others = variedKnobs(grid).map((name) =>
    name === 'without' ? withoutLabel(knobs) : `${name} ${textOf(knobs[name])}`,
  );
  if (others.length > 0 && schedules.length + intervals.length < 2) return others.join(', ');
  const fixedRate = knobs.spawnInterval === 'ramp' ? 'ramp' : `interval ${knobs.spawnInterval}`;
  const rate = knobs.schedule ? `schedule ${schedules.indexOf(knobs.schedule) + 1}` : fixedRate;
  return [rate, ...others].join(', ');
}

function withoutLabel({ without }: SceneKnobs): string {
  return without === 'none' ? 'all cards' : `one fewer ${without}`;
}
