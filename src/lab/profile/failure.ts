/** Why a scene or a timedemo failed, in words for the user. */

import { describeFileError } from '../../app/text/file-errors.ts';
import type { FileError } from '../../engine/replay/format.ts';

/** By name, since an error from a side's frame is no instance of this page's classes. */
export function explainFailure(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'RequestError' || name === 'ParameterError') return message;
  if (name === 'FileError') return describeFileError(error as FileError);
  // It is how the browser, the tables and the renderer all say that they are out of room.
  if (name === 'RangeError') return `This device has no room for that scene. Try fewer enemies. (${message})`;
  return `The scene stopped: ${error}`;
}
