// The source of the last release, which is the baseline for the scenes that no peer plays.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const RELEASE = '1856bfa';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Inside the project, so that its imports find the project's packages. */
const FOLDER = fileURLToPath(new URL(`node_modules/.release-${RELEASE}`, import.meta.url));

/** It is taken from git the first time. A shallow clone must first be deepened. */
export function releasedSource() {
  if (!existsSync(FOLDER)) {
    const unfinished = `${FOLDER}-unfinished`;
    mkdirSync(unfinished, { recursive: true });
    const archive = execFileSync('git', ['archive', RELEASE, 'src'], { cwd: ROOT, maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x', '-f', '-'], { cwd: unfinished, input: archive });
    renameSync(unfinished, FOLDER);
  }
  return `${FOLDER}/src`;
}
