/** So that no server started by a test touches the user's own leaderboard. */

import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { scratchFolder } from './processes.ts';

const folder = scratchFolder();
process.env.XDG_DATA_HOME = folder;
afterAll(() => rmSync(folder, { recursive: true, force: true }));
