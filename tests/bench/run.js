// `npm run bench`. It installs the project's packages and the peers before it imports anything from them.

import { fileURLToPath } from 'node:url';
import { installMissing } from '../../src/build/install.js';

for (const folder of ['../..', '.']) installMissing(fileURLToPath(new URL(folder, import.meta.url)));
await import('./command.js');
