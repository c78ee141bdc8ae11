/** Records a bot's run of any game. */

import { replayOf, writeReplay } from '../../src/engine/replay/replay.ts';
import { loadWorld, saveSnapshot } from '../../src/engine/replay/saved-run.ts';
import { Recorder } from '../../src/engine/replay/tape.ts';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { finish } from './finish.ts';

/** Plays until the run is over or `until` holds, and returns the world with its tape and replay file. */
export function recordRun(rules, seed, bot, until = () => false, scene = '') {
  const world = rules.create(seed, rules.version, scene);
  const recorder = new Recorder();
  while (!rules.isOver(world) && !until(world)) {
    const command = bot(world);
    rules.step(world, command);
    recorder.add(command, () => hashOf(rules, world));
  }
  return { world, tape: recorder.tape, text: writeReplay(rules, replayOf(rules, world, recorder.tape)) };
}

/** Saves a world and loads it again. The tape is empty, so the world can come only from its snapshot. */
export function reloaded(rules, world) {
  return finish(
    loadWorld(rules, replayOf(rules, world, new Recorder().tape), finish(saveSnapshot(rules, world, 0))),
  );
}
