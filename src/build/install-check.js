// Checks whether node_modules can build the project on this machine. This file runs on a fresh clone, so it
// is plain JavaScript and imports only from Node.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {object} LockedPackage
 * @property {string} version
 * @property {boolean} [optional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {string[]} [libc]
 */

/**
 * Why the packages must be installed, or null if they are sound.
 * @param {string} folder
 * @returns {string | null}
 */
export function findInstallFault(folder) {
  if (!existsSync(join(folder, 'node_modules'))) return 'there are none yet';
  // npm writes this file last.
  if (!readJson(join(folder, 'node_modules/.package-lock.json'))) return 'the last install did not finish';

  /** @type {Record<string, LockedPackage>} */
  const packages = readJson(join(folder, 'package-lock.json'))?.packages ?? {};
  const machine = { os: process.platform, cpu: process.arch, libc: libcFamily() };
  for (const [path, locked] of Object.entries(packages)) {
    if (path === '' || !isNeeded(locked, machine)) continue;
    if (readJson(join(folder, path, 'package.json'))?.version !== locked.version)
      return `${path.split('node_modules/').pop()} ${locked.version} is missing`;
  }

  // The benchmark's own folder has no Vite.
  if (!packages['node_modules/vite']) return null;
  // A native file can be present but truncated. Loading such a file may crash, so another process tries it.
  const probe = spawnSync(process.execPath, ['--input-type=module', '--eval', 'import "vite"'], {
    cwd: folder,
  });
  return probe.status === 0 ? null : 'Vite does not load';
}

/**
 * Native code comes in optional packages, one for each platform. npm skips them without an error under a Node
 * that they do not support, and installs only those of the machine that it runs on.
 * @param {LockedPackage} locked
 * @param {{ os: string, cpu: string, libc: string }} machine
 */
function isNeeded({ optional, os, cpu, libc }, machine) {
  if (!optional) return true;
  if (!os?.includes(machine.os)) return false;
  return (cpu?.includes(machine.cpu) ?? true) && (libc?.includes(machine.libc) ?? true);
}

function libcFamily() {
  if (process.platform !== 'linux') return '';
  const { header } = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  return header.glibcVersionRuntime ? 'glibc' : 'musl';
}

/**
 * Null for a file that is missing or half-written.
 * @param {string} path
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return null;
  }
}
