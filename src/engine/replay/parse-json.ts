/** Parses JSON text, with limits on its nesting and its size. */

import { FileError } from './format.ts';

/** No format nests more than ten deep. */
const MAX_DEPTH = 64;
/** The most arrays and objects in one text. Six hours of fast typing make a quarter as many. */
const MAX_CONTAINERS = 1_000_000;

/** `JSON.parse` has no limits, and takes fifty bytes or more for each array and object. */
export function parseJson(text: string): unknown {
  const excess = excessIn(text);
  if (excess) throw excess;
  return JSON.parse(text);
}

export function isWithinJsonLimits(text: string): boolean {
  return excessIn(text) === null;
}

function excessIn(text: string): FileError | null {
  let depth = 0;
  let containers = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > MAX_DEPTH) return new FileError('tooDeep', String(MAX_DEPTH));
      if (++containers > MAX_CONTAINERS) return new FileError('tooWide', String(MAX_CONTAINERS));
    }
  }
  return null;
}
