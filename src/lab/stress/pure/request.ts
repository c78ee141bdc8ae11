/** The request for a sweep, from the command or the lab, and the settings and seeds that follow from it. */

import * as v from 'valibot';
import { decimal, listOf, type Parameter, whole } from '../../../app/parameters.ts';
import { ASSUMED_SCREEN } from '../../../games/crypt/rules/world.ts';
import { CARD_POLICY, NAMED_POLICIES } from '../../../games/crypt/scenes/card-policy.ts';
import {
  AUTOMATIC_PILOTS,
  DEFAULT_SCENE,
  differingKnobs,
  knobText,
  SCENE_KNOB_NAMES,
  SCENE_KNOBS,
  type Scene,
  type SceneKnobName,
} from '../../../games/crypt/scenes/knobs.ts';
import { NUMBER_KNOBS } from '../../../games/crypt/scenes/numbers.ts';
import { isSpawnKnob, SPAWN_KNOBS, spawnKnobOf } from '../../../games/crypt/scenes/spawn-knobs.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { QuestionName } from '../questions/index.ts';

/**
 * The values to try for each knob. Every combination is one setting, except that a setting has only one
 * of an interval, a schedule and a wave table.
 */
export type Grid = { readonly [Name in SceneKnobName]?: readonly Scene[Name][] };

export interface StressRequest {
  readonly question: QuestionName;
  /** The value of the question's flag, if that flag takes a value. */
  readonly argument?: string;
  readonly grid: Grid;
  /** The runs for each setting. For a breakpoint search, the most runs in all. */
  readonly seeds: number;
  readonly seed: string;
  /** Whether the first run uses `seed` with no suffix, so that it plays the run of a lab link. */
  readonly startsOnSeed: boolean;
  readonly minutes: number;
  readonly budgetMs: number;
  /** The first seeds, if a file names them. */
  readonly seedNames?: readonly string[];
  /** The defaults that come from the question's file. */
  readonly fileDefaults?: Partial<Pick<StressRequest, 'minutes' | 'seeds'>>;
  /** The names of the files that the grid's wave tables came from. */
  readonly waveFiles?: readonly string[];
  /** The gate on the change in survival, in percent. */
  readonly maxChange?: number;
  /** The tick from which the bots take over a player's run. */
  readonly from?: number;
  /** Tells the reader of the report about a default that was chosen for the request. */
  readonly note?: string;
}

export const REPORT_VERSION = 1;
export const LIMITS = { settings: 1000, runs: 50_000 };

export const OPTIONS = { seeds: whole(1, 1000), minutes: decimal(0.01, 600), budget: decimal(0.001, 1000) };
export const DEFAULTS = { seed: 'stress', minutes: 5, budgetMs: 16.7 };

export const BASE_SCREEN = ASSUMED_SCREEN;
/** A request's defaults. Unlike in the lab, the player can die and the screen has a fixed size. */
export const BASE_SETTING: Scene = {
  ...DEFAULT_SCENE,
  invulnerable: false,
  screen: BASE_SCREEN,
};

/** Whether a knob has no flag of its own, and is given as `--set NAME=LIST`. */
export function needsSet(name: SceneKnobName): boolean {
  return name in NUMBER_KNOBS || name === 'rules';
}

export function flagFor(name: SceneKnobName): string {
  if (needsSet(name)) return `--set ${name}`;
  return name === 'spawnInterval'
    ? '--intervals'
    : `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** A value of these knobs contains commas, so several values are given by repeating the flag. */
export function isRepeated(name: SceneKnobName): boolean {
  return name === 'schedule' || name === 'cards';
}

const GROUPED_COUNT = /(^|\D)[1-9]\d{0,2},\d{3}(\D|$)/;
/** This pattern is narrower, because a list such as 100,200 is the usual way to compare two HP. */
const GROUPED_NUMBER = /^[1-9],\d{3}$|\d,0\d\d(\D|$)/;

/** A parameter that reads all the values that one text gives a knob. */
export function valuesParameter(name: SceneKnobName): Parameter<Scene[SceneKnobName][]> {
  const knob: Parameter<Scene[SceneKnobName]> = SCENE_KNOBS[name];
  if (name === 'schedule')
    return {
      allowed: knob.allowed,
      schema: v.pipe(
        knob.schema,
        v.transform((value) => [value]),
      ),
    };
  if (name === 'cards') {
    const isNamed = (word: string) => (NAMED_POLICIES as readonly string[]).includes(word);
    const policiesIn = (text: string) => {
      const words = text.split(',').map((word) => word.trim());
      const order = words.filter((word) => !isNamed(word));
      return [...words.filter(isNamed), ...(order.length > 0 ? [order.join()] : [])];
    };
    return {
      allowed: knob.allowed,
      schema: v.pipe(v.string(), v.transform(policiesIn), v.array(CARD_POLICY.schema)),
    };
  }
  const list = listOf(knob);
  const schema = v.pipe(list.schema, v.nonEmpty());
  const grouped = name === 'enemies' ? GROUPED_COUNT : name in NUMBER_KNOBS && GROUPED_NUMBER;
  if (!grouped) return { schema, allowed: list.allowed };
  // Refuse grouped digits. Otherwise 2,500 would be read as the two values 2 and 500.
  const isUngrouped = v.check((text: string) => !grouped.test(text));
  return {
    schema: v.pipe(v.string(), isUngrouped, schema),
    allowed: `${list.allowed}, with no commas within a number. If two numbers could be read as one, put a space after the comma`,
  };
}

/** Seeds are indexed from 0, and their suffixes count from 1. */
export function seedOf({ seed, startsOnSeed, seedNames }: StressRequest, index: number): string {
  return seedNames?.[index] ?? (startsOnSeed && index === 0 ? seed : `${seed}-${index + 1}`);
}

/**
 * Every setting of a grid, sorted by spawn rate and then by the other knobs in their usual order. Only the
 * bot has a skill, so another pilot is played once however many skills the grid has.
 */
export function settingsOf(grid: Grid): Scene[] {
  const rates = [
    ...(grid.spawnInterval ?? []).map((spawnInterval) => ({ ...BASE_SETTING, spawnInterval })),
    ...(grid.schedule ?? []).map((schedule) => ({ ...BASE_SETTING, schedule })),
    ...(grid.waves ?? []).map((waves) => ({ ...BASE_SETTING, waves })),
  ];
  const combinations = otherAxes(grid).reduce<Scene[]>(
    (settings, { name, values }) =>
      settings.flatMap((setting) => values.map((value) => ({ ...setting, [name]: value }))),
    rates.length > 0 ? rates : [BASE_SETTING],
  );
  const [firstSkill] = grid.skill ?? [BASE_SETTING.skill];
  return combinations.flatMap((scene) => {
    if (scene.pilot === 'bot') return scene;
    return scene.skill === firstSkill ? { ...scene, skill: BASE_SETTING.skill } : [];
  });
}

/** The values that these settings give each knob that any of them changes, and their spawn rates. */
export function gridOf(settings: readonly Scene[]): Grid {
  const changed = new Set(settings.flatMap((scene) => differingKnobs(scene, BASE_SETTING)));
  const axes = SCENE_KNOB_NAMES.flatMap((name) => {
    const scenes = isSpawnKnob(name)
      ? settings.filter((scene) => spawnKnobOf(scene) === name)
      : settings.filter(() => changed.has(name));
    const values = new Map(scenes.map((scene) => [knobText(name, scene[name]), scene[name]]));
    return values.size > 0 ? [[name, [...values.values()]]] : [];
  });
  return Object.fromEntries(axes);
}

function otherAxes(grid: Grid) {
  return SCENE_KNOB_NAMES.flatMap((name) => {
    const values = grid[name];
    return values && !isSpawnKnob(name) ? [{ name, values }] : [];
  });
}

/** The knobs that have several values in a grid, apart from the spawn rate. */
export function variedKnobs(grid: Grid): SceneKnobName[] {
  return otherAxes(grid).flatMap(({ name, values }) => (values.length > 1 ? [name] : []));
}

export function rateCount(grid: Grid): number {
  return SPAWN_KNOBS.reduce((sum, name) => sum + (grid[name]?.length ?? 0), 0);
}

/** Counts the settings without listing them, because a grid may be far too large to list. */
export function settingCount(grid: Grid): number {
  return otherAxes(grid).reduce(
    (product, { values }) => product * values.length,
    Math.max(1, rateCount(grid)),
  );
}

/** Throws a RequestError if the grid gives the knob this value. `asker` is the subject of the message. */
export function refuseValue(
  grid: Grid,
  asker: string,
  name: SceneKnobName,
  value: Scene[SceneKnobName],
  reason: string,
): void {
  if ((grid[name] as readonly unknown[] | undefined)?.includes(value))
    throw new RequestError(`${asker} cannot use ${flagFor(name)} ${knobText(name, value)}: ${reason}.`);
}

/** Throws a RequestError for a knob that needs a person or a window, or that the grid's pilots would ignore. */
export function refuseUnplayable(grid: Grid, asker: string): void {
  refuseValue(
    grid,
    asker,
    'pilot',
    'human',
    `nobody is at the keys. Allowed: ${AUTOMATIC_PILOTS.join(', ')}`,
  );
  refuseValue(grid, asker, 'screen', 'auto', 'there is no window. Give a size such as 1280x720');
  if (grid.skill && grid.pilot?.includes('bot') === false)
    throw new RequestError('A skill has no effect unless --pilot includes "bot".');
}

export function refuseInvulnerable(grid: Grid, asker: string): void {
  refuseValue(grid, asker, 'invulnerable', true, 'no run would die');
}
