import { expect, test } from './fixtures.ts';

test.use({ shadesPixels: true, viewport: { width: 640, height: 360 } });

/** Draws at a zoom, and gives the pixels within so many units of the player, to either side. */
function drawAt(page, zoom, units) {
  return page.evaluate(
    ([wanted, reach]) => {
      lab.change({ zoom: wanted });
      cryptShuffle.draw();
      const { renderer, frame } = stage.display;
      const { gl } = renderer;
      const side = 2 * Math.round(reach * frame.camera.pixelsPerUnit);
      const pixels = new Uint8Array(side * side * 4);
      const [left, bottom] = [gl.drawingBufferWidth, gl.drawingBufferHeight].map(
        (size) => (size - side) >> 1,
      );
      gl.readPixels(left, bottom, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return { pixels: [...pixels], blobs: frame.sprites.blobs.count, drawCalls: renderer.stats.drawCalls };
    },
    [zoom, units],
  );
}

const meanOf = (pixels, channel) =>
  pixels.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0) / (pixels.length / 4);

for (const layout of ['spread', 'pile']) {
  test(`as the camera draws back from ${layout}, blobs give way to a density with no step`, async ({
    page,
    game,
  }) => {
    await game.stageLab({ layout, enemies: 8000, pilot: 'still' });
    await game.advance(1);
    const frames = [];
    for (let zoom = 0.4; zoom > 0.115; zoom *= 0.96) frames.push(await drawAt(page, zoom, 420));

    expect(frames[0].blobs).toBeGreaterThan(4000);
    expect(frames.at(-1).blobs).toBe(0);
    expect(new Set(frames.map(({ drawCalls }) => drawCalls))).toEqual(new Set([6]));
    for (const channel of [0, 1, 2]) {
      const means = frames.map(({ pixels }) => meanOf(pixels, channel));
      expect(Math.max(...means.slice(1).map((mean, index) => Math.abs(mean - means[index])))).toBeLessThan(6);
      expect(Math.max(...means) / Math.min(...means)).toBeLessThan(1.25);
    }
  });
}

test('from afar crawlers are violet, brutes are rose, and both move', async ({ page, game }) => {
  await game.stageLab({ layout: 'spread', enemies: 100_000, pilot: 'still', bruteShare: 0.15 });
  await game.advance(1);
  const { pixels, blobs } = await drawAt(page, 0.07, 2000);
  const shareOf = (holds) =>
    pixels.filter((red, at) => at % 4 === 0 && holds(red, pixels[at + 2])).length / (pixels.length / 4);
  expect(blobs).toBe(0);
  expect(shareOf((red, blue) => blue > 120 && blue > 1.4 * red)).toBeGreaterThan(0.3);
  expect(shareOf((red, blue) => red > 120 && red > 1.2 * blue)).toBeGreaterThan(0.04);

  await game.advance(10);
  const later = (await drawAt(page, 0.07, 2000)).pixels;
  expect(
    later.filter((value, at) => Math.abs(value - pixels[at]) > 8).length / pixels.length,
  ).toBeGreaterThan(0.2);
});
