/** Names the settings of a grid by the knobs in which they differ. */

import { knobText, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import { type Grid, rateCount, settingsOf, variedKnobs } from './request.ts';
import { newSetting, type SettingRuns } from './run.ts';

export function labelledSettings(grid: Grid): SettingRuns[] {
  return settingsOf(grid).map((knobs) => newSetting(labelOf(knobs, grid), knobs));
}

export function labelOf(knobs: Scene, grid: Grid): string {
  const others = variedKnobs(grid).map((name) =>
    name === 'without' ? withoutLabel(knobs) : `${name} ${knobText(name, knobs[name])}`,
  );
  return (others.length > 0 && rateCount(grid) < 2 ? others : [rateLabel(knobs, grid), ...others]).join(', ');
}

/** Schedules and wave tables are too long to be labels, so they are numbered. */
function rateLabel({ waves, schedule, spawnInterval }: Scene, grid: Grid): string {
  if (waves.length > 0) return `waves ${(grid.waves ?? []).indexOf(waves) + 1}`;
  if (schedule.length > 0) return `schedule ${(grid.schedule ?? []).indexOf(schedule) + 1}`;
  return spawnInterval === 'ramp' ? 'ramp' : `interval ${spawnInterval}`;
}

function withoutLabel({ without }: Scene): string {
  return without === 'none' ? 'all cards' : `one fewer ${without}`;
}
