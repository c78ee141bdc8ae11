import { expect, test, vi } from 'vitest';
import { pollGamepads } from '../../../src/engine/input/gamepads.ts';

function poll(id, mapping, axes, pressed = []) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
  vi.stubGlobal('navigator', {
    getGamepads: () => [null, { id, index: 1, connected: true, mapping, axes, buttons }],
  });
  return pollGamepads();
}

test('a standard pad moves with its left stick and aims with its right', () => {
  expect(poll('pad', 'standard', [1, 0, 0, -1], [7])).toEqual({
    move: { x: 1, y: 0 },
    aim: { x: 0, y: -1 },
    down: ['rightTrigger'],
  });
});

test("an unmapped pad's resting triggers and switches do nothing, and its stick and first buttons work", () => {
  const still = { x: 0, y: 0 };
  expect(poll('odd', '', [0, 0, -1, 0, 0, -1], [7, 15])).toEqual({ move: still, aim: still, down: [] });
  expect(poll('odd', '', [-1, 0, -1, 0], [0])).toEqual({ move: { x: -1, y: 0 }, aim: still, down: ['a'] });
});

test('an unmapped device whose first axes rest off centre, such as pedals, gives no movement', () => {
  expect(poll('pedals', '', [-1, -1]).move).toEqual({ x: 0, y: 0 });
});
