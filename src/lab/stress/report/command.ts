/** Writes the command line that runs the same sweep as a request. */

import { ticksText } from '../../../app/unit-parameters.ts';
import { knobText, SCENE_KNOB_NAMES } from '../../../games/crypt/scenes/knobs.ts';
import { shellCommand } from '../../statistics/shell-command.ts';
import {
  BASE_SETTING,
  DEFAULTS,
  flagFor,
  isRepeated,
  needsSet,
  type StressRequest,
} from '../pure/request.ts';
import { defaultMinutesOf, defaultSeedsOf, QUESTIONS } from '../questions/index.ts';

export function commandFor({
  question,
  argument,
  grid,
  seeds,
  seed,
  startsOnSeed,
  minutes,
  budgetMs,
  fileDefaults,
  maxChange,
  from,
}: StressRequest): string {
  const { flag, file } = QUESTIONS[question];
  const knobs = SCENE_KNOB_NAMES.flatMap((name) => {
    const texts = (grid[name] ?? []).map((value) => knobText(name, value));
    // The command's default is a list of intervals, so even `ramp` must be written out. A question with a
    // file has defaults of its own too.
    const isDefault =
      name !== 'spawnInterval' && !file && texts.join() === knobText(name, BASE_SETTING[name]);
    if (texts.length === 0 || isDefault) return [];
    const list = texts.join(/\d,\d{3}/.test(texts.join()) ? ', ' : ',');
    // A wave table is written packed, so that the command needs no file.
    if (needsSet(name) || name === 'waves') return ['--set', `${name}=${list}`];
    return (isRepeated(name) ? texts : [list]).flatMap((text) => [flagFor(name), text]);
  });
  const unlessDefault = (name: string, value: string | number, byDefault: string | number) =>
    value === byDefault ? [] : [name, String(value)];
  return shellCommand([
    'stress',
    ...(startsOnSeed
      ? ['--scene', String(new URLSearchParams({ seed }))]
      : unlessDefault('--seed', seed, DEFAULTS.seed)),
    ...knobs,
    ...unlessDefault('--minutes', minutes, fileDefaults?.minutes ?? defaultMinutesOf(question, argument)),
    ...unlessDefault('--seeds', seeds, fileDefaults?.seeds ?? defaultSeedsOf(question)),
    ...unlessDefault('--budget', budgetMs, DEFAULTS.budgetMs),
    ...[flag?.name, argument].filter((word) => word !== undefined),
    ...(from === undefined ? [] : ['--from', ticksText(from)]),
    ...(maxChange === undefined ? [] : ['--max-change', String(maxChange)]),
  ]);
}
