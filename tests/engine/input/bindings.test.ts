import { expect, test } from 'vitest';
import { completeBindings, DEFAULT_BINDINGS, rebind } from '../../../src/engine/input/bindings.ts';

test('a key that is in use swaps places, so that no control is left without one', () => {
  expect(rebind(DEFAULT_BINDINGS, 'up', 0, 'KeyS')).toMatchObject({
    up: ['KeyS', 'ArrowUp'],
    down: ['KeyW', 'ArrowDown'],
  });
});

test('stored keys with none for aiming get the usual ones, and a spare where one of those is taken', () => {
  const { up, left, down, right, dash, pause } = { ...DEFAULT_BINDINGS, up: ['KeyI', 'KeyT'] };
  const bindings = completeBindings({ up, left, down, right, dash, pause });
  expect(bindings).toMatchObject({ up, aimUp: ['KeyF', 'Numpad8'], aimLeft: ['KeyJ', 'Numpad4'] });
  expect(new Set(Object.values(bindings).flat()).size).toBe(20);
});
