/** The part of a link that names a moment of a run: the time, and the knobs that were turned on the way. */

import { readQuery } from '../../app/parameters.ts';
import { ticksText } from '../../app/unit-parameters.ts';
import { CLOCK_TICKS } from '../../games/crypt/scenes/schedule.ts';
import { TURNS, type Turns } from './turns.ts';

export interface Moment {
  /** On the game's clock. A tick before the scene's start means the start. */
  readonly tick: number;
  readonly turns: Turns;
}

const MOMENT_PARAMETERS = { at: CLOCK_TICKS, before: TURNS };
export const AT_THE_START: Moment = { tick: 0, turns: [] };

/** Throws a ParameterError. */
export function momentIn(query: URLSearchParams): Moment {
  const { at = 0, before = [] } = readQuery(MOMENT_PARAMETERS, query);
  return { tick: at, turns: before };
}

export function withMoment(queryText: string, { tick, turns }: Moment): string {
  const query = new URLSearchParams(queryText);
  for (const [name, text] of Object.entries({
    before: TURNS.write(turns),
    at: tick > 0 ? ticksText(tick) : '',
  }))
    if (text) query.set(name, text);
    else query.delete(name);
  return String(query);
}
