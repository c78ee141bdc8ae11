import { Recorder } from '../../src/engine/replay/tape.ts';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { CRYPT_RULES } from '../../src/games/crypt/rules/index.ts';

/** Plays commands as a session would, recording them. */
export function record(seed, commands, world = CRYPT_RULES.create(seed), recorder = new Recorder()) {
  for (const command of commands) {
    CRYPT_RULES.step(world, command);
    recorder.add(command, () => hashOf(CRYPT_RULES, world));
  }
  return { world, tape: recorder.tape };
}
