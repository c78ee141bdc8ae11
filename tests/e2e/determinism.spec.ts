import { PINNED } from '../support/pinned-run.ts';
import { expect, test } from './fixtures.ts';

for (const kernel of ['simd', 'scalar']) {
  for (const hertz of [30, 60, 144]) {
    test(`the pinned run ends on its hash on the ${kernel} kernel at ${hertz} Hz`, async ({ page, game }) => {
      await page.addInitScript(() => {
        window.requestAnimationFrame = (callback) => (window.nextFrame = callback);
        // Thousands of frames go through the loop and its packing; rasterising them would take minutes.
        for (const name of ['clear', 'texSubImage2D', 'drawElementsInstanced']) {
          WebGL2RenderingContext.prototype[name] = () => {};
        }
      });
      await game.stage({ seed: PINNED.seed, kernel });
      const frames = await page.evaluate(
        ([commands, rate]) => {
          let used = 0;
          let frame = 0;
          window.autopilot = () => commands[used++];
          cryptShuffle.resume();
          while (used < commands.length) nextFrame((frame++ * 1000) / rate);
          return frame;
        },
        [PINNED.commands, hertz],
      );
      expect(await game.inspect()).toMatchObject(PINNED.end);
      expect(frames / hertz / (PINNED.end.tick / 60)).toBeCloseTo(1, 1);
    });
  }
}

test('the built site gives one hash for a seed, with WebAssembly or without', async ({ page, game }) => {
  const hashAfterPlay = async (seed) => {
    await game.open(`?seed=${encodeURIComponent(seed)}`);
    await page.keyboard.down('a');
    const { hash } = await game.advance(900);
    await page.keyboard.up('a');
    // The run is given up. Otherwise the next visit to this seed would offer to continue it.
    await game.openMenu('Zacznij od nowa');
    await game.button('Zacznij od nowa').last().click();
    await expect.poll(() => game.savedTicks()).toEqual([]);
    return hash;
  };
  await game.openPaused();
  const hash = await hashAfterPlay('żółw 1');
  expect(await hashAfterPlay('żółw 2')).not.toBe(hash);
  await page.addInitScript(() => delete window.WebAssembly);
  expect(await hashAfterPlay('żółw 1')).toBe(hash);
});
