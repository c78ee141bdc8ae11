/** An unfinished run as it is stored: the world, to carry on at once, and the replay so far. */

import * as v from 'valibot';
import { hashOf, type Rules, type World } from '../sim/rules.ts';
import { COUNT } from '../sim/schema.ts';
import { hashState } from '../sim/state-hash.ts';
import { FileError, type Format } from './format.ts';
import { Playback } from './playback.ts';
import { type Replay, refuseOtherRules, replayOf, replaySchema } from './replay.ts';
import { restore, snapshotOf } from './snapshot.ts';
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
  });
  return { name: 'crypt-shuffle-run', version: 1, schema };
}

export function saveWorld<W extends World, Action>(rules: Rules<W, Action>, world: W, tape: Tape<Action>) {
  const text = JSON.stringify(snapshotOf(world));
  return {
    replay: replayOf(rules, world, tape),
    world: text,
    checksum: hashState(text),
    layout: rules.layout,
  };
}

/**
 * If the snapshot is damaged, or from a release that stored worlds differently, the commands are played
 * again instead. Throws a FileError if neither leads to the saved hash.
 */
export function loadWorld<W extends World, Action>(rules: Rules<W, Action>, saved: SavedRun<Action>): W {
  refuseOtherRules(rules, saved.replay);
  const restored = fromSnapshot(rules, saved);
  if (restored) return restored;
  const playback = new Playback(rules, saved.replay);
  for (const _ of playback.runTo());
  if (playback.divergence) throw new FileError('damaged', 'replay');
  return playback.world;
}

function fromSnapshot<W extends World, Action>(
  rules: Rules<W, Action>,
  { world, checksum, layout, replay }: SavedRun<Action>,
): W | null {
  if (layout !== rules.layout || hashState(world) !== checksum) return null;
  try {
    const restored = restore(rules.create(replay.seed), JSON.parse(world));
    return hashOf(rules, restored) === replay.end.hash ? restored : null;
  } catch {
    return null;
  }
}
