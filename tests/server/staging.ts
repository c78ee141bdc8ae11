/** Servers, folders and databases for the leaderboard's tests. Each is removed when its test ends. */

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { onTestFinished } from 'vitest';
import { botRun } from '../games/typerogue/staging.ts';
import { CLI, ROOT, scratchFolder, startServer } from '../support/processes.ts';

export const shortRun = (seed, difficulty = 'hard') => botRun(seed, { wpm: 25, difficulty });

export function edited(text, edit) {
  const replay = JSON.parse(text);
  edit(replay);
  return JSON.stringify(replay);
}

export function newFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** A connection of the test's own, as another process would have. */
export function openDatabase(folder) {
  const database = new Database(join(folder, 'leaderboard.sqlite'));
  onTestFinished(() => database.close());
  return database;
}

export function fixtureSql(version) {
  return readFileSync(join(ROOT, `tests/fixtures/leaderboard-v${version}.sql`), 'utf8');
}

export async function startLeaderboard(folder = newFolder(), nodeFlags = []) {
  const server = await startServer(process.execPath, [...nodeFlags, CLI, '--port', '0', '--data', folder]);
  onTestFinished(() => server.stop());
  const url = `${server.url}api/typerogue/scores`;
  const reply = async (response) => ({ status: response.status, ...(await response.json()) });
  const post = (body) => fetch(url, { method: 'POST', body }).then(reply);
  return {
    ...server,
    site: server.url,
    url,
    post,
    send: (name, text) => post(`{"name":${JSON.stringify(name)},"replay":${text}}`),
    read: (query = '') => fetch(`${url}?${query}`).then(reply),
  };
}
