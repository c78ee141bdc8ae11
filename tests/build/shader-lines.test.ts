import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { markedShader } from '../../src/build/shader-lines.ts';
import { placeOf } from '../../src/engine/render/shader-places.ts';
import { ROOT } from '../support/processes.ts';

const wordsIn = (line) => line.replace(/\/\/.*/, '').match(/[a-z_]\w*/gi) ?? [];

test('every line of every built shader is traced to the source line that has its words', () => {
  const paths = readdirSync(join(ROOT, 'shaders'), { recursive: true }).filter((path) => path.includes('.'));
  const files = new Set();
  for (const path of paths) {
    const glsl = markedShader(join(ROOT, 'shaders', path));
    for (const [index, line] of glsl.split('\n').entries()) {
      if (line.startsWith('//')) continue;
      const [file, number] = placeOf(glsl, index + 1).split(':');
      expect(wordsIn(readFileSync(join(ROOT, file), 'utf8').split('\n')[number - 1])).toEqual(wordsIn(line));
      files.add(file);
    }
  }
  expect(files.size).toBe(paths.length);
});
