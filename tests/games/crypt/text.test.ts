import { expect, test } from 'vitest';
import { cryptText } from '../../../src/games/crypt/view/text.ts';

test.each([
  [[1], 'potwora'],
  [[2, 3, 4, 22, 104], 'potwory'],
  [[0, 5, 11, 12, 14, 21, 112, 1000], 'potworów'],
])('%j take the Polish form "%s", while the HUD keeps its one wording', (counts, form) => {
  for (const count of counts) {
    expect(cryptText().monsters(count)).toBe(form);
    expect(cryptText().kills(count)).toBe(`${count} pokonanych`);
  }
});
