/** Names the settings of a grid by the knobs in which they differ. */

import { knobText, type Scene, type SceneKnobName } from '../../../games/crypt/scenes/knobs.ts';
import { type Grid, rateCount, settingsOf, variedKnobs } from './request.ts';
import { newSetting, type SettingRuns } from './run.ts';

export function labelledSettings(grid: Grid): SettingRuns[] {
  return settingsOf(grid).map((knobs) => newSetting(labelOf(knobs, grid), knobs));
}

/** Something that a grid varies. All the ways of giving a spawn rate are one factor. */
interface Factor {
  readonly name: string;
  labelOf(knobs: Scene): string;
}

export function factorsOf(grid: Grid): Factor[] {
  const rate: Factor = { name: 'the spawn rate', labelOf: (knobs) => rateLabel(knobs, grid) };
  const others = variedKnobs(grid).map(
    (name): Factor => ({ name, labelOf: (knobs) => knobLabel(knobs, name) }),
  );
  return others.length > 0 && rateCount(grid) < 2 ? others : [rate, ...others];
}

export function labelOf(knobs: Scene, grid: Grid): string {
  return factorsOf(grid)
    .map((factor) => factor.labelOf(knobs))
    .join(', ');
}

function knobLabel(knobs: Scene, name: SceneKnobName): string {
  return name === 'without' ? withoutLabel(knobs) : `${name} ${knobText(name, knobs[name])}`;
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
