// An early release, which is the baseline for the scenes that no peer plays, and for `stress`.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const RELEASE = '1856bfa';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/**
 * The folder is inside the project, so that the release's imports find the project's packages. The release also
 * needs piscina, which this folder's package.json installs.
 */
const FOLDER = fileURLToPath(new URL(`node_modules/.released-${RELEASE}`, import.meta.url));
const FILES = ['src', 'vite.config.ts', 'package.json', 'tsconfig.json'];

/** The source is taken from git on first use. A shallow clone must first be deepened. */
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

/** The path of the release's `crypt-shuffle` command, which is built on first use. */
export async function releasedCommand() {
  const command = `${FOLDER}/dist-cli/crypt-shuffle.js`;
  releasedSource();
  if (!existsSync(command)) await build({ root: FOLDER, logLevel: 'error', build: { ssr: true } });
  return command;
}
