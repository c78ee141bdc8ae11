/** Reads the link or query that names a scene for an instrument. */

import { ParameterError, quoted, unknownIn } from '../../app/parameters.ts';
import { RequestError } from '../statistics/request-error.ts';
import { adviceOn } from '../statistics/unknown-name.ts';
import { isFormParameter } from './form.ts';
import { OPENING_PRESET } from './presets.ts';
import { KNOBS, type KnobName, settingText } from './settings.ts';

/** A copied link may hold these parameters, and they are no part of its scene. */
export const LINK_PARAMETERS = ['lang', 'profile', 'leaderboard', 'at', 'before'];

export function queryIn(linkOrQuery: string): URLSearchParams {
  const isLink = /^https?:\/\//.test(linkOrQuery);
  if (isLink && !URL.canParse(linkOrQuery))
    throw new ParameterError('scene', linkOrQuery, 'a link or its query');
  return isLink
    ? new URL(linkOrQuery).searchParams
    : new URLSearchParams(linkOrQuery.replace(/^[^?=]*\?/, ''));
}

/** As in the page, a lab link with no knob means the opening preset. The lab's form is left out. */
export function sceneIn(linkOrQuery: string): URLSearchParams {
  const query = new URLSearchParams([...queryIn(linkOrQuery)].filter(([name]) => !isFormParameter(name)));
  if (query.get('game') === 'lab' && ![...query.keys()].some((name) => Object.hasOwn(KNOBS, name)))
    for (const [name, value] of Object.entries(OPENING_PRESET.knobs))
      query.set(name, settingText(name as KnobName, value));
  return query;
}

/** An instrument refuses an unknown parameter, because a misspelt name would measure another scene. */
export function refuseUnknown(query: URLSearchParams, allowed: object, owner: string): void {
  const unknown = unknownIn(allowed, query).find((name) => !LINK_PARAMETERS.includes(name));
  if (unknown !== undefined)
    throw new RequestError(
      `${owner} has no parameter ${quoted(unknown)}. ${adviceOn(unknown, Object.keys(allowed))}`,
    );
}
