/** Names the settings of a grid by the knobs in which they differ. */

import { knobText, type Scene, type SceneKnobName } from '../../../games/crypt/scenes/knobs.ts';
import { spawnKnobOf } from '../../../games/crypt/scenes/spawn-knobs.ts';
import { rateCount, type StressRequest, settingsOf, variedKnobs } from './request.ts';
import { newSetting, type SettingRuns } from './run.ts';

type NamedGrid = Pick<StressRequest, 'grid' | 'waveFiles'>;

export function labelledSettings(named: NamedGrid): SettingRuns[] {
  return settingsOf(named.grid).map((scene) => newSetting(labelOf(scene, named), scene));
}

/** Something that a grid varies. All the ways of giving a spawn rate are one factor. */
interface Factor {
  readonly name: string;
  labelOf(scene: Scene): string;
}

export function factorsOf(named: NamedGrid): Factor[] {
  const { grid } = named;
  const rate: Factor = { name: 'the spawn rate', labelOf: (scene) => rateLabel(scene, named) };
  const varied = variedKnobs(grid);
  // Only the bot has a skill, so a grid of both knobs is one list of players.
  const hasPlayers = varied.includes('pilot') && varied.includes('skill');
  const others = varied.flatMap((name): Factor | [] => {
    if (hasPlayers && name === 'skill') return [];
    if (hasPlayers && name === 'pilot')
      return {
        name: 'the player',
        labelOf: (scene) => knobLabel(scene, scene.pilot === 'bot' ? 'skill' : 'pilot'),
      };
    return { name, labelOf: (scene) => knobLabel(scene, name) };
  });
  return others.length > 0 && rateCount(grid) < 2 ? others : [rate, ...others];
}

export function labelOf(scene: Scene, named: NamedGrid): string {
  return factorsOf(named)
    .map((factor) => factor.labelOf(scene))
    .join(', ');
}

function knobLabel(scene: Scene, name: SceneKnobName): string {
  return name === 'without' ? withoutLabel(scene) : `${name} ${knobText(name, scene[name])}`;
}

/** Schedules and wave tables are too long to be labels, so each has a number or its file's name. */
function rateLabel(scene: Scene, { grid, waveFiles }: NamedGrid): string {
  const name = spawnKnobOf(scene);
  if (name === 'spawnInterval') return scene[name] === 'ramp' ? 'ramp' : `interval ${scene[name]}`;
  const values: readonly unknown[] = grid[name] ?? [];
  const index = values.indexOf(scene[name]);
  return (name === 'waves' && waveFiles?.[index]) || `${name} ${index + 1}`;
}

function withoutLabel({ without }: Scene): string {
  return without === 'none' ? 'all cards' : `one fewer ${without}`;
}
