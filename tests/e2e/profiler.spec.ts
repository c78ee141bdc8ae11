/** The profiler in the page: over a game, for scripts, and against a count of the GL calls themselves. */

import { expect, expectAccessible, fixture, PHONE, test } from './fixtures.ts';

const TINY = { frames: 4, rounds: 1, size: '160x90' };
const panel = (page) => page.getByRole('region', { name: 'Profiler' });

/** Notes every upload and draw of each frame, in any of the page's frames. A frame's uploads come before its draws. */
function countGlCalls() {
  const gl = WebGL2RenderingContext.prototype;
  top.glFrames ??= [];
  const wrap = (name, note) => {
    const original = gl[name];
    gl[name] = function (...args) {
      note.apply(this, args);
      return original.apply(this, args);
    };
  };
  const uniformNames = new Map();
  const { getUniformLocation } = gl;
  gl.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    uniformNames.set(location, name);
    return location;
  };
  let bytes = 0;
  let sprites = 0;
  wrap('texSubImage2D', (_target, _level, _x, _y, width, height, format, type) => {
    bytes += width * height * (format === gl.RG ? 2 : 4) * (type === gl.FLOAT ? 4 : 1);
  });
  wrap('uniform1i', (location, value) => {
    if (uniformNames.get(location) === 'uSpriteCount') sprites = value;
  });
  wrap('clear', () => {
    // A probe draws again and uploads nothing.
    window.glFrame = { bytes, drawCalls: 0, sprites: 0 };
    if (bytes > 0) top.glFrames.push(window.glFrame);
    bytes = 0;
  });
  wrap('drawElementsInstanced', (_mode, indices, _type, offset, instances) => {
    // Clipped triangles follow the pairs of triangles in the index buffer.
    const quads = (indices / (offset === 0 ? 6 : 3)) * instances;
    if (sprites > quads) throw new Error('A draw call has fewer quads than sprites.');
    // The props' sheet, which is painted once, before the first frame.
    if (!window.glFrame) return;
    window.glFrame.drawCalls++;
    window.glFrame.sprites += sprites;
  });
}

test('draw calls, sprites and bytes agree with the GL calls, in every game, and no bot’s run is stored or sent', async ({
  page,
  game,
}) => {
  await page.addInitScript(countGlCalls);
  await game.openPaused('?seed=counts');
  const storedBefore = await game.stored();
  const posts = [];
  page.on('request', (request) => request.method() === 'GET' || posts.push(request.url()));
  for (const scene of [
    'enemies=3000&layout=pile',
    'enemies=3000&layout=pile&zoom=4',
    'game=crypt',
    'game=typerogue',
    'game=bit',
    'game=grimoire',
  ]) {
    const { report, glFrames } = await page.evaluate(
      async (options) => ({
        report: await cryptShuffle.timedemo(options),
        glFrames: window.glFrames.slice(-options.frames),
      }),
      { ...TINY, scene, from: 5, method: 'ablation' },
    );
    const counted = (name) => glFrames.reduce((sum, frame) => sum + frame[name], 0) / glFrames.length;
    const reported = (name) => report.passes.reduce((sum, pass) => sum + pass[name], 0);
    expect([report.tick, report.drawCalls]).toEqual([304, counted('drawCalls')]);
    // Each pass's mean is rounded.
    expect(Math.abs(reported('sprites') - counted('sprites'))).toBeLessThanOrEqual(report.passes.length / 2);
    expect(Math.abs(reported('uploadBytes') - counted('bytes'))).toBeLessThanOrEqual(
      report.passes.length / 2,
    );
  }
  expect([await game.stored(), posts, page.frames().length]).toEqual([storedBefore, [], 1]);
});

test.describe('on the real clock', () => {
  test.use({ hasRealClock: true });

  test('the profiler is loaded on demand, and costs nothing before or after', async ({ page, game }) => {
    await page.addInitScript(() => {
      window.queries = 0;
      const { beginQuery } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.beginQuery = function (...args) {
        window.queries++;
        beginQuery.apply(this, args);
      };
    });
    const scripts = [];
    page.on('request', (request) => scripts.push(request.url()));
    const costOfPlay = async () => {
      const cost = () => page.evaluate(() => window.queries + performance.getEntriesByType('measure').length);
      const [before, { tick }] = [await cost(), await game.inspect()];
      await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(tick + 10);
      return (await cost()) - before;
    };
    await game.open('?lang=en');
    const scriptsOfProfiler = () => scripts.filter((url) => /profiler|timedemo/.test(url));
    expect([await costOfPlay(), scriptsOfProfiler()]).toEqual([0, []]);

    await game.openMenu('Settings');
    await page.getByRole('switch', { name: 'Profiler' }).click();
    await expect(panel(page)).toContainText('No frames yet');
    expect(scriptsOfProfiler()).not.toEqual([]);
    await page.evaluate(() => cryptShuffle.resume());
    expect(await costOfPlay()).toBeGreaterThan(0);
    await expect(panel(page)).toContainText('A frame takes');

    await game.button('Close the profiler').click();
    await expect(panel(page)).toHaveCount(0);
    expect(await costOfPlay()).toBe(0);
  });

  test('the browser’s own profiler gets a track for the simulation, the drawing and the GPU', async ({
    page,
    game,
  }) => {
    await game.openLabWithGpuTimer('?game=lab&enemies=100');
    const tracks = () =>
      performance.getEntriesByType('measure').map(({ name, detail }) => `${detail.devtools.track}: ${name}`);
    await expect
      .poll(() => page.evaluate(tracks))
      .toEqual(expect.arrayContaining(['Simulation: chase', 'Drawing: pack', 'GPU passes: rooms']));
  });
});

test.describe('with pixels', () => {
  test.use({ shadesPixels: true });

  test('over a replay a pass opens, the last ticks are measured again, and their pictures are shown', async ({
    page,
    game,
  }) => {
    await game.open('?game=bit&profile=1');
    await game.settle();
    await game.openMenu('Replays and data');
    await game.watch('Open a replay', fixture('bit-replay-v1.json'));
    // The rows are sorted by their times. While the first times come in, a row can move from under the click.
    await expect(async () => {
      await game.button('tiles').click();
      await expect(game.button('tiles')).toHaveAttribute('aria-expanded', 'true', { timeout: 2000 });
    }).toPass();
    await expect(page.getByAltText('The overdraw of the pass tiles')).toBeVisible();
    await expect(panel(page)).toContainText('shaders/bit/tile.vert shaders/bit/tile.frag');

    await game.button('More').click();
    await page.getByLabel('frames', { exact: true }).fill('2');
    await game.button('Measure').click();
    await expect(panel(page).getByRole('status')).toContainText('A frame takes', { timeout: 60_000 });
    const { tick, hash, paused } = await game.inspect();
    expect(JSON.parse(await game.download('This result as JSON'))).toMatchObject({
      tick,
      hash,
      frames: 2,
      command: expect.stringContaining('bit-replay.json'),
    });
    expect(paused).toBe(true);

    const worst = panel(page).getByRole('table', { name: 'Worst frames' }).last();
    const worstTick = await worst.getByRole('cell').first().textContent();
    await worst.getByRole('button').first().click();
    await expect(page.getByAltText(`The frame at tick ${worstTick}`)).toHaveJSProperty('naturalWidth', 352);

    await page.getByLabel('change').fill('hide=tiles');
    await game.button('Measure').click();
    await expect(panel(page).getByRole('status')).toContainText('The picture changed', { timeout: 60_000 });
    await expect(page.getByAltText('The difference between A and B')).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the profiler starts as a chip, which leaves the HUD and the player in sight', async ({
    page,
    game,
  }) => {
    await game.open('?game=bit&profile=1');
    const chip = page.getByRole('button', { name: /fps. Open the profiler/ });
    const { width, height } = await panel(page).boundingBox();
    expect(Math.max(width, 2 * height)).toBeLessThan(110);
    await chip.tap();
    await expect(game.button('Close the profiler')).toBeVisible();
  });
});

test('with the pause menu open it stays in reach, and what is typed in it is not play', async ({
  page,
  game,
}) => {
  await game.open('?profile=1&lang=en');
  await expect(panel(page)).toContainText('A frame takes');
  await game.openMenu();
  await game.settle();
  await game.button('More').click();
  await page.getByLabel('change').click();
  await page.keyboard.type('pixels=1 p');
  await game.button('Measure').click();
  await expect(panel(page).getByRole('alert')).toContainText('A replay has no parameter "pixels"');
  await expectAccessible(page);
  await game.button('Resume').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(panel(page)).toBeVisible();
});

test('a script gets the live report with the panel shut, by ablation where there is no timer', async ({
  page,
  game,
}) => {
  await game.removeGpuTimer();
  await game.open('?seed=script');
  const report = await page.evaluate(() => cryptShuffle.profile({ frames: 10 }));
  expect(report).toMatchObject({
    version: 1,
    mode: 'live',
    game: 'crypt',
    frames: 10,
    frameMs: { p95: null, p99: null },
  });
  expect(report.passes.map(({ method, gpuMs }) => [method, typeof gpuMs])).toEqual(
    Array(6).fill(['ablation', 'number']),
  );
  await expect(panel(page)).toHaveCount(0);

  await page.evaluate(() => cryptShuffle.pause());
  await expect(page.evaluate(() => cryptShuffle.profile())).rejects.toThrow('No frame was drawn');
  await expect(page.evaluate(() => cryptShuffle.timedemo({ frame: 5 }))).rejects.toThrow(
    'There is no option "frame"',
  );
});

for (const [width, folds] of [
  [1280, true],
  [1700, false],
])
  test(`at ${width} pixels wide, the profiler leaves every card of a level-up in reach`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await game.open('?game=horde&seed=abc&profile=1&lang=en');
    // The panel grows to its full height only after some frames have been recorded.
    await expect(panel(page)).toBeVisible();
    await page.evaluate(() => cryptShuffle.resume());
    await page.waitForFunction(() => cryptShuffle.inspect().tick > 60);
    await page.evaluate(() => cryptShuffle.pause());
    expect((await game.advance(3600)).phase).toBe('levelUp');
    await game.settle();
    await expect(page.getByRole('dialog').locator(panel(page))).toHaveAttribute(
      'data-level',
      folds ? 'chip' : 'passes',
    );
    const card = page.locator('.card').last();
    const box = await card.boundingBox();
    await card.click({ position: { x: box.width - 8, y: box.height / 2 } });
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(game.button('More')).toBeVisible();
  });
