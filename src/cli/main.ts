#!/usr/bin/env node

/** The `crypt-shuffle` command. */

import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { ParameterError } from '../app/parameters.ts';
import { RequestError } from '../lab/statistics/request-error.ts';
import { StartupError } from '../server/startup-error.ts';
import { addProfile } from './profile.ts';
import { addServe } from './serve.ts';
import { surviveWriteErrors, writeStdout } from './stdout.ts';
import { addStress } from './stress.ts';
import { UserError } from './user-error.ts';
import { addVerify } from './verify.ts';

/** Commander would exit without checking that its help or version was written, so collect the text here. */
let commanderOutput = '';

const program = new Command('crypt-shuffle')
  .configureOutput({
    writeOut: (text) => {
      commanderOutput += text;
    },
  })
  .exitOverride()
  .description('Crypt Shuffle, a survival game for the browser. With no command, it serves the game.')
  .version(version)
  .showHelpAfterError('Run "crypt-shuffle --help" to see what is allowed.');
const serve = addServe(program);
addProfile(program);
addStress(program);
addVerify(program);

program.addHelpText('after', () => {
  const flags = serve.options.map(({ flags, description }) => `  ${flags.padEnd(18)}${description}`);
  return `\nOptions of serve, the default command:\n${flags.join('\n')}`;
});

surviveWriteErrors();

// When a thread ends, Node forgets the thread before V8's background compiler has stopped. If that compiler
// then schedules a task for the garbage collector, Node aborts the whole process. With this flag the
// collector schedules no such task, and marks the heap while the program allocates.
setFlagsFromString('--no-incremental-marking-task');

try {
  await program.parseAsync().catch(async (error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    if (commanderOutput) await writeStdout(commanderOutput);
    process.exitCode = error.exitCode;
  });
} catch (error) {
  if (![UserError, ParameterError, RequestError, StartupError].some((kind) => error instanceof kind))
    throw error;
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
