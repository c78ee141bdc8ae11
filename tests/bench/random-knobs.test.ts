import { expect, test } from 'vitest';
import { SCENE_KNOB_NAMES } from '../../src/games/crypt/scenes/knobs.ts';
import { drawKnobs } from './page/random-knobs.ts';

const scenesOf = (seed) => Array.from({ length: 40 }, (_, index) => drawKnobs(seed, index, 1000));

test('the random scenes vary every knob, except the count and invulnerability', () => {
  const scenes = scenesOf('any');
  const constant = SCENE_KNOB_NAMES.filter((name) => new Set(scenes.map((knobs) => knobs[name])).size === 1);
  expect(constant).toEqual(['enemies', 'invulnerable']);
});

test('the seed decides the random scenes', () => {
  expect(scenesOf('one')).toEqual(scenesOf('one'));
  expect(scenesOf('one')).not.toEqual(scenesOf('two'));
});
