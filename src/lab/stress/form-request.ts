/** Reads the sweep that the lab's scene and form describe. */

import { readParameter, readQuery } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { secondsIn } from '../../engine/sim/time.ts';
import {
  knobText,
  SCENE_KNOB_NAMES,
  type Scene,
  type SceneKnobName,
} from '../../games/crypt/scenes/knobs.ts';
import { isSpawnKnob, spawnKnobOf } from '../../games/crypt/scenes/spawn-knobs.ts';
import type { Form } from '../scene/form.ts';
import type { Settings } from '../scene/settings.ts';
import {
  DEFAULTS,
  flagFor,
  type Grid,
  OPTIONS,
  type StressRequest,
  valuesParameter,
} from './pure/request.ts';
import { checkRequest } from './questions/check-request.ts';
import {
  defaultMinutesOf,
  defaultSeedsOf,
  QUESTION_NAMES,
  QUESTIONS,
  type QuestionName,
} from './questions/index.ts';
import { gridFrom } from './scene-grid.ts';

/** The values to try for a knob, as typed. */
export interface Variation {
  readonly name: SceneKnobName;
  readonly text: string;
}

const MAX_DEFAULT_MINUTES = 30;

export const PAGE_QUESTIONS = QUESTION_NAMES.filter((name) => QUESTIONS[name].page);
/** A wave table cannot be typed on one line. */
export const VARIABLE_KNOBS = SCENE_KNOB_NAMES.filter((name) => name !== 'waves' && name !== 'rules');

export function questionIn(form: Form): QuestionName {
  return form.choice('question', PAGE_QUESTIONS);
}

/** The text of a question's own field. A field that has not been edited holds its example. */
export function argumentIn(form: Form, question: QuestionName): string | undefined {
  const field = QUESTIONS[question].page?.field;
  return field && (form.get(question) ?? field.example);
}

export function variationsIn(form: Form): Variation[] {
  return form.list('vary').flatMap((entry) => {
    const [given, text = ''] = entry.split(/=(.*)/s);
    return VARIABLE_KNOBS.filter((name) => name === given).map((name) => ({ name, text }));
  });
}

export function writeVariations(form: Form, variations: readonly Variation[]): void {
  form.set('vary', ...variations.map(({ name, text }) => `${name}=${text}`));
}

export function pageSeeds(question: QuestionName): number {
  return QUESTIONS[question].page?.seeds ?? defaultSeedsOf(question);
}

/** A question with a field of its own does not also offer knobs to vary. */
export function variesKnobs(question: QuestionName): boolean {
  return Boolean(QUESTIONS[question].takesGrid) && !QUESTIONS[question].page?.field;
}

export function variedLabelOf(name: SceneKnobName): string {
  return flagFor(name).replace(/^--(set )?/, '');
}

/** An empty field means its default. Throws a ParameterError or a RequestError. */
export function requestIn(form: Form, { invulnerable: _, ...scene }: Settings): StressRequest {
  const question = questionIn(form);
  const fields = ['minutes', 'seeds', 'seed'].map((name): [string, string] => [
    name,
    form.get(name)?.trim() ?? '',
  ]);
  const typed = readQuery(
    { ...OPTIONS, seed: SEED },
    fields.filter(([, text]) => text !== ''),
  );
  const argument = argumentIn(form, question)?.trim();
  const {
    seeds = pageSeeds(question),
    seed = DEFAULTS.seed,
    minutes = Math.max(defaultMinutesOf(question, argument), minutesOfWaves(scene)),
  } = typed;
  const grid = gridFrom(scene, variesKnobs(question) ? variedGrid(form, scene) : {}, question);
  const request = {
    question,
    argument,
    grid,
    seeds,
    seed,
    startsOnSeed: false,
    minutes,
    budgetMs: scene.budget,
  };
  checkRequest(request);
  return request;
}

/** Other spawn rates are played beside the scene's own spawning, which the editor shows, and not in its place. */
function variedGrid(form: Form, scene: Omit<Scene, 'invulnerable'>): Grid {
  const grid: Partial<Record<SceneKnobName, Scene[SceneKnobName][]>> = {};
  const add = (name: SceneKnobName, values: readonly Scene[SceneKnobName][]) => {
    const all = [...(grid[name] ?? []), ...values];
    grid[name] = [...new Map(all.map((value) => [knobText(name, value), value])).values()];
  };
  const variations = variationsIn(form).filter(({ text }) => text.trim() !== '');
  for (const { name, text } of variations)
    add(name, readParameter(variedLabelOf(name), valuesParameter(name), text.trim()));
  const own = spawnKnobOf(scene);
  if (variations.some(({ name }) => isSpawnKnob(name))) add(own, [scene[own]]);
  return grid as Grid;
}

/** A sweep should play a wave table to its last row, and a little beyond. */
function minutesOfWaves({ waves, minute }: Pick<Scene, 'waves' | 'minute'>): number {
  return Math.min(MAX_DEFAULT_MINUTES, Math.ceil(secondsIn(waves.at(-1)?.tick ?? 0) / 60) + 1 - minute);
}
