/** Writes the command line that runs the same sweep as a request. */

import { SCENE_KNOB_NAMES, textOf } from '../../../games/crypt/scenes/knobs.ts';
import { shellCommand } from '../../statistics/shell-command.ts';
import { QUESTIONS } from '../questions/index.ts';
import { BASE_SETTING, DEFAULTS, flagFor, isRepeated, type StressRequest } from './request.ts';

export function commandFor({
  question,
  argument,
  grid,
  seeds,
  seed,
  startsOnSeed,
  minutes,
  budgetMs,
}: StressRequest): string {
  const { flag, defaultSeeds } = QUESTIONS[question];
  const knobs = SCENE_KNOB_NAMES.flatMap((name) => {
    const texts = (grid[name] ?? []).map(textOf);
    // The command's default is a list of intervals, so even `ramp` must be written out.
    const isDefault = name !== 'spawnInterval' && texts.join() === textOf(BASE_SETTING[name]);
    if (texts.length === 0 || isDefault) return [];
    return (isRepeated(name) ? texts : [texts.join(name === 'enemies' ? ', ' : ',')]).flatMap((text) => [
      flagFor(name),
      text,
    ]);
  });
  const unlessDefault = (name: string, value: string | number, byDefault: string | number) =>
    value === byDefault ? [] : [name, String(value)];
  return shellCommand([
    'stress',
    ...(startsOnSeed
      ? ['--scene', String(new URLSearchParams({ seed }))]
      : unlessDefault('--seed', seed, DEFAULTS.seed)),
    ...knobs,
    ...unlessDefault('--minutes', minutes, DEFAULTS.minutes),
    ...unlessDefault('--seeds', seeds, defaultSeeds),
    ...unlessDefault('--budget', budgetMs, DEFAULTS.budgetMs),
    ...[flag?.name, argument].filter((word) => word !== undefined),
  ]);
}
