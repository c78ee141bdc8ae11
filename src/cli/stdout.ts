/** Writes to stdout. Commands never use `console.log`, which hides every failure. */

import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { UserError } from './user-error.ts';
import { isClosedPipe, reasonFor } from './write-error.ts';

export const STDOUT_FD = 1;

/** Resolves once all of the text is written. Otherwise it rejects with a UserError. */
export async function writeStdout(text: string): Promise<void> {
  try {
    // Node's stream for a redirected stdout writes once and ignores a partial write. `writeFileSync`
    // continues to the end.
    if (process.stdout instanceof Socket) await writeToPipeOrTerminal(text);
    else writeFileSync(STDOUT_FD, text);
  } catch (error) {
    const isClosedTerminal = process.stdout.isTTY && (error as NodeJS.ErrnoException).code === 'EIO';
    if (!isClosedPipe(error) && !isClosedTerminal)
      throw new UserError(`the output to stdout is incomplete: ${reasonFor(error)}.`);
  }
}

/** Keeps a failed write from crashing the command before its files are written. */
export function surviveWriteErrors(): void {
  // `writeStdout` reports its own failures. A failure of stderr cannot be reported.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

function writeToPipeOrTerminal(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(process.stdout.errored ?? error) : resolve()));
  });
}
