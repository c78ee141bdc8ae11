/** Readers for the values of flags. Each refuses a bad value and says what is allowed. */

import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Allowed: a whole number from ${min} to ${max}.`);
  };
}

/** An empty host would mean every interface, and a missing one would swallow the next flag. */
export function nonEmpty(text: string): string {
  if (text.trim() !== '' && !text.startsWith('-')) return text;
  throw new InvalidArgumentError('It needs a value.');
}
