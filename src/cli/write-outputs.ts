/** Writes a command's results: each output is written whole, or the command fails. */

import { writeFile } from 'node:fs/promises';
import { destinationOf } from './output-paths.ts';
import { replaceFile } from './replace-file.ts';
import { writeStdout } from './stdout.ts';
import { UserError } from './user-error.ts';
import { isClosedPipe, reasonFor } from './write-error.ts';

export interface OutputFile {
  readonly path: string | undefined;
  readonly text: string;
}

/**
 * Every output is tried even if another fails, and one UserError names all that failed. The outputs do not
 * wait for each other, so a pager that holds stdout open does not delay the files.
 */
export async function writeOutputs(stdoutText: string, files: readonly OutputFile[]): Promise<void> {
  const results = await Promise.allSettled([writeStdout(stdoutText), ...files.map(writeOutputFile)]);
  const failures = results.flatMap((result) =>
    result.status === 'rejected' ? (result.reason as Error).message : [],
  );
  if (failures.length > 0) throw new UserError(failures.join('\nerror: '));
}

async function writeOutputFile({ path, text }: OutputFile): Promise<void> {
  if (path === undefined) return;
  try {
    const { kind, realPath } = destinationOf(path);
    if (kind === 'stdout') await writeStdout(text);
    else if (kind === 'file') await replaceFile(realPath, text);
    else await writeFile(path, text);
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (!isClosedPipe(error)) throw new UserError(`"${path}" could not be written: ${reasonFor(error)}.`);
  }
}
