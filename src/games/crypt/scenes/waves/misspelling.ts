/** Tells a slip of the keyboard from a different word, for headers and for the names of enemies. */

import leven from 'leven';

/** A word of up to this many letters is often one letter away from another real word. */
const SHORT_WORD = 4;

/** Splits lower-case text into runs of letters and runs of digits. */
export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

function isPluralOf(word: string, singular: string): boolean {
  return [`${singular}s`, `${singular}es`, singular.replace(/y$/, 'ies')].includes(word);
}

/** Whether two different words differ only by a plural, by one letter or by two swapped letters. */
export function isNearly(a: string, b: string): boolean {
  if (isPluralOf(a, b) || isPluralOf(b, a)) return true;
  const distance = leven(a, b, { maxDistance: 3 });
  return distance === 1 || (distance === 2 && [...a].sort().join() === [...b].sort().join());
}

/**
 * Whether two different names probably mean the same enemy. Designers choose names such as `bat` and `rat`,
 * `lizard` and `wizard` or `bat1` and `bat2` on purpose, so those are not slips.
 */
export function isSlipOfName(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  if (first.join('') === second.join('')) return true;
  if (first.length !== second.length) return false;
  return first.every((word, index) => word === second[index] || isSlipOfWord(word, second[index]));
}

function isSlipOfWord(a: string, b: string): boolean {
  if (isPluralOf(a, b) || isPluralOf(b, a)) return true;
  const isRhyme = a.slice(1) === b.slice(1);
  return Math.max(a.length, b.length) > SHORT_WORD && !/\d/.test(a) && !isRhyme && isNearly(a, b);
}
