// Builds the site into dist/, the command into dist-cli/ and the library into dist-lib/. With --quiet it writes
// nothing to stdout.

import { fileURLToPath } from 'node:url';
import { installMissing } from './install.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
installMissing(root);

console.error('Building…');
const { build } = await import('vite');
const logLevel = process.argv.includes('--quiet') ? 'warn' : 'info';
await build({ root, logLevel });
await build({ root, logLevel, build: { ssr: true } });
await build({ root, logLevel, configFile: `${root}src/build/library.config.ts` });
