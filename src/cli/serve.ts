/** `crypt-shuffle serve`: the games and the leaderboard over HTTP. */

import type { Command } from 'commander';
import envPaths from 'env-paths';
import { whole } from '../app/parameters.ts';
import type { Address } from '../server/site.ts';
import { StartupError } from '../server/startup-error.ts';
import { flagOf, nonEmpty } from './flags.ts';
import { SITE_FOLDER } from './site-folder.ts';
import { UserError } from './user-error.ts';

export const DEFAULT_PORT = 8013;

export function addServe(program: Command): Command {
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
      const { serveSite } = await import('../server/site.ts');
      const url = await serveSite(SITE_FOLDER, address, data).catch((error) => {
        throw error instanceof StartupError ? new UserError(error.message) : error;
      });
      console.log(`Crypt Shuffle is at ${url}  (Ctrl+C stops it)`);
    });
  return serve;
}
