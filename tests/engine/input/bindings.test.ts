import { expect, test } from 'vitest';
import { completeBindings, DEFAULT_BINDINGS, rebind } from '../../../src/engine/input/bindings.ts';

test('binding a key that is in use swaps the two keys, so that no control loses a key', () => {
  expect(rebind(DEFAULT_BINDINGS, 'up', 0, 'KeyS')).toMatchObject({
    up: ['KeyS', 'ArrowUp'],
    down: ['KeyW', 'ArrowDown'],
  });
});

test('stored bindings that lack aiming keys get the defaults, or a spare key where a default is taken', () => {
  const { up, left, down, right, dash, pause } = { ...DEFAULT_BINDINGS, up: ['KeyI', 'KeyT'] };
  const bindings = completeBindings({ up, left, down, right, dash, pause });
  expect(bindings).toMatchObject({ up, aimUp: ['KeyF', 'Numpad8'], aimLeft: ['KeyJ', 'Numpad4'] });
  expect(new Set(Object.values(bindings).flat()).size).toBe(20);
});
