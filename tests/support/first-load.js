// The size of the script that opening Crypt Shuffle downloads.

import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/**
 * Adds up the entry, the game's own chunk and everything that they import statically. Each file is gzipped
 * separately.
 */
export async function firstLoadBytes() {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const { output } = await build({ root, mode: 'test', logLevel: 'error', build: { write: false } });
  const chunks = new Set(
    output.filter(
      (chunk) => chunk.isEntry || chunk.moduleIds?.some((id) => id.endsWith('crypt/view/index.ts')),
    ),
  );
  for (const { imports } of chunks) {
    for (const name of imports) chunks.add(output.find((chunk) => chunk.fileName === name));
  }
  return [...chunks].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
}
