/** `crypt-shuffle verify`: plays a replay again, and says whether the result matches its hashes. */

import type { Command } from 'commander';
import { Playback } from '../engine/replay/playback.ts';
import { hashOf } from '../engine/sim/rules.ts';
import { clockTime } from '../engine/sim/time.ts';
import { checkOutputPaths } from './output-paths.ts';
import { readReplayFile } from './replay-file.ts';
import { writeStdout } from './stdout.ts';

const PROGRESS_INTERVAL_MS = 2000;

/** Exit code 1 means that the file could not be read at all. */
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
  checkOutputPaths({}, [path]);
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
  await writeStdout(`${lines.join('\n')}\n`);
  if (divergence) process.exitCode = EXIT_DIVERGED;
}
