/** English messages that say why a file was refused. The command, the server and the page all use them. */

import type { FileError, FileFault } from '../../engine/replay/format.ts';

export const FILE_FAULT_TEXT: Record<FileFault, (detail: string) => string> = {
  oversized: (limit) => `The file is too large. The limit is ${limit}.`,
  tooWide: (limit) => `The file's JSON has too many arrays and objects. The limit is ${limit}.`,
  tooDeep: (limit) => `The file's JSON is nested too deeply. The limit is ${limit} levels.`,
  tooManyEntries: (limit) => `The file has too many entries. The limit is ${limit}.`,
  longSeed: (limit) => `The run's seed is too long. The limit is ${limit} characters.`,
  empty: () => 'The file is empty.',
  truncated: () => 'The file is cut short, or its JSON is broken.',
  foreign: (wanted) => `This is not a ${wanted} file.`,
  newer: (version) =>
    `The file is from a newer version of the game (${version}). Update the game to open it.`,
  damaged: (field) => `The file is damaged at "${field}".`,
  overlong: (limit) => `The run is too long. The limit is ${limit}.`,
  otherGame: (game) => `The run is of another game (${game}).`,
};

export function describeFileError({ fault, detail }: FileError): string {
  return FILE_FAULT_TEXT[fault](detail);
}
