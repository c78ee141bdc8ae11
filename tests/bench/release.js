// The last release, which is the baseline for the scenes that no peer plays, and for `stress`.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const RELEASE = '1856bfa';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Inside the project, so that its imports find the project's packages. */
const FOLDER = fileURLToPath(new URL(`node_modules/.released-${RELEASE}`, import.meta.url));
const FILES = ['src', 'vite.config.ts', 'package.json', 'tsconfig.json'];

/** It is taken from git the first time. A shallow clone must first be deepened. */
export function releasedSource() {
  if (!existsSync(FOLDER)) {
    const unfinished = `${FOLDER}-unfinished`;
    mkdirSync(unfinished, { recursive: true });
    const archive = execFileSync('git', ['archive', RELEASE, ...FILES], { cwd: ROOT, maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x', '-f', '-'], { cwd: unfinished, input: archive });
    renameSync(unfinished, FOLDER);
  }
  return `${FOLDER}/src`;
}

/** The path of its `crypt-shuffle` command, which is built the first time. */
export async function releasedCommand() {
  const command = `${FOLDER}/dist-cli/crypt-shuffle.js`;
  releasedSource();
  if (!existsSync(command)) await build({ root: FOLDER, logLevel: 'error', build: { ssr: true } });
  return command;
}
