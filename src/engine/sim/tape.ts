/** A run's commands, one for each step, with a hash of the world every few seconds. */

import * as v from 'valibot';
import { AXIS_MAX, type Command, IDLE } from './command.ts';
import { BASE64, COUNT, fromBase64, toBase64 } from './format.ts';

export interface Tape<Action> {
  readonly steps: number;
  /** Base64 of three bytes for each stretch of equal axes: its steps, then x and y, each plus AXIS_MAX. */
  readonly moves: string;
  /** With the step, from 0, that each belongs to. */
  readonly actions: readonly (readonly [number, Action])[];
  /** After every STEPS_PER_HASH steps. */
  readonly hashes: readonly string[];
}

export const STEPS_PER_HASH = 300;
const STRETCH_BYTES = 3;
const MAX_STRETCH_STEPS = 255;

export const HASH = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));

export function tapeSchema<Action>(
  action: v.GenericSchema<unknown, Action>,
): v.GenericSchema<unknown, Tape<Action>> {
  const tape = v.object({
    steps: COUNT,
    moves: BASE64,
    actions: v.array(v.strictTuple([COUNT, action])),
    hashes: v.array(HASH),
  });
  return v.pipe(
    tape,
    v.check((parsed) => isWhole(parsed as Tape<unknown>)),
  ) as v.GenericSchema<unknown, Tape<Action>>;
}

function isWhole({ steps, moves, actions, hashes }: Tape<unknown>): boolean {
  const bytes = fromBase64(moves);
  let moved = 0;
  for (let at = 0; at < bytes.length; at += STRETCH_BYTES) {
    if (bytes[at] === 0 || !(bytes[at + 1] <= 2 * AXIS_MAX && bytes[at + 2] <= 2 * AXIS_MAX)) return false;
    moved += bytes[at];
  }
  const areInOrder = actions.every(([step], index) => step < steps && step >= (actions[index - 1]?.[0] ?? 0));
  return moved === steps && areInOrder && hashes.length === Math.floor(steps / STEPS_PER_HASH);
}

export class Recorder<Action> {
  #steps: number;
  /** Three bytes are exactly four letters of base64, so a finished stretch is encoded once and for all. */
  #moves: string;
  readonly #actions: (readonly [number, Action])[];
  readonly #hashes: string[];
  readonly #stretch = new Uint8Array(STRETCH_BYTES);

  /** Carries on from the end of a tape. */
  constructor(
    { steps, moves, actions, hashes }: Tape<Action> = { steps: 0, moves: '', actions: [], hashes: [] },
  ) {
    this.#steps = steps;
    this.#moves = moves;
    this.#actions = [...actions];
    this.#hashes = [...hashes];
  }

  get steps(): number {
    return this.#steps;
  }

  get tape(): Tape<Action> {
    const moves = this.#moves + (this.#stretch[0] > 0 ? toBase64(this.#stretch) : '');
    return { steps: this.#steps, moves, actions: [...this.#actions], hashes: [...this.#hashes] };
  }

  /** After the step that took this command. */
  add({ moveX, moveY, actions }: Command<Action>, hashOfWorld: () => string): void {
    const stretch = this.#stretch;
    const goesOn =
      stretch[0] < MAX_STRETCH_STEPS && stretch[1] === moveX + AXIS_MAX && stretch[2] === moveY + AXIS_MAX;
    if (!goesOn) {
      if (stretch[0] > 0) this.#moves += toBase64(stretch);
      stretch.set([0, moveX + AXIS_MAX, moveY + AXIS_MAX]);
    }
    stretch[0]++;
    for (const action of actions) this.#actions.push([this.#steps, action]);
    if (++this.#steps % STEPS_PER_HASH === 0) this.#hashes.push(hashOfWorld());
  }
}

export function* commandsOn<Action>({ moves, actions }: Tape<Action>): Generator<Command<Action>, void> {
  const bytes = fromBase64(moves);
  let step = 0;
  let nextAction = 0;
  for (let at = 0; at < bytes.length; at += STRETCH_BYTES) {
    const held = { ...IDLE, moveX: bytes[at + 1] - AXIS_MAX, moveY: bytes[at + 2] - AXIS_MAX };
    for (const end = step + bytes[at]; step < end; step++) {
      const first = nextAction;
      while (actions[nextAction]?.[0] === step) nextAction++;
      yield nextAction === first
        ? held
        : { ...held, actions: actions.slice(first, nextAction).map(([, action]) => action) };
    }
  }
}
