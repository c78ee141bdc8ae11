/** Reads the query that turns side A into side B, and names the slips that people make in such a query. */

import { readQuery, unknownIn } from '../../../app/parameters.ts';
import { SCENE_KNOBS, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import { NUMBER_NAMES } from '../../../games/crypt/scenes/numbers.ts';
import { SPAWN_KNOBS } from '../../../games/crypt/scenes/spawn-knobs.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { noSuchKnob } from '../../statistics/unknown-name.ts';

export const FLAG = '--vs';
export const EXAMPLE = 'brute.hp=90&crawler.speed=75';

const KNOB_AFTER_COMMA = /[,;]\s*[a-z][\w.]*=/i;
const TABLE_FILE = /\.(csv|tsv|txt)$/i;

/** Throws a RequestError or a ParameterError. */
export function changesIn(text: string): Partial<Scene> {
  const query = new URLSearchParams(text.trim());
  const problem = problemIn(query);
  if (problem) throw new RequestError(problem);
  return readQuery(SCENE_KNOBS, query);
}

function problemIn(query: URLSearchParams): string | undefined {
  const names = [...query.keys()];
  if (names.length === 0) return `Name the knobs that side B changes, such as ${EXAMPLE}.`;
  if (query.has('seed')) return `${FLAG} cannot change "seed": both sides play the same seeds.`;
  const [unknown] = unknownIn(SCENE_KNOBS, query);
  if (unknown !== undefined)
    return TABLE_FILE.test(unknown)
      ? `To compare wave tables, write ${FLAG} waves=FILE.`
      : noSuchKnob(unknown);
  if ([...query.values()].some((value) => KNOB_AFTER_COMMA.test(value)))
    return `Join the knobs of ${FLAG} with "&", as in '${EXAMPLE}'.`;
  const listed = NUMBER_NAMES.find((name) => query.get(name)?.includes(','));
  if (listed)
    return `${FLAG} takes one number for "${listed}", written as 1.5 or 1500. To compare several values, use --set.`;
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) return `${FLAG} names "${repeated}" twice.`;
  const [first, second] = SPAWN_KNOBS.filter((name) => query.get(name));
  return second && `${FLAG} cannot use both "${first}" and "${second}": a scene spawns in one way.`;
}
