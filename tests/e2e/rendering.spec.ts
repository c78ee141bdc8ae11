import { expect, test } from './fixtures.ts';

const isPurple = ([r, g, b]) => b > 150 && b > r && r > g;
const isRose = ([r, g, b]) => r > 150 && r > b && b > g;
const isDark = (rgb) => Math.max(...rgb) < 110;
const isBright = (rgb) => Math.min(...rgb) > 200;

test('each thing on screen has its specified colour and size', async ({ page, game }) => {
  await game.stage();
  await page.evaluate(() => {
    addEnemy(world, 0, 0, -200);
    addEnemy(world, 1, 0, 200);
    world.enemies.table.columns.hp[1] = 29;
    dropEssence(world, 100, 0, 1);
    world.tick = 100;
    world.xp = 6;
  });
  const { near, at } = await game.pixels();

  expect(
    isBright(near(0, 0)) && near(0, 11)[1] > 150 && near(0, 15)[1] < 110,
    'a pale orb of radius 13',
  ).toBe(true);
  expect(isPurple(near(18.2, 0)) && near(18.2, 0)[0] > near(-18.2, 0)[0] + 40, 'an arc on one side').toBe(
    true,
  );
  expect(isPurple(near(0, -207)) && isDark(near(-13, -200)), 'a purple crawler').toBe(true);
  expect(
    [-4.3, 0, 4.3].map((x) => isDark(near(x, -198.7))),
    'two dark eyes',
  ).toEqual([true, false, true]);
  expect(isRose(near(-13, 198)) && isDark(near(-21, 200)), 'a rose brute').toBe(true);
  expect(
    [-10, -2, 2, 10].map((x) => isDark(near(x, 178.4))),
    'a half-full bar',
  ).toEqual([false, false, true, true]);
  expect(isPurple(near(101, 3)) && near(106, -8)[0] < 70, 'a purple diamond').toBe(true);

  const bar = await page.getByRole('progressbar').boundingBox();
  const [start, middle, rest] = [0.02, 0.48, 0.6].map((share) =>
    at(bar.x + bar.width * share, bar.y + bar.height / 2),
  );
  expect(
    isPurple(start) && middle[1] > start[1] + 60 && isDark(rest),
    'an XP bar from violet to lavender',
  ).toBe(true);
});

test('glows only ever add light', async ({ page, game }) => {
  await game.stage();
  await page.evaluate(() => (world.tick = 30));
  const before = await game.pixels();
  await page.evaluate(() => dropEssence({ ...world, tick: 0 }, 170, 0, 1));
  const after = await game.pixels();
  const ring = Array.from({ length: 30 }, (_, step) => 180 + step);
  expect(
    ring.filter((x) => after.near(x, 0).some((value, channel) => value < before.near(x, 0)[channel])),
  ).toEqual([]);
  expect(after.near(180, 0)[2]).toBeGreaterThan(before.near(180, 0)[2] + 10);
});

test('ten thousand enemies take as many draw calls as ten, and at most six', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.calls = [];
    const { prototype } = WebGL2RenderingContext;
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements|Range)/.test(key))) {
      const original = prototype[name];
      prototype[name] = function (...args) {
        window.calls.push(name);
        return original.apply(this, args);
      };
    }
  });
  await game.stage();
  const drawWith = (count) =>
    page.evaluate((total) => {
      for (let born = world.enemies.count; born < total; born++) {
        addEnemy(world, 0, ((born * 0.7548777) % 1) * 1000 - 500, ((born * 0.5698403) % 1) * 560 - 280);
      }
      window.calls = [];
      cryptShuffle.draw();
      return { calls: window.calls, ...cryptShuffle.inspect().frame };
    }, count);

  const few = await drawWith(10);
  const many = await drawWith(10_000);
  expect(few.calls).toEqual(Array(6).fill('drawElementsInstanced'));
  expect([many.calls, few.drawCalls, many.drawCalls]).toEqual([few.calls, 6, 6]);
  expect(many.instances - few.instances).toBeGreaterThan(5000);
  expect((await game.pixels()).shareOf((r, g, b) => isPurple([r, g, b]))).toBeGreaterThan(0.4);
});

for (const ratio of [1, 1.25, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 800, height: 600 } });

    test('the canvas has a pixel for each of the display’s, and an edge is one pixel wide', async ({
      page,
      game,
    }) => {
      await game.stage();
      expect(await page.locator('canvas').evaluate(({ width, height }) => [width, height])).toEqual([
        800 * ratio,
        600 * ratio,
      ]);
      const { at, pixelsPerUnit } = await game.pixels();
      const edgeX = 400 * ratio - 13 * pixelsPerUnit;
      const green = [-2, 2].map((offset) => at(edgeX + offset, 300 * ratio)[1]);
      expect(green[0] < 100 && green[1] > 200).toBe(true);
    });
  });
}
