/**
 * A Vite plugin that names a build by the package's version and a digest of the sources. The version alone
 * does not change between releases, and a copy of the sources may have no commit.
 */

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const MODULE = 'virtual:build-name';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FOLDERS = ['shaders', 'src'];
const DIGEST_LENGTH = 8;

export function buildName(): Plugin {
  return {
    name: 'build-name',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(buildNameOf(ROOT))};` : null),
  };
}

/** Declaration files are left out, because they hold no code and the build itself writes some of them. */
export function buildNameOf(root: string): string {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path).replaceAll(sep, '/'),
    ),
  ).filter(
    (path) => !path.endsWith('.d.ts') && statSync(join(root, path), { throwIfNoEntry: false })?.isFile(),
  );
  const hash = createHash('sha256');
  for (const path of paths.sort()) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return `${version}+${hash.digest('hex').slice(0, DIGEST_LENGTH)}`;
}
