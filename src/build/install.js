// Installs the project's packages unless they are already installed correctly. This file runs on a fresh
// clone, so it is plain JavaScript and imports only from Node.

import { spawnSync } from 'node:child_process';
import { findInstallFault } from './install-check.js';

/** An outer `npm install --global` passes these settings down. They would move the packages elsewhere. */
const INHERITED_SETTINGS = /^npm_config_(global|location|(local_|global_)?prefix|dry_run|omit)$/i;

/** @param {string} folder */
export function installMissing(folder) {
  if (!isSupportedNode(process.versions.node)) {
    fail(`Crypt Shuffle needs Node 20.19 or a later 20.x, or 22.12 or later. This is ${process.version}.`);
  }
  const fault = findInstallFault(folder);
  if (!fault) return;

  console.error(`Installing packages, since ${fault}…`);
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !INHERITED_SETTINGS.test(name)),
  );
  // Scripts are off because `prepare` leads back here. All output goes to stderr, since the stdout
  // of `npm pack` is its result. The shell finds npm.cmd on Windows.
  const command = 'npm ci --ignore-scripts --include=dev --include=optional --no-audit --no-fund';
  const { status } = spawnSync(command, {
    cwd: folder,
    env,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) fail('The packages could not be installed; npm says why above.');
  // The build may not need the missing package, so it continues.
  const remaining = findInstallFault(folder);
  if (remaining) console.error(`warning: npm has finished, but ${remaining}.`);
}

/**
 * Vite's range, `^20.19 || >=22.12`, which `engines` in package.json repeats.
 * @param {string} version
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}
