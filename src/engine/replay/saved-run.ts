/**
 * An unfinished run as it is stored. The replay so far is all that a run needs, and is small. A snapshot of the world
 * is kept apart from the replay, and only saves the time of playing the replay from its start.
 */

import * as v from 'valibot';
import { type Rules, versionOf, type World } from '../sim/rules.ts';
import { COUNT } from '../sim/schema.ts';
import { hashState, hashText } from '../sim/state-hash.ts';
import { FileError, type Format } from './format.ts';
import { Playback } from './playback.ts';
import { type Replay, refuseUnknownRules, replaySchema } from './replay.ts';
import { restoreWorld, snapshotInSlices } from './snapshot.ts';
import { HASH } from './tape.ts';
import { FIGURES, type Figures, TIMELINE, type Timeline } from './timeline.ts';

export interface SavedRun<Action> {
  readonly number: number;
  readonly savedAtMs: number;
  readonly timeline: Timeline;
  readonly replay: Replay<Action>;
  /** About how much memory the world takes. Where this is missing, the world may be of any size. */
  readonly worldBytes?: number;
  /** What the run enters in the records if the player gives the run up without opening it. */
  readonly records?: Figures;
  /** The records that this run has already raised to 1. */
  readonly unlocks?: readonly string[];
}

export const SAVED_RUN_FORMAT_NAME = 'crypt-shuffle-run';

export function savedRunFormat<Action>(action: v.GenericSchema<unknown, Action>): Format<SavedRun<Action>> {
  const schema = v.object({
    number: COUNT,
    savedAtMs: COUNT,
    timeline: TIMELINE,
    replay: replaySchema(action),
    worldBytes: v.optional(COUNT),
    records: v.optional(FIGURES),
    unlocks: v.optional(v.array(v.string())),
  });
  return { name: SAVED_RUN_FORMAT_NAME, version: 2, schema };
}

export interface SavedSnapshot {
  /** How many of the run's steps led to this world. The run's replay may have gone further since. */
  readonly steps: number;
  /** JSON text. The checksum covers the parts of a world that the world's hash leaves out. */
  readonly world: string;
  readonly checksum: string;
  readonly layout?: number;
}

export const SNAPSHOT_FORMAT: Format<SavedSnapshot> = {
  name: 'crypt-shuffle-snapshot',
  version: 1,
  schema: v.object({ steps: COUNT, world: v.string(), checksum: HASH, layout: v.optional(COUNT) }),
};

/** Each slice takes about a millisecond. A world smaller than this is saved in one go. */
const SLICE_LENGTH = 1 << 18;

/** The first slice copies the world, so the world may go on while the other slices encode the copy. */
export function* saveSnapshot<W extends World, Action>(
  { layout }: Rules<W, Action>,
  world: W,
  steps: number,
): Generator<number, SavedSnapshot> {
  const text = yield* snapshotInSlices(world, SLICE_LENGTH / 2);
  return { steps, world: text, checksum: yield* hashText(text, SLICE_LENGTH), layout };
}

/**
 * Plays a replay to its end, yielding its progress. It starts from the snapshot, unless the snapshot is damaged, is of
 * another layout or leads to another end. Throws a FileError if the replay does not lead to its own hashes.
 */
export function* loadWorld<W extends World, Action>(
  rules: Rules<W, Action>,
  replay: Replay<Action>,
  snapshot?: SavedSnapshot,
): Generator<number, W> {
  refuseUnknownRules(rules, replay);
  const shortcut = snapshot && playbackFrom(snapshot, rules, replay);
  if (shortcut && !(yield* shortcut.runTo()).divergence) return shortcut.world;
  const playback = yield* new Playback(rules, replay).runTo();
  if (playback.divergence) throw new FileError('damaged', 'replay');
  return playback.world;
}

function playbackFrom<W extends World, Action>(
  { steps, world: text, checksum, layout }: SavedSnapshot,
  rules: Rules<W, Action>,
  replay: Replay<Action>,
): Playback<W, Action> | null {
  if (layout !== rules.layout || steps > replay.tape.steps || hashState(text) !== checksum) return null;
  const world = restoreWorld(rules, replay.seed, text);
  return world && versionOf(world) === replay.rules ? new Playback(rules, replay, world, steps) : null;
}
