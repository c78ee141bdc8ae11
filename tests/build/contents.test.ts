import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ROOT } from '../support/processes.ts';

const GAME_FOLDERS = readdirSync(join(ROOT, 'src/games')).filter((name) => !name.endsWith('.ts'));

test.each([
  ['site', false],
  ['command', true],
])('the built %s has code from every game but the example', async (_, ssr) => {
  const { output } = await build({
    root: ROOT,
    mode: 'test',
    logLevel: 'error',
    build: { ssr, write: false },
  });
  const moduleIds = output.flatMap((chunk) => chunk.moduleIds ?? []);
  const leftOut = GAME_FOLDERS.filter((name) => !moduleIds.some((id) => id.includes(`/src/games/${name}/`)));
  expect(leftOut).toEqual(['example']);
});
