/**
 * A turn is a change of knobs while a scene runs. The scene's knobs are those after its last turn, and each turn
 * keeps the values that it replaced. A rewind, a link and a timedemo can therefore play the same run again.
 */

import * as v from 'valibot';
import { type Parameter, readParameter, readQuery, unknownIn } from '../../app/parameters.ts';
import { ticksText } from '../../app/unit-parameters.ts';
import {
  differingKnobs,
  knobText,
  RUNNING_KNOBS,
  type Scene,
  type SceneKnobName,
} from '../../games/crypt/scenes/knobs.ts';
import { CLOCK_TICKS } from '../../games/crypt/scenes/schedule.ts';
import { applyRunningKnobs, type SceneWorld } from '../../games/crypt/scenes/world.ts';

export interface Turn {
  readonly tick: number;
  readonly before: Partial<Scene>;
}

/** In the order in which they were made. */
export type Turns = readonly Turn[];

export const MAX_TURNS = 200;

/** In a link, `before=2:30/crowding=0` says that `crowding` was 0 until 2:30. */
export const TURNS: Parameter<Turns> & { write(turns: Turns): string } = {
  schema: v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return dataset.value === '' ? [] : dataset.value.split(';').map(readTurn);
      } catch {
        addIssue();
        return NEVER;
      }
    }),
    v.maxLength(MAX_TURNS),
    v.check((turns) => turns.every(({ tick }, index) => index === 0 || tick >= turns[index - 1].tick)),
  ),
  allowed: `up to ${MAX_TURNS} changes such as 2:30/crowding=0, in order of time and joined by ";"`,
  write: (turns) => turns.map(writeTurn).join(';'),
};

/** Returns null if the two scenes are the same. */
export function turnBetween(before: Scene, after: Scene, tick: number): Turn | null {
  const names = differingKnobs(before, after);
  return names.length > 0
    ? { tick, before: Object.fromEntries(names.map((name) => [name, before[name]])) }
    : null;
}

/** The knobs before the turn with this index was made. */
export function sceneBefore(index: number, scene: Scene, turns: Turns): Scene {
  return Object.assign(
    {},
    scene,
    ...turns
      .slice(index)
      .map(({ before }) => before)
      .reverse(),
  );
}

/** Call this before each step. It makes the turns that belong to the world's tick. */
export function makeDueTurns(world: SceneWorld, scene: Scene, turns: Turns): void {
  // A bot picks its card before anyone can turn a knob.
  if (world.phase === 'levelUp') return;
  for (const [index, { tick }] of turns.entries())
    if (tick === world.tick) applyRunningKnobs(world, sceneBefore(index + 1, scene, turns));
}

function readTurn(text: string): Turn {
  const [time, knobs] = text.split(/\/(.*)/s);
  const query = new URLSearchParams(knobs);
  if (query.size === 0 || unknownIn(RUNNING_KNOBS, query).length > 0) throw new TypeError(text);
  return { tick: readParameter('', CLOCK_TICKS, time), before: readQuery(RUNNING_KNOBS, query) };
}

function writeTurn({ tick, before }: Turn): string {
  const knobs = Object.entries(before).map(([name, value]) => [name, knobText(name as SceneKnobName, value)]);
  return `${ticksText(tick)}/${new URLSearchParams(knobs)}`;
}
