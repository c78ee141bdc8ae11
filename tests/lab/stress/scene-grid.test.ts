import { expect, test } from 'vitest';
import { HORDE_SCENE } from '../../../src/games/crypt/horde/rules/scene.ts';
import { readLink } from '../../../src/lab/stress/scene-grid.ts';

test('a link to the standard game gives only its seed', () => {
  expect(readLink('http://127.0.0.1:1/?game=crypt&seed=x&lang=pl')).toEqual({ seed: 'x' });
});

test('a link to Horde gives the scene that Horde plays', () => {
  expect(readLink('game=horde&seed=x&spawnInterval=0.1')).toEqual({
    ...HORDE_SCENE,
    seed: 'x',
    spawnInterval: 0.1,
    waves: [],
  });
});

test.each([
  ['game=horde&invulnerable=1', 'Horde has no parameter "invulnerable"'],
  ['game=horde&skill=novice', 'Horde has no parameter "skill"'],
  ['game=crypt&enemies=10', 'The standard game has no parameter "enemies"'],
])('%s is refused, because its page would ignore a parameter', (link, reason) => {
  expect(() => readLink(link)).toThrow(reason);
});
