// The released replays and saved runs, found by their format so that a new fixture is checked without being
// listed.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { GAMES } from './games.js';

const FOLDER = new URL('../fixtures/', import.meta.url);

const FILES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .map((name) => ({ name, value: JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')) }));

export const REPLAYS = FILES.filter(({ value }) => value.format === 'crypt-shuffle-replay');

/** A saved run is a file of its own, or an entry in an export. */
export const SAVED_RUNS = FILES.flatMap(({ name, value }) =>
  [value, ...Object.values(value.entries ?? {})]
    .filter((entry) => entry.format === 'crypt-shuffle-run')
    .map((entry) => ({ name, value: entry })),
);

for (const game of Object.keys(GAMES)) {
  assert(
    REPLAYS.some(({ value }) => value.game === game),
    `${game} has no replay fixture.`,
  );
  assert(
    SAVED_RUNS.some(({ value }) => value.replay.game === game),
    `${game} has no saved-run fixture.`,
  );
}
