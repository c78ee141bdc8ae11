/** The leaderboard protocol, shared by the page and the server. See docs/leaderboard.md. */

import * as v from 'valibot';
import { COUNT } from '../../../engine/sim/schema.ts';
import type { DifficultyId } from './data.ts';
import { RESULT } from './score.ts';

/** The path of the scores, relative to the leaderboard server. */
export const SCORES_PATH = 'api/typerogue/scores';
/** The file, relative to the site, that holds the address of the site's leaderboard server or null. */
export const SERVER_CONFIG_PATH = 'leaderboard.json';
export const SERVER_CONFIG = v.object({ server: v.nullable(v.string()) });

const MAX_NAME_LENGTH = 24;
/** One grapheme can hold any number of combining marks, so the raw length needs a limit too. */
const MAX_NAME_CODE_UNITS = 160;
/** Control characters, line breaks, lone surrogates, and bidirectional overrides and isolates. */
const FORBIDDEN_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const ONLY_INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\u2800]*$/u;

export const NAME = v.pipe(
  v.string('The name must be text.'),
  v.trim(),
  v.normalize(),
  v.check((name) => !ONLY_INVISIBLE.test(name), 'The name is empty.'),
  v.maxLength(MAX_NAME_CODE_UNITS, `The name is longer than ${MAX_NAME_LENGTH} characters.`),
  v.maxGraphemes(MAX_NAME_LENGTH, `The name is longer than ${MAX_NAME_LENGTH} characters.`),
  v.check((name) => !FORBIDDEN_CHARACTER.test(name), 'The name holds a control character.'),
);

const ENTRY = v.object({
  ...RESULT.entries,
  id: v.string(),
  rank: COUNT,
  name: v.string(),
  sentAt: v.string(),
});
export type Entry = v.InferOutput<typeof ENTRY>;

export const SENT_ENTRY = v.object({
  ...ENTRY.entries,
  /** The run's place on its day's board, or null if it is not a daily run. `rank` is its place overall. */
  dayRank: v.nullable(COUNT),
  /** False if the run was on the board already. */
  isNew: v.boolean(),
});
export type SentEntry = v.InferOutput<typeof SENT_ENTRY>;

export const BOARD_PAGE = v.object({ entries: v.array(ENTRY), page: COUNT, pages: COUNT, total: COUNT });
export type BoardPage = v.InferOutput<typeof BOARD_PAGE>;

export interface BoardFilter {
  readonly difficulty?: DifficultyId;
  /** Limits the board to the daily runs of this day. */
  readonly day?: string;
}

export interface BoardQuery extends BoardFilter {
  /** The page number, from 1. */
  readonly page: number;
  readonly size: number;
  /** An entry's id. If that entry is on the board, the page that holds it is returned instead of `page`. */
  readonly around?: string;
}

export const REFUSAL = v.object({ error: v.string(), message: v.string() });
export type Refusal = v.InferOutput<typeof REFUSAL>;
