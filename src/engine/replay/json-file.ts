/** From the bytes of a file to its JSON. Its text decoder is 5 kB, so the first load must reach it only by `import()`. */

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileError } from './format.ts';
import { parseJson } from './parse-json.ts';

/** Enough of a file's start to hold its format's name. */
const OPENING_LENGTH = 80;

/** Takes UTF-8, or whichever of UTF-8 and UTF-16 a byte order mark names. Throws a FileError. */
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
