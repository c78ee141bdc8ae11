/**
 * Parses the bytes of a file as JSON. The text decoder is 5 kB, so the first load must reach this module only
 * through `import()`.
 */

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileError } from './format.ts';
import { parseJson } from './parse-json.ts';

/** The file is UTF-8, unless a byte order mark says UTF-16. Throws a FileError if it is not JSON. */
export function parseFile(bytes: Uint8Array, formatName: string): unknown {
  const text = legacyHookDecode(bytes).trim();
  if (text === '') throw new FileError('empty');
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof FileError) throw error;
    // Every format is a JSON object, and a broken object cannot say which format it was.
    const isBrokenJson = text.startsWith('{') || text.includes(`"${formatName}"`);
    throw isBrokenJson ? new FileError('truncated') : new FileError('foreign', formatName);
  }
}
