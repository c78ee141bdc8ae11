/** A tape holds a run's commands, one for each step, and a hash of the world every few seconds. */

import * as v from 'valibot';
import type { Command } from '../sim/command.ts';
import { COUNT } from '../sim/schema.ts';
import { axesOn, stepsOn, TRACK, TrackWriter } from './track.ts';

export interface Tape<Action> {
  readonly steps: number;
  /** `moves` and `aims` are tracks (see track.ts). Only a game that aims in every command has `aims`. */
  readonly moves: string;
  readonly aims?: string;
  /** Each action, after the number of the step that it belongs to. Steps count from 0. */
  readonly actions: readonly (readonly [number, Action])[];
  /** The hash of the world after every STEPS_PER_HASH steps. */
  readonly hashes: readonly string[];
}

export const STEPS_PER_HASH = 300;

export const HASH = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));

export function tapeSchema<Action>(
  action: v.GenericSchema<unknown, Action>,
): v.GenericSchema<unknown, Tape<Action>> {
  const tape = v.object({
    steps: COUNT,
    moves: TRACK,
    aims: v.optional(TRACK),
    actions: v.array(v.strictTuple([COUNT, action])),
    hashes: v.array(HASH),
  });
  return v.pipe(
    tape,
    v.check((parsed) => isConsistent(parsed as Tape<unknown>)),
  ) as v.GenericSchema<unknown, Tape<Action>>;
}

function isConsistent({ steps, moves, aims = moves, actions, hashes }: Tape<unknown>): boolean {
  const areInOrder = actions.every(([step], index) => step < steps && step >= (actions[index - 1]?.[0] ?? 0));
  return (
    stepsOn(moves) === steps &&
    stepsOn(aims) === steps &&
    areInOrder &&
    hashes.length === Math.floor(steps / STEPS_PER_HASH)
  );
}

export class Recorder<Action> {
  #steps: number;
  readonly #moves: TrackWriter;
  readonly #aims: TrackWriter;
  readonly #actions: (readonly [number, Action])[];
  readonly #hashes: string[];

  /** Given a tape, the recorder carries on from the end of that tape. */
  constructor(
    { steps, moves, aims = '', actions, hashes }: Tape<Action> = {
      steps: 0,
      moves: '',
      actions: [],
      hashes: [],
    },
  ) {
    this.#steps = steps;
    this.#moves = new TrackWriter(moves);
    this.#aims = new TrackWriter(aims);
    this.#actions = [...actions];
    this.#hashes = [...hashes];
  }

  get steps(): number {
    return this.#steps;
  }

  get tape(): Tape<Action> {
    const aims = this.#aims.text;
    return {
      steps: this.#steps,
      moves: this.#moves.text,
      ...(aims && { aims }),
      actions: [...this.#actions],
      hashes: [...this.#hashes],
    };
  }

  /** Call this after the world has been stepped with the command. */
  add({ moveX, moveY, aimX, aimY = 0, actions }: Command<Action>, hashOfWorld: () => string): void {
    this.#moves.add(moveX, moveY);
    if (aimX !== undefined) this.#aims.add(aimX, aimY);
    for (const action of actions) this.#actions.push([this.#steps, action]);
    if (++this.#steps % STEPS_PER_HASH === 0) this.#hashes.push(hashOfWorld());
  }
}

export function* commandsOn<Action>(
  { moves, aims = '', actions }: Tape<Action>,
  firstStep = 0,
): Generator<Command<Action>, void> {
  const aimAxes = axesOn(aims, firstStep);
  let step = firstStep;
  let nextAction = actions.findIndex(([actionStep]) => actionStep >= firstStep);
  for (const [moveX, moveY] of axesOn(moves, firstStep)) {
    const due: Action[] = [];
    while (actions[nextAction]?.[0] === step) due.push(actions[nextAction++][1]);
    const aim = aimAxes.next().value;
    yield aim ? { moveX, moveY, aimX: aim[0], aimY: aim[1], actions: due } : { moveX, moveY, actions: due };
    step++;
  }
}
