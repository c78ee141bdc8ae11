import { expect, test } from './fixtures.ts';

test.use({ viewport: { width: 640, height: 360 } });

/**
 * Puts the display's frames under the test's control. `playFor` runs frames whose length grows with the
 * number of pixels.
 */
function simulateDevice() {
  const waiting = [];
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.playFor = (seconds, fullFrameMs) => {
    const canvas = document.querySelector('#stage canvas');
    cryptShuffle.resume();
    const { tick } = cryptShuffle.inspect();
    for (const endMs = nowMs + seconds * 1000; nowMs < endMs; ) {
      nowMs += Math.max(1000 / 60, fullFrameMs * (canvas.width / 640) ** 2);
      for (const callback of waiting.splice(0)) callback(nowMs);
    }
    if (cryptShuffle.inspect().tick < tick + 50 * seconds) throw new Error('The game did not run.');
    return canvas.width;
  };
}

const playFor = (page, seconds, fullFrameMs) =>
  page.evaluate((given) => playFor(...given), [seconds, fullFrameMs]);

async function openOnSlowDevice(page, query) {
  await page.addInitScript(simulateDevice);
  await page.goto(new URL(query, page.url()).href);
  await expect.poll(() => page.evaluate(() => Boolean(window.cryptShuffle))).toBe(true);
}

test('a slow device lowers its render scale, and raises it when it can', async ({ page, game }) => {
  await game.openPaused();
  await openOnSlowDevice(page, '?seed=slow');
  expect(await playFor(page, 5, 25)).toBe(544);
  expect(await playFor(page, 9, 5)).toBe(640);
});

test('a scale that the player chose is kept, even the full one', async ({ page, game }) => {
  await game.openPaused();
  await game.openMenu('Ustawienia');
  await page.getByRole('button', { name: 'Skala obrazu Automatyczna' }).click();
  await expect.poll(async () => (await game.stored()).settings).toMatchObject({ renderScale: 1 });
  await openOnSlowDevice(page, '?seed=slow');
  expect(await playFor(page, 3, 40)).toBe(640);
});

for (const query of ['?game=lab&enemies=10', '?seed=slow&profile=1']) {
  test(`${query} keeps its scale on a slow device`, async ({ page, game }) => {
    await game.openPaused();
    await openOnSlowDevice(page, query);
    expect(await playFor(page, 3, 40)).toBe(640);
  });
}
