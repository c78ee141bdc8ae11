// Installs the project's packages unless they are all there. Plain JavaScript with no imports from
// outside Node, since it runs on a fresh clone.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const OLDEST_NODE = { major: 20, minor: 19 };
/** An outer `npm install --global` passes these down, and they would send the packages elsewhere. */
const INHERITED_SETTINGS = /^npm_config_(global|location|(local_|global_)?prefix|dry_run|omit)$/i;

/** @param {string} folder */
export function installMissing(folder) {
  refuseOldNode();
  const { dependencies, devDependencies } = readManifest(folder);
  const isComplete = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const installed = join(folder, 'node_modules', name);
    return existsSync(installed) && readManifest(installed).version === version;
  });
  if (isComplete) return;

  console.error('Installing packages…');
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !INHERITED_SETTINGS.test(name)),
  );
  // Scripts are off because `prepare` leads back here. All output goes to stderr, since the stdout
  // of `npm pack` is its result. The shell finds npm.cmd on Windows.
  const { status } = spawnSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', {
    cwd: folder,
    env,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) fail('The packages could not be installed; npm says why above.');
}

/** @param {string} folder */
function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function refuseOldNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > OLDEST_NODE.major || (major === OLDEST_NODE.major && minor >= OLDEST_NODE.minor)) return;
  fail(
    `Crypt Shuffle needs Node ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later, and this is ${process.version}.`,
  );
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}
