/** Explains to the user why a scene or a timedemo failed. */

import { describeFileError } from '../../app/text/file-errors.ts';
import type { FileError } from '../../engine/replay/format.ts';

/** Errors are told apart by name, because `instanceof` fails for an error from a side's iframe. */
export function explainFailure(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'RequestError' || name === 'ParameterError') return message;
  if (name === 'FileError') return describeFileError(error as FileError);
  // The browser, the tables and the renderer all throw a RangeError when they run out of memory.
  if (name === 'RangeError') return `This device has no room for that scene. Try fewer enemies. (${message})`;
  return `The scene stopped: ${error}`;
}
