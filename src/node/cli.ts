#!/usr/bin/env node
/** The `crypt-shuffle` command. */

import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { version } from '../../package.json';
import { nonEmpty, wholeNumber } from './flags.ts';
import { type Address, serveSite } from './serve.ts';
import { UserError } from './user-error.ts';

/** Relative to the built command, which lies in dist-cli/. */
const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
const DEFAULT_PORT = 8013;

const program = new Command('crypt-shuffle')
  .description('Crypt Shuffle, a survival game for the browser. With no command, it serves the game.')
  .version(version)
  .showHelpAfterError('Run "crypt-shuffle --help" to see what is allowed.');

const serve = program
  .command('serve', { isDefault: true })
  .description('serve the game and print its address')
  .option('--port <number>', 'port to listen on; 0 takes any free one', wholeNumber(0, 65_535), DEFAULT_PORT)
  .option('--host <address>', 'address to listen on; 0.0.0.0 lets other devices in', nonEmpty, '127.0.0.1')
  .allowExcessArguments()
  .action(async (address: Address) => {
    // As the default command, this one also receives every misspelt command.
    if (serve.args.length > 0) serve.error(`error: unknown command '${serve.args[0]}'`);
    console.log(`Crypt Shuffle is at ${await serveSite(SITE_FOLDER, address)}  (Ctrl+C stops it)`);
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
