#!/usr/bin/env node
/** The `crypt-shuffle` command. */

import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import envPaths from 'env-paths';
import { version } from '../../package.json';
import { decimal, listOf, oneOf, whole } from '../engine/sim/parameters.ts';
import { DEFAULT_SCENE, RUNNING_KNOBS, STARTING_KNOBS } from '../lab/scenes/knobs.ts';
import { flagOf, nonEmpty } from './flags.ts';
import type { Address } from './serve.ts';
import { FORMATS, type StressOptions, stress } from './stress.ts';
import { UserError } from './user-error.ts';
import { verify } from './verify.ts';

/** Relative to the built command, which lies in dist-cli/. */
const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
const DEFAULT_PORT = 8013;
/** Apart from the 1 of a file that cannot be read at all. */
const EXIT_DIVERGED = 2;

const program = new Command('crypt-shuffle')
  .description('Crypt Shuffle, a survival game for the browser. With no command, it serves the game.')
  .version(version)
  .showHelpAfterError('Run "crypt-shuffle --help" to see what is allowed.');

const serve = program
  .command('serve', { isDefault: true })
  .description('serve the game and print its address')
  .option(
    '--port <number>',
    'port to listen on; 0 takes any free one',
    flagOf(whole(0, 65_535)),
    DEFAULT_PORT,
  )
  .option('--host <address>', 'address to listen on; 0.0.0.0 lets other devices in', nonEmpty, '127.0.0.1')
  .option(
    '--data <folder>',
    "where Typerogue's leaderboard is kept",
    nonEmpty,
    envPaths('crypt-shuffle', { suffix: '' }).data,
  )
  .allowExcessArguments()
  .action(async ({ data, ...address }: Address & { data: string }) => {
    // As the default command, this one also receives every misspelt command.
    if (serve.args.length > 0) serve.error(`error: unknown command '${serve.args[0]}'`);
    // Only here, so that the other commands need no native module.
    const { serveSite } = await import('./serve.ts');
    console.log(`Crypt Shuffle is at ${await serveSite(SITE_FOLDER, address, data)}  (Ctrl+C stops it)`);
  });

const readIntervals = flagOf(listOf(RUNNING_KNOBS.spawnInterval));

program
  .command('stress')
  .showHelpAfterError('Run "crypt-shuffle stress --help" to see its flags.')
  .description('sweep spawn intervals with the bot, and report how it fares and what a tick costs')
  .option(
    '--intervals <list>',
    'seconds between spawns, or "ramp" for the game\'s own',
    (text) => readIntervals(nonEmpty(text)),
    ['ramp', 0.22, 0.1, 0.05, 0.02],
  )
  .option('--seeds <count>', 'runs for each interval', flagOf(whole(1, 1000)), 3)
  .option('--seed <text>', 'the seeds are this with -1, -2 and so on', nonEmpty, 'stress')
  .option('--minutes <number>', 'end a run that lasts this long', flagOf(decimal(0.01, 600)), 5)
  .option('--enemies <count>', 'enemies at the start', flagOf(STARTING_KNOBS.enemies), DEFAULT_SCENE.enemies)
  .option(
    '--layout <name>',
    `where they start: ${STARTING_KNOBS.layout.allowed}`,
    flagOf(STARTING_KNOBS.layout),
    DEFAULT_SCENE.layout,
  )
  .option('--invulnerable', 'the bot takes no damage', false)
  .option('--format <name>', FORMATS.join(', '), flagOf(oneOf(FORMATS)), 'table')
  .action((options: StressOptions) => {
    process.stdout.write(stress(options, console.error));
  });

program
  .command('verify')
  .description('play a replay again, and print its result or where it diverges')
  .argument('<file>', 'a replay downloaded from the game')
  .action((path: string) => {
    const { isSound, report } = verify(path, console.error);
    console.log(report);
    if (!isSound) process.exitCode = EXIT_DIVERGED;
  });

program.addHelpText('after', () => {
  const flags = serve.options.map(({ flags, description }) => `  ${flags.padEnd(18)}${description}`);
  return `\nOptions of serve, the default command:\n${flags.join('\n')}`;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
