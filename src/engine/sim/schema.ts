/** Schemas that actions and stored formats share. */

import * as v from 'valibot';

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
