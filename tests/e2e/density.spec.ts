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

const stageLayout = (layout) => async (_, game) => {
  await game.stageLab({ layout, enemies: 8000, pilot: 'still' });
  await game.advance(1);
};

const stageSolid = (options) => async (page, game) => {
  await game.stageLab({ pilot: 'still' });
  await page.evaluate((given) => {
    const { world } = stage.loop;
    crowds.packSolid(world, crowds.SIXTEEN_KINDS, 20_000, given);
    world.firstNewborn = world.enemies.births;
    drawWith({ isSolid: true, motion: new ChaseMotion(1.2) });
  }, options);
};

for (const [name, stageCrowd, mostChange] of [
  ['spread', stageLayout('spread'), 1.25],
  ['pile', stageLayout('pile'), 1.25],
  ['a solid crowd', stageSolid({}), 1.15],
  ['a solid crowd whose oldest are inside', stageSolid({ isOldestInside: true }), 1.15],
]) {
  test(`as the camera draws back from ${name}, blobs give way to a density with no step`, async ({
    page,
    game,
  }) => {
    await stageCrowd(page, game);
    const frames = [];
    for (let zoom = 0.4; zoom > 0.115; zoom *= 0.96) frames.push(await drawAt(page, zoom, 420));

    expect(frames[0].blobs).toBeGreaterThan(4000);
    expect(frames.at(-1).blobs).toBe(0);
    expect(new Set(frames.map(({ drawCalls }) => drawCalls))).toEqual(new Set([6]));
    for (const channel of [0, 1, 2]) {
      const means = frames.map(({ pixels }) => meanOf(pixels, channel));
      expect(Math.max(...means.slice(1).map((mean, index) => Math.abs(mean - means[index])))).toBeLessThan(6);
      expect(Math.max(...means) / Math.min(...means)).toBeLessThan(mostChange);
    }
  });
}

test('from afar a perfect lattice of solid enemies shows no holes and no bands', async ({ page, game }) => {
  await stageSolid({ bruteShare: 0 })(page, game);
  for (const zoom of [0.17, 0.145, 0.12, 0.1]) {
    const { pixels } = await drawAt(page, zoom, 900);
    const blues = pixels.filter((_, at) => at % 4 === 2);
    const side = Math.sqrt(blues.length);
    // The lines through the middle hold the player, and are left out.
    const lines = [...Array(side).keys()].filter((line) => Math.abs(line - side / 2) > 6);
    const rows = lines.map((row) => lines.map((column) => blues[row * side + column]));
    const columns = lines.map((_, column) => rows.map((row) => row[column]));
    const means = [...rows, ...columns].map((line) => line.reduce((sum, blue) => sum + blue) / line.length);
    expect(Math.min(...rows.flat())).toBeGreaterThan(110);
    expect(Math.max(...means) / Math.min(...means)).toBeLessThan(1.2);
  }
});

test('from afar each of 16 kinds shows in its own colour', async ({ page, game }) => {
  await game.stageLab({ pilot: 'still' });
  const colours = await page.evaluate(() => {
    const kinds = crowds.SIXTEEN_KINDS;
    const { world } = stage.loop;
    // Each kind is a deep upright band, 1,000 units wide.
    for (const [kind, { radius }] of kinds.entries()) {
      const spacing = Math.max(radius, 2.5);
      for (let x = 0; x < 1000; x += spacing)
        for (let y = 400; y < 1400; y += spacing)
          crowds.addOfKind(world, kinds, kind, 1000 * (kind - 8) + x, -y);
    }
    world.firstNewborn = world.enemies.births;
    drawWith({ kinds });
    return kinds.map(({ colour }) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  });
  const { pixels, blobs } = await drawAt(page, 0.022, 8000);
  const side = Math.sqrt(pixels.length / 4);
  const shown = colours.map((_, kind) => {
    const [column, row] = [kind + 0.5, 8.9].map((thousands) => Math.floor((thousands / 16) * side));
    const patch = [-3, -2, -1, 0, 1, 2].flatMap((line) => {
      const at = 4 * ((row + line) * side + column);
      return pixels.slice(at - 12, at + 12);
    });
    const distances = colours.map((colour) =>
      Math.hypot(...colour.map((level, channel) => level - meanOf(patch, channel))),
    );
    return distances.indexOf(Math.min(...distances));
  });
  expect(blobs).toBe(0);
  expect(shown).toEqual([...colours.keys()]);
});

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
