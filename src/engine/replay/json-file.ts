/**
 * Parses the bytes of a file as JSON. The text decoder is 5 kB, so the first load must reach this module only
 * through `import()`.
 */

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileError } from './format.ts';
import { parseJson } from './parse-json.ts';

/** The number of characters at the start of a file that is enough to hold its format's name. */
const OPENING_LENGTH = 80;

/** The file is UTF-8, unless a byte order mark says UTF-16. Throws a FileError if it is not JSON. */
export function parseFile(bytes: Uint8Array, formatName: string): unknown {
  const text = legacyHookDecode(bytes).trim();
  if (text === '') throw new FileError('empty');
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof FileError) throw error;
    const opening = text.slice(0, OPENING_LENGTH).replaceAll(/\s/g, '');
    const isThisFormat = `{"format":"${formatName}"`.startsWith(opening) || text.includes(`"${formatName}"`);
    throw isThisFormat ? new FileError('truncated') : new FileError('foreign', formatName);
  }
}
