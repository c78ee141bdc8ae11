/** `crypt-shuffle verify`: plays a replay's commands again, and says whether they lead where it claims. */

import { readFileSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { describeFileError } from '../app/text/file-errors.ts';
import { FileError } from '../engine/replay/format.ts';
import { refuseOversized } from '../engine/replay/json-file.ts';
import { Playback } from '../engine/replay/playback.ts';
import { decodeAnyReplay, decodeReplay, parseReplay, REPLAY_LIMITS } from '../engine/replay/replay.ts';
import { hashOf, type Rules, type World } from '../engine/sim/rules.ts';
import { clockTime } from '../engine/sim/time.ts';
import { GAME_IDS, GAMES } from '../games/registry.ts';

import { UserError } from './user-error.ts';

const PROGRESS_INTERVAL_MS = 2000;

/** 1 is for a file that cannot be read at all. */
const EXIT_DIVERGED = 2;

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('play a replay again, and print its result or where it diverges')
    .argument('<file>', 'a replay downloaded from the game')
    .action(verify);
}

async function verify(path: string): Promise<void> {
  const { rules, replay } = await readReplayFile(path);
  const playback = new Playback(rules, replay);
  let progressAtMs = performance.now() + PROGRESS_INTERVAL_MS;
  for (const share of playback.runTo()) {
    if (performance.now() < progressAtMs) continue;
    progressAtMs = performance.now() + PROGRESS_INTERVAL_MS;
    console.error(`${Math.floor(share * 100)}%`);
  }

  const { world, divergence } = playback;
  const moment = (tick: number) => `tick ${tick} (${clockTime(tick)})`;
  const lines = divergence
    ? [
        `diverged: after ${moment(divergence.matchedTick)}, and by ${moment(divergence.tick)}`,
        `expected: ${divergence.expected}`,
        `actual: ${divergence.actual}`,
      ]
    : [
        `verified: ${rules.isOver(world) ? 'a finished run' : 'an unfinished run'}`,
        `seed: ${JSON.stringify(world.seed)}`,
        `end: ${moment(world.tick)}`,
        ...Object.entries(rules.summaryOf(world)).map(([name, value]) => `${name}: ${value}`),
        `hash: ${hashOf(rules, world)}`,
      ];
  console.log(lines.join('\n'));
  if (divergence) process.exitCode = EXIT_DIVERGED;
}

async function readReplayFile(path: string) {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new UserError(`${path}: This is not a file.`);
    refuseOversized(file.size, REPLAY_LIMITS.megabytes);
    const value = parseReplay(readFileSync(path));
    const { game: id } = decodeAnyReplay(value);
    // Any game's rules will refuse an unknown one by name.
    const rules: Rules<World, unknown> =
      await GAMES[GAME_IDS.find((known) => known === id) ?? GAME_IDS[0]].loadRules();
    return { rules, replay: decodeReplay(rules, value) };
  } catch (error) {
    if (error instanceof FileError) throw new UserError(`${path}: ${describeFileError(error)}`);
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UserError(`${path}: There is no such file.`);
    throw code ? new UserError(`${path}: ${message}`) : error;
  }
}
