/**
 * The stored form of an unfinished run. The replay so far is small, and is enough to rebuild the run. A
 * snapshot of the world is stored separately, only to save the time of playing the replay from its start.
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
  /** Roughly how much memory the world takes. If this field is missing, the world may be of any size. */
  readonly worldBytes?: number;
  /** The figures that enter the records if the player gives the run up without opening it. */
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

/** The characters in a slice, which takes about a millisecond. A smaller world is saved in one go. */
const SLICE_LENGTH = 1 << 18;

/** The first slice copies the world, so play can go on while the later slices encode the copy. */
export function* saveSnapshot<W extends World, Action>(
  { layout }: Rules<W, Action>,
  world: W,
  steps: number,
): Generator<number, SavedSnapshot> {
  const text = yield* snapshotInSlices(world, SLICE_LENGTH / 2);
  return { steps, world: text, checksum: yield* hashText(text, SLICE_LENGTH), layout };
}

/**
 * Rebuilds the world at the end of a replay, and yields its progress. It starts from the snapshot, unless the
 * snapshot is damaged, has another layout or version, or leads to a different end. Throws a FileError if the
 * replay does not match its own hashes.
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
