/** Reads a file that the user has named. Any problem with the file becomes a UserError that names it. */

import { readFileSync, statSync } from 'node:fs';
import { describeFileError } from '../app/text/file-errors.ts';
import { FileError } from '../engine/replay/format.ts';
import { WaveError } from '../games/crypt/scenes/waves/wave-error.ts';
import { RequestError } from '../lab/statistics/request-error.ts';
import { UserError } from './user-error.ts';

/** `checkSize` throws for a file that is too large to be read at all. */
export async function readInputFile<Value>(
  path: string,
  checkSize: (bytes: number) => void,
  read: (bytes: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new UserError(`${path}: This is not a file.`);
    checkSize(file.size);
    return await read(readFileSync(path));
  } catch (error) {
    if (error instanceof FileError) throw new UserError(`${path}: ${describeFileError(error)}`);
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UserError(`${path}: There is no such file.`);
    throw code || error instanceof WaveError || error instanceof RequestError
      ? new UserError(`${path}: ${message}`)
      : error;
  }
}
