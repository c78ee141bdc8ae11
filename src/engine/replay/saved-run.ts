/** An unfinished run as it is stored: the world, to carry on at once, and the replay so far. */

import * as v from 'valibot';
import type { Rules, World } from '../sim/rules.ts';
import { COUNT } from '../sim/schema.ts';
import { hashState, hashText } from '../sim/state-hash.ts';
import { FileError, type Format } from './format.ts';
import { Playback } from './playback.ts';
import { type Replay, refuseOtherRules, replayOf, replaySchema } from './replay.ts';
import { restoreWorld, snapshotInSlices } from './snapshot.ts';
import { HASH, type Tape } from './tape.ts';
import { TIMELINE, type Timeline } from './timeline.ts';

export interface SavedRun<Action> {
  readonly number: number;
  readonly savedAtMs: number;
  readonly timeline: Timeline;
  readonly replay: Replay<Action>;
  /** A snapshot as JSON text. Its own checksum covers the parts of a world that its hash does not. */
  readonly world: string;
  readonly checksum: string;
  readonly layout?: number;
  /** The records that this run has already raised to 1. */
  readonly unlocks?: readonly string[];
}

export function savedRunFormat<Action>(action: v.GenericSchema<unknown, Action>): Format<SavedRun<Action>> {
  const schema = v.object({
    number: COUNT,
    savedAtMs: COUNT,
    timeline: TIMELINE,
    replay: replaySchema(action),
    world: v.string(),
    checksum: HASH,
    layout: v.optional(COUNT),
    unlocks: v.optional(v.array(v.string())),
  });
  return { name: 'crypt-shuffle-run', version: 1, schema };
}

/** Each takes about a millisecond. A world smaller than this is saved in one go. */
const SLICE_LENGTH = 1 << 18;

/** Its first slice copies the world, which may then go on while the rest encode it. */
export function* saveWorld<W extends World, Action>(rules: Rules<W, Action>, world: W, tape: Tape<Action>) {
  const replay = replayOf(rules, world, tape);
  const text = yield* snapshotInSlices(world, SLICE_LENGTH / 2);
  return { replay, world: text, checksum: yield* hashText(text, SLICE_LENGTH), layout: rules.layout };
}

/**
 * If the snapshot is damaged, or from a release that stored worlds differently, the commands are played
 * again instead, and it yields its progress. Throws a FileError if neither leads to the saved hash.
 */
export function* loadWorld<W extends World, Action>(
  rules: Rules<W, Action>,
  saved: SavedRun<Action>,
): Generator<number, W> {
  const { world, checksum, layout, replay } = saved;
  refuseOtherRules(rules, replay);
  const isUsable = layout === rules.layout && hashState(world) === checksum;
  const restored = isUsable && restoreWorld(rules, replay.seed, world, replay.end.hash);
  if (restored) return restored;
  const playback = yield* new Playback(rules, replay).runTo();
  if (playback.divergence) throw new FileError('damaged', 'replay');
  return playback.world;
}
