/**
 * Points the data folder at a scratch folder, so that no test's server touches the user's own leaderboard.
 */

import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { dataHome, scratchFolder } from './processes.ts';

const folder = scratchFolder();
Object.assign(process.env, dataHome(folder).env);
// Windows holds a stopped server's files for a moment.
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
