import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildNameOf } from '../../src/build/build-name.ts';
import { scratchFolder } from '../support/processes.ts';

test("a build's name changes with its sources, and not with the declarations that a build writes", () => {
  const root = scratchFolder();
  for (const folder of ['src/rules', 'shaders']) mkdirSync(join(root, folder), { recursive: true });
  const nameAfter = (path, text) => {
    writeFileSync(join(root, path), text);
    return buildNameOf(root);
  };
  writeFileSync(join(root, 'package.json'), '{"version":"1.2.3"}');
  const first = nameAfter('src/rules/data.ts', 'hp = 60');
  expect(first).toMatch(/^1\.2\.3\+[\da-f]{8}$/);
  expect(nameAfter('src/rules/module.exports.d.ts', 'export {}')).toBe(first);
  expect(nameAfter('src/rules/data.ts', 'hp = 90')).not.toBe(first);
});
