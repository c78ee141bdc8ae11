/** Plants one violation of each boundary in a scratch project, to show that the lint rules bite. */

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT, scratchFolder } from './support/processes.ts';

const scratch = scratchFolder();
for (const file of ['biome.json', 'boundaries.grit']) cpSync(join(ROOT, file), join(scratch, file));
afterAll(() => rmSync(scratch, { recursive: true }));

function lint(folder, source) {
  const file = join(scratch, 'src', folder, 'planted.ts');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, source);
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  return spawnSync(process.execPath, [biome, 'lint', '--vcs-enabled=false', file], {
    cwd: scratch,
    encoding: 'utf8',
  });
}

const importOf = (path) => `export * from '${path}';`;

test.each([
  ['engine/loop', importOf('../../app/stage.ts'), 'Imports run downward'],
  ['engine/render', importOf('../../swarm/swarm.ts'), 'Imports run downward'],
  ['engine/sim', importOf('../../dungeon/walls.ts'), 'Imports run downward'],
  ['swarm', importOf('../dungeon/walls.ts'), 'Imports run downward'],
  ['dungeon', importOf('../swarm/swarm.ts'), 'Imports run downward'],
  ['swarm/render', importOf('../../games/crypt/view/layers.ts'), 'Imports run downward'],
  ['app/menus', importOf('../../games/registry.ts'), 'Imports run downward'],
  ['app', "export const later = import('../games/registry.ts');", 'Imports run downward'],
  [
    'games/crypt/view',
    "import type { Lab } from '../../../lab/lab.ts'; export type L = Lab;",
    'Imports run downward',
  ],
  ['lab', importOf('../server/site.ts'), 'Imports run downward'],
  ['build', importOf('../server/site.ts'), 'Imports run downward'],
  ['server', importOf('../cli/flags.ts'), 'Imports run downward'],
  ['games/crypt/view', importOf('../../bit/rules/data.ts'), 'No game imports another'],
  ['games/crypt/view', importOf('../../registry.ts'), 'No game imports another'],
  ['games/crypt/horde/view', importOf('../../../bit/rules/data.ts'), 'No game imports another'],
  ['games/crypt/view', importOf('../../../games/bit/rules/data.ts'), 'No game imports another'],
  ['games/crypt/horde/rules', importOf('../view/text.ts'), 'only pure code'],
  ['games/crypt/view', importOf('twgl.js'), 'GL libraries'],
  ['games/crypt/view', 'requestAnimationFrame(() => {});', 'Only the engine'],
  ['games/crypt/rules', importOf('../view/text.ts'), 'only pure code'],
  ['games/crypt/scenes', importOf('../../../app/seed.ts'), 'only pure code'],
  ['swarm', importOf('./render/culler.ts'), 'only pure code'],
  ['engine/sim', importOf('../loop/clock.ts'), 'only pure code'],
  ['engine/replay', importOf('node:fs'), 'only pure code'],
  ['lab/stress/view', importOf('../../profile/view/figures.ts'), 'Neither instrument'],
  ['lab/profile/pure', importOf('../../stress/pure/run.ts'), 'Neither instrument'],
  ['lab/statistics', importOf('../stress/pure/run.ts'), 'Neither instrument'],
  ['lab/view', importOf('../profile/pure/words.ts'), 'Neither instrument'],
  ['lab/statistics', importOf('lit-html'), 'only pure code'],
  ['lab/stress/pure', importOf('../threads.ts'), 'only pure code'],
  ['lab/profile/pure', importOf('../../view/chart.ts'), 'only pure code'],
  ['lab/stress/pure', 'export const roll = Math.random();', 'outside randomness'],
  ['lab/profile/pure', 'export const page = document.body;', 'no page, clock'],
  ['lab/limit/pure', 'export const now = performance.now();', 'no page, clock'],
  ['lab/statistics', 'export const now = Date.now();', 'no page, clock'],
  ['engine/sim', 'export const now = performance.now();', 'no page, clock'],
  ['games/crypt/rules', 'export const roll = Math.random();', 'outside randomness'],
  ['games/bit/rules/ai', 'export const roll = Math.random();', 'outside randomness'],
  ['dungeon', 'export const wave = Math.sin(1);', 'exact maths'],
  ['engine/math', 'export const square = (x: number) => x ** 2;', 'exact maths'],
])('in %s, `%s` is refused', (folder, source, message) => {
  expect(lint(folder, source)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test.each([
  ['lab/statistics', 'export const power = Math.log(2);'],
  ['lab/stress/pure', importOf('../../statistics/intervals.ts')],
  ['lab/profile', importOf('../../engine/profile/profiler.ts')],
  ['engine/sim', 'export const root = (x: number) => Math.sqrt(x * x);'],
  ['games/crypt/rules', importOf('../../../swarm/swarm.ts')],
  ['games/crypt/horde/rules', importOf('../../scenes/scene.ts')],
  ['games/crypt/rules', 'export const isRealDate = (windowTicks: number) => windowTicks > 0;'],
  ['games/crypt/view', 'export const wave = Math.sin(performance.now());'],
])('in %s, `%s` is allowed', (folder, source) => {
  expect(lint(folder, source).status).toBe(0);
});
