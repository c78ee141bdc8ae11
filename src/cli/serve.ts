/** `crypt-shuffle serve`: the games and the leaderboard over HTTP. */

import { resolve } from 'node:path';
import type { Command } from 'commander';
import envPaths from 'env-paths';
import { whole } from '../app/parameters.ts';
import type { Address } from '../server/listen.ts';
import { flagOf, nonEmpty } from './flags.ts';
import { endOnInterrupt } from './interrupt.ts';
import { isInside } from './real-path.ts';
import { SITE_FOLDER } from './site-folder.ts';
import { writeStdout } from './stdout.ts';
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
      // `serve` is the default command, so it also receives every misspelt command.
      if (serve.args.length > 0) serve.error(`error: unknown command '${serve.args[0]}'`);
      const dataFolder = checkDataFolder(data);
      // A score is on the disk before it is acknowledged, so the server has nothing to finish.
      endOnInterrupt();
      // The server is imported only here, so that the other commands start without it.
      const { serveSite } = await import('../server/site.ts');
      const url = await serveSite(SITE_FOLDER, address, dataFolder);
      // The server keeps running even if its address cannot be written to stdout.
      await writeStdout(`Crypt Shuffle is at ${url}  (Ctrl+C stops it)\n`).catch(({ message }: UserError) =>
        console.error(`warning: ${message} Crypt Shuffle is at ${url}`),
      );
    });
  return serve;
}

/** Returns the absolute path, since SQLite would take a relative path that begins with "file:" for a URI. */
function checkDataFolder(data: string): string {
  const folder = resolve(data);
  if (isInside(SITE_FOLDER, folder))
    throw new UserError(
      `--data cannot be "${data}": it is inside the built site. Anyone could download the database from there, and the next build would delete it.`,
    );
  return folder;
}
