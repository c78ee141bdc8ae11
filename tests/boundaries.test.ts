/** Plants one violation of each boundary in a scratch project, to show that the lint rules bite. */

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT, scratchFolder } from './support/processes.ts';

const scratch = scratchFolder();
for (const file of ['biome.json', 'exact-maths.grit']) cpSync(join(ROOT, file), join(scratch, file));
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

test.each([
  ['engine/host', "export * from '../../games/crypt/rules/data.ts';", 'Imports run downward'],
  ['engine/render', "export * from '../../node/serve.ts';", 'Imports run downward'],
  ['games/crypt/view', "export * from '../../../lab/scenes.ts';", 'Imports run downward'],
  ['engine/ui', "export * from '../host/keyboard.ts';", 'Imports run downward'],
  ['games/crypt/view', "export * from '../../other/rules/data.ts';", 'No game imports another'],
  ['engine/sim', "export * from '../../dungeon/walls.ts';", 'Imports run downward'],
  ['dungeon', "export * from '../games/bit/rules/data.ts';", 'Imports run downward'],
  ['dungeon', 'export const wave = Math.sin(1);', 'exact maths'],
  ['games/crypt/rules', "export * from '../../../dungeon/walls.ts';", 'never imports src/dungeon'],
  ['lab/scenes', 'export const now = Date.now();', 'no page, clock'],
  ['games/crypt/view', "export * from 'twgl.js';", 'GL libraries'],
  ['games/crypt/view', 'requestAnimationFrame(() => {});', 'Only the engine'],
  ['games/crypt/rules', "export * from '../view/text.ts';", 'only pure code'],
  ['engine/sim', "export * from '../host/clock.ts';", 'only pure code'],
  ['engine/sim', 'export const now = performance.now();', 'no page, clock'],
  ['games/crypt/rules', 'export const roll = Math.random();', 'exact maths'],
  ['games/crypt/rules', 'export const wave = Math.sin(1);', 'exact maths'],
  ['engine/sim', 'export const square = (x: number) => x ** 2;', 'exact maths'],
])('in %s, `%s` is refused', (folder, source, message) => {
  expect(lint(folder, source)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('exact maths is allowed in pure code', () => {
  expect(lint('engine/sim', 'export const root = (x: number) => Math.sqrt(x * x);').status).toBe(0);
});
