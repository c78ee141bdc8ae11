/** The replay file, which holds a run's seed and commands. docs/saving.md describes the format. */

import * as v from 'valibot';
import { hashOf, type Rules, versionOf, type World } from '../sim/rules.ts';
import { COUNT } from '../sim/schema.ts';
import { ticksIn } from '../sim/time.ts';
import { decode, encode, FileError, type Format } from './format.ts';
import { HASH, type Tape, tapeSchema } from './tape.ts';

export interface Replay<Action> {
  readonly game: string;
  /** The version of the rules that the run was recorded under, and is always played under. */
  readonly rules: number;
  readonly seed: string;
  /** The game's own text for how the run was set up. A run with the usual start has no scene. */
  readonly scene?: string;
  readonly end: { readonly tick: number; readonly hash: string };
  readonly tape: Tape<Action>;
}

/** What a run's first world is created from. */
export type RunStart = Pick<Replay<unknown>, 'rules' | 'seed' | 'scene'>;

/** The longest allowed run fits in this size, even if both sticks move on every tick. */
export const REPLAY_LIMITS = { megabytes: 16, hours: 6, seedLength: 2000 };
const MAX_STEPS = ticksIn(REPLAY_LIMITS.hours * 3600);
export const REPLAY_FORMAT_NAME = 'crypt-shuffle-replay';

export function replaySchema<Action>(
  action: v.GenericSchema<unknown, Action>,
): v.GenericSchema<unknown, Replay<Action>> {
  const replay = v.object({
    game: v.string(),
    rules: v.pipe(COUNT, v.minValue(1)),
    seed: v.string(),
    scene: v.optional(v.string()),
    end: v.object({ tick: COUNT, hash: HASH }),
    tape: tapeSchema(action),
  });
  return v.pipe(v.unknown(), v.transform(withSceneField), replay);
}

const SCENE_AS_ACTION = v.looseObject({
  tape: v.looseObject({
    actions: v.looseTuple([
      v.tuple([v.literal(0), v.object({ type: v.literal('scene'), query: v.string() })]),
    ]),
  }),
});

/** The first replays with a scene hold the scene as their first action. */
function withSceneField(value: unknown): unknown {
  if (!v.is(SCENE_AS_ACTION, value)) return value;
  const [[, { query }], ...actions] = value.tape.actions;
  return { ...value, scene: query, tape: { ...value.tape, actions } };
}

function formatOf<Action>(action: v.GenericSchema<unknown, Action>): Format<Replay<Action>> {
  return { name: REPLAY_FORMAT_NAME, version: 1, schema: replaySchema(action) };
}

export function replayOf<W extends World, Action>(
  rules: Rules<W, Action>,
  world: W,
  tape: Tape<Action>,
): Replay<Action> {
  const end = { tick: world.tick, hash: hashOf(rules, world) };
  return { game: rules.id, ...startOf(rules, world), end, tape };
}

export function startOf<W extends World>(rules: Pick<Rules<W, unknown>, 'sceneOf'>, world: W): RunStart {
  const scene = rules.sceneOf(world);
  return { rules: versionOf(world), seed: world.seed, ...(scene && { scene }) };
}

/**
 * The number of ticks that were really played. It leaves out the ticks before a scene that starts at
 * a later minute.
 */
export function playedTicksOf({ tape, end }: Replay<unknown>): number {
  return Math.min(tape.steps, end.tick);
}

/** Throws a FileError for a run that `decodeReplay` would refuse. */
export function writeReplay<W extends World, Action>(
  rules: Rules<W, Action>,
  replay: Replay<Action>,
): string {
  refuseOverlong(replay);
  return `${JSON.stringify(encode(formatOf(rules.action), replay))}\n`;
}

/** Decodes a replay of any game, without checking its actions. */
export function decodeAnyReplay(value: unknown): Replay<unknown> {
  return decode(formatOf(v.unknown()), value);
}

export function decodeReplay<W extends World, Action>(
  rules: Rules<W, Action>,
  value: unknown,
): Replay<Action> {
  // The game and the version are checked first. Otherwise another game's actions would be reported as damage.
  const replay = decodeAnyReplay(value);
  refuseUnknownRules(rules, replay);
  refuseOverlong(replay);
  return decode(formatOf(rules.action), value);
}

/** Throws a FileError for a run of another game, of newer rules than this build has, or of an unknown scene. */
export function refuseUnknownRules(
  { id, version, isScene }: Pick<Rules<World, unknown>, 'id' | 'version' | 'isScene'>,
  { game, rules, scene = '' }: Replay<unknown>,
): void {
  if (game !== id) throw new FileError('otherGame', JSON.stringify(game.slice(0, 40)));
  if (rules > version) throw new FileError('newer', `rules ${rules}`);
  if (!isScene(scene)) throw new FileError('damaged', 'scene');
}

function refuseOverlong({ tape, end, seed }: Replay<unknown>): void {
  if (Math.max(tape.steps, end.tick) > MAX_STEPS) throw new FileError('overlong', `${REPLAY_LIMITS.hours} h`);
  if (seed.length > REPLAY_LIMITS.seedLength)
    throw new FileError('longSeed', String(REPLAY_LIMITS.seedLength));
}
