/** Readers for the values of flags. Each refuses a bad value and says what is allowed. */

import { InvalidArgumentError } from 'commander';
import { type Parameter, ParameterError, readParameter } from '../app/parameters.ts';

export function flagOf<Value>(parameter: Parameter<Value>): (text: string) => Value {
  return (text) => {
    try {
      return readParameter('', parameter, text);
    } catch (error) {
      throw error instanceof ParameterError ? new InvalidArgumentError(`Allowed: ${error.allowed}.`) : error;
    }
  };
}

/** An empty host would mean every interface, and a missing value would swallow the next flag. */
export function nonEmpty(text: string): string {
  if (text.trim() !== '' && !text.startsWith('--')) return text;
  throw new InvalidArgumentError('It needs a value.');
}
