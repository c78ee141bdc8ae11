/** Readers for the values of flags. Each reader refuses a bad value and says what is allowed. */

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

/**
 * Refuses an empty value, since an empty host would mean every interface. It also refuses the next flag,
 * which a flag with a missing value would swallow.
 */
export function nonEmpty(text: string): string {
  if (text.trim() !== '' && !text.startsWith('--')) return text;
  throw new InvalidArgumentError('It needs a value.');
}
