import { expect, test } from './fixtures.ts';

test.use({ shadesPixels: true });

/** Draws the lab's present tick with culling and without, and compares every pixel of the canvas. */
function compare(page, lagTicks) {
  return page.evaluate((lag) => {
    const { display } = stage;
    const { gl } = display.renderer;
    display.draw = (pack) =>
      Object.getPrototypeOf(display).draw.call(display, pack, { lagTicks: lag, idleTicks: 0 });
    // With `cull` off, the buried enemies are drawn too, and they would fill the gaps in a heap.
    drawWith({ showsBuried: false });
    const [culled, whole] = [true, false].map((cull) => {
      lab.change({ cull });
      cryptShuffle.draw();
      const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return {
        bytes: pixels,
        pixels: new Uint32Array(pixels.buffer),
        sprites: stage.display.renderer.stats.instances,
      };
    });
    return {
      // A quad that is cut down interpolates from other corners, which can round a colour to the next level.
      changed: culled.bytes.filter((level, index) => Math.abs(level - whole.bytes[index]) > 1).length,
      meanChange:
        culled.bytes.reduce((sum, level, index) => sum + level - whole.bytes[index], 0) / whole.bytes.length,
      colours: new Set(whole.pixels).size,
      drawn: culled.sprites,
      undrawn: whole.sprites - culled.sprites,
    };
  }, lagTicks);
}

for (const [name, viewport, ticks, knobs] of [
  ['a full screen', { width: 1280, height: 720 }, 1, { enemies: 50_000 }],
  [
    'a pile that has shrunk from the corners, under fire',
    { width: 640, height: 360 },
    200,
    { enemies: 60_000, barrage: true },
  ],
  [
    'a phone, while the player runs',
    { width: 390, height: 844 },
    45,
    { enemies: 60_000, pilot: 'bot', boots: 8 },
  ],
  ['a close-up of brutes', { width: 801, height: 603 }, 7, { enemies: 50_000, zoom: 3.3, bruteShare: 0.9 }],
  ['a distant view', { width: 1000, height: 700 }, 30, { enemies: 100_000, zoom: 0.45 }],
  [
    'an ordinary game, with thousands trailing the bot',
    { width: 1280, height: 720 },
    2400,
    { enemies: 3500, layout: 'ring', pilot: 'bot' },
  ],
]) {
  test(`culling changes no colour by more than rounding in ${name}`, async ({ page, game }) => {
    await page.setViewportSize(viewport);
    await game.stageLab({ layout: 'pile', pilot: 'still', ...knobs });
    await game.advance(ticks);
    for (const lagTicks of [0, 0.7]) {
      const { changed, colours, undrawn } = await compare(page, lagTicks);
      expect(changed).toBe(0);
      expect(colours).toBeGreaterThan(1000);
      // A trail is too thin to hide much. It is here for its deep stacks.
      expect(undrawn).toBeGreaterThan(knobs.layout === 'ring' ? 0 : 1000);
    }
  });
}

for (const [name, zoom, enemies, isHeaped] of [
  ['from close up', 3.3, 12_000, false],
  ['in heaps', 1, 30_000, true],
  ['from a distance', 0.5, 30_000, false],
]) {
  test(`culling changes no colour by more than rounding among 16 kinds ${name}`, async ({ page, game }) => {
    await page.setViewportSize({ width: 901, height: 603 });
    await game.stageLab({ pilot: 'still', zoom });
    await page.evaluate(
      ([count, discRadius, hasHeaps]) => {
        const kinds = crowds.SIXTEEN_KINDS;
        const { world } = stage.loop;
        // Each round adds one of every kind, so giants lie at every depth, and some reach in from off screen.
        for (let round = 0; round < 8; round++) {
          crowds.scatterKinds(world, kinds, count / 8, discRadius);
          for (const kind of kinds.keys()) {
            const turn = 2.4 * (16 * round + kind);
            const distance = 1.3 * discRadius * Math.sqrt((round + 0.5) / 8);
            crowds.addOfKind(world, kinds, kind, distance * Math.cos(turn), distance * Math.sin(turn));
          }
        }
        world.firstNewborn = world.enemies.births;
        drawWith({ kinds, motion: hasHeaps ? undefined : new ChaseMotion(1.2) });
      },
      [enemies, 420 / zoom, isHeaped],
    );
    for (const lagTicks of [0, 0.7]) {
      const { changed, colours, undrawn } = await compare(page, lagTicks);
      expect(changed).toBe(0);
      expect(colours).toBeGreaterThan(10_000);
      expect(undrawn).toBeGreaterThan(1000);
    }
  });
}

test('a crowd that is too small to hide anything is thinned, and keeps its brightness', async ({
  page,
  game,
}) => {
  await game.stageLab({ layout: 'pile', pilot: 'still', enemies: 200_000, zoom: 0.25 });
  await game.advance(1);
  const { drawn, meanChange } = await compare(page, 0);
  expect(drawn).toBeLessThan(30_000);
  expect(Math.abs(meanChange)).toBeLessThan(0.3);
});

test('past its allowance, a stack is thinned at its smoothed edge alone', async ({ page, game }) => {
  await game.stageLab({ layout: 'collapsed', pilot: 'still', enemies: 20_000 });
  await game.advance(1);
  const { changed, drawn } = await compare(page, 0);
  expect(drawn).toBeLessThan(8600);
  expect(changed).toBeLessThan(300);
});

test('a million on one screen draw no more sprites than a hundred thousand', async ({ game }) => {
  const drawnOf = async (enemies) => {
    await game.open(`?game=lab&seed=a&layout=pile&pilot=still&paused=1&enemies=${enemies}`);
    return (await game.inspect()).frame;
  };
  const [fewer, more] = [await drawnOf(100_000), await drawnOf(1_000_000)];
  expect(more.instances / fewer.instances).toBeCloseTo(1, 1);
  expect([more.instances < 10_000, more.drawCalls]).toEqual([true, 6]);
});
