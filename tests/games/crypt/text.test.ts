import { expect, test } from 'vitest';
import { TEXT } from '../../../src/games/crypt/view/text.ts';

test.each([
  [[1], 'pokonany potwór'],
  [[2, 3, 4, 22, 104], 'pokonane potwory'],
  [[0, 5, 11, 12, 14, 21, 112, 1000], 'pokonanych potworów'],
])('%j take the Polish form "%s", while the HUD keeps its one wording', (counts, form) => {
  for (const count of counts) {
    expect(TEXT.enemiesDefeated(count)).toBe(form);
    expect(TEXT.kills(count)).toBe(`${count} pokonanych`);
  }
});
