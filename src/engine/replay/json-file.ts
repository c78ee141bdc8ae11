/** From the bytes of a file to its JSON. */

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileError } from './format.ts';

/** Enough of a file's start to hold its format's name. */
const OPENING_LENGTH = 80;

/** No format nests more than ten deep. */
const MAX_DEPTH = 64;
/** Of arrays and objects. Six hours of fast typing make a quarter as many. */
const MAX_CONTAINERS = 1_000_000;

/** Called before a file is read, so that a huge one costs nothing. */
export function refuseOversized(bytes: number, maxMegabytes: number): void {
  if (bytes > maxMegabytes * 1e6) throw new FileError('oversized', `${maxMegabytes} MB`);
}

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

/** `JSON.parse` has no limits, and takes fifty bytes or more for each array and object. */
export function parseJson(text: string): unknown {
  let depth = 0;
  let containers = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > MAX_DEPTH) throw new FileError('tooDeep', String(MAX_DEPTH));
      if (++containers > MAX_CONTAINERS) throw new FileError('tooWide', String(MAX_CONTAINERS));
    }
  }
  return JSON.parse(text);
}
