import { expect, test } from 'vitest';
import { SpriteList } from '../../../src/engine/render/sprite-list.ts';

test('sprites are padded to whole texels, survive growth, and start from zero after a clear', () => {
  const list = new SpriteList({ fields: ['a', 'b', 'c', 'd', 'e'], vertex: '', fragment: '' });
  for (let sprite = 0; sprite < 5000; sprite++) {
    const at = list.add();
    list.fields.a[at] = sprite;
    list.fields.e[at] = -sprite;
  }
  expect([...list.data.subarray(8, 16)]).toEqual([1, 0, 0, 0, -1, 0, 0, 0]);
  expect(list.data[4999 * 8 + 4]).toBe(-4999);
  list.clear();
  expect([list.count, list.data.every((value) => value === 0)]).toEqual([0, true]);
});
