/** Files that a command writes at the end of long work, and so checks before it. */

import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from './user-error.ts';

/** `outputs` is by flag. None may be another, or one of the files that the command reads. */
export function checkOutputFiles(
  outputs: Readonly<Record<string, string | undefined>>,
  inputs: readonly string[] = [],
): void {
  const taken = new Set(inputs.map((path) => resolve(path)));
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    const refuse = (reason: string) => new UserError(`${flag} cannot write "${path}": ${reason}.`);
    if (taken.has(resolve(path))) throw refuse('this command already uses that file');
    taken.add(resolve(path));
    if (!existsSync(dirname(path)) || !statSync(dirname(path)).isDirectory())
      throw refuse('there is no such folder');
    if (existsSync(path) && statSync(path).isDirectory()) throw refuse('it is a folder');
    try {
      accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    } catch {
      throw refuse('you may not write there');
    }
  }
}

export function writeOutputFile(path: string | undefined, text: string): void {
  try {
    if (path !== undefined) writeFileSync(path, text);
  } catch (error) {
    throw new UserError(`"${path}" could not be written. ${(error as Error).message}`);
  }
}
