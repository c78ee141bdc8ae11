import { expect, test } from './fixtures.ts';

test('the example game is drawn, moves by the keys, ends, and begins again', async ({ page, game }) => {
  await page.goto(process.env.HARNESS_URL);
  await page.evaluate(() => startExample());
  const before = await game.pixels();
  await page.keyboard.down('d');
  await game.advance(30);
  await page.keyboard.up('d');
  const after = await game.pixels();
  // The player is the only light shape at the middle. It walks 100 units, which are 144 pixels.
  const isLit = (pixels, x) => pixels.at(x, 360)[2] > 150;
  expect([isLit(before, 640), isLit(after, 640), isLit(after, 784)]).toEqual([true, false, true]);

  expect((await game.advance(10_000)).phase).toBe('gameOver');
  await game.settle();
  await game.button('Again').click();
  expect(await game.inspect()).toMatchObject({ game: 'example', phase: 'playing', tick: 0 });
});
