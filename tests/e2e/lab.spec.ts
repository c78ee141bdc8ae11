import Papa from 'papaparse';
import { centreOf, expect, expectAccessible, PHONE, test } from './fixtures.ts';

const LAB = '?game=lab&seed=lab';
const parameter = (page, name) => () => new URL(page.url()).searchParams.get(name);

test.use({ hasRealClock: true });

test('the lab opens on a running preset, with live figures and software rendering labelled', async ({
  page,
  game,
}) => {
  await game.openLabWithGpuTimer('?game=lab');
  await expect(page.getByRole('combobox', { name: 'Preset' })).toHaveValue('Onslaught');
  await expect(page.locator('.lab-headline')).toHaveText(
    /\d:\d\d clock\s*20,0\d\d simulated\s*[\d,]+ drawn\s*[\d.]+ fps/,
  );
  await expect(page.getByText('Software rendering')).toBeVisible();
  for (const onFirstScreen of [
    page.getByText('A frame takes'),
    page.getByRole('list', { name: 'Where the frame goes' }),
    page.getByRole('table', { name: 'GPU passes' }),
    game.field('Enemies'),
  ])
    await expect(onFirstScreen).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await game.button('Frame by frame').click();
  for (const [section, row] of [
    ['Frame', 'cpu'],
    ['Simulation, for one tick', 'chase'],
    ['Drawing, on the CPU', 'upload'],
    ['GPU passes', 'blobs'],
  ]) {
    const region = page.getByRole('region', { name: section, exact: true });
    await expect(region.getByRole('row', { name: row })).toHaveText(
      new RegExp(`${row}\\s*([\\d.–]+\\s*){4}`),
    );
    await expect(region.locator('polyline').first()).toHaveAttribute('points', /\d,\d/);
  }
  expect(await page.evaluate(() => performance.getEntriesByName('chase', 'measure').length)).toBeGreaterThan(
    0,
  );
  expect(await game.inspect()).toMatchObject({ game: 'lab', phase: 'playing', paused: false });
});

test("the game itself loads none of the lab's code", async ({ page, game }) => {
  const marks = ['Pin a baseline', 'chart-plot'];
  const marksInScriptsOf = async (query) => {
    await game.open(query);
    const text = await page.evaluate(async () => {
      const urls = performance.getEntriesByType('resource').map(({ name }) => name);
      const scripts = urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text());
      return (await Promise.all(scripts)).join();
    });
    return marks.filter((mark) => text.includes(mark));
  };
  expect(await marksInScriptsOf('')).toEqual([]);
  expect(await marksInScriptsOf(`${LAB}&enemies=10`)).toEqual(marks);
});

test('knobs change the scene and the address, and the address opens the same scene', async ({
  page,
  game,
}) => {
  await game.open(`${LAB}&paused=1&pilot=still`);
  await game.type('Enemies', '12,345');
  await game.choose('Layout', 'spread');
  await game.button('Player').click();
  await game.type('Extra Scythes', '3');
  await expect.poll(parameter(page, 'scythe')).toBe('3');
  const turned = await game.advance(60);
  expect(turned.counts.enemies).toBeGreaterThan(12_340);

  await page.reload();
  await page.waitForFunction(() => window.cryptShuffle);
  expect((await game.advance(60)).hash).toBe(turned.hash);
});

test('a bad value is refused with its range, in the panel and in the address', async ({ page, game }) => {
  await game.open(`${LAB}&paused=1&enemies=7`);
  await game.type('Enemies', '30000000');
  await expect(page.getByRole('alert')).toHaveText(
    '"enemies" cannot be "30000000". Allowed: a whole number from 0 to 16777216.',
  );
  await expect(game.field('Enemies')).toHaveAttribute('aria-invalid', 'true');
  expect((await game.inspect()).counts.enemies).toBe(7);

  await page.goto(`${process.env.SITE_URL}${LAB}&zoom=<i>0`);
  await expect(page.getByRole('alert')).toContainText(
    '"zoom" cannot be "<i>0". Allowed: a number from 0.005 to 4.',
  );
});

test('zooming to the whole swarm moves only the camera', async ({ page, game }) => {
  const query = `${LAB}&paused=1&enemies=30000&layout=spread&spawnInterval=0.01`;
  await game.open(query);
  const near = await game.advance(60);
  await game.open(query);
  await game.button('Whole swarm').click();
  await expect(page.locator('.lab-headline')).toHaveText(/30,000 simulated\s*30,000 drawn/);
  expect((await game.advance(60)).hash).toBe(near.hash);
});

test('zooming to the whole swarm skips the rows of the dead', async ({ page, game }) => {
  await game.open(`${LAB}&paused=1&enemies=30000&layout=spread&barrage=1`);
  await game.advance(30);
  await expect(page.locator('.lab-headline')).toHaveText(/29,9\d\d simulated/);
  await game.button('Whole swarm').click();
  await expect(page).toHaveURL(/zoom=0\.\d+/);
});

test.describe('on the fake clock', () => {
  test.use({ hasRealClock: false });

  test('Step runs one tick, the human pilot takes the keys, and time scale and pixel ratio apply', async ({
    page,
    game,
  }) => {
    await game.open(`${LAB}&paused=1&pilot=human&pixelRatio=0.5&timeScale=0.05`);
    await expect(page.locator('#stage > canvas')).toHaveAttribute('width', '640');
    await page.keyboard.down('d');
    await game.button('Step').click();
    expect(await game.inspect()).toMatchObject({ tick: 1, paused: true, player: { x: 2.5 } });

    await game.clock.stop();
    await game.button('Resume').click();
    for (let count = 0; count < 10; count++) await game.clock.pass(100);
    // The first frame runs one tick at once. A second at a twentieth of the speed is three more.
    expect((await game.inspect()).tick).toBe(5);
  });
});

test('a jump to a minute opens on that minute', async ({ game }) => {
  await game.open(`${LAB}&paused=1&minute=4`);
  expect(await game.inspect()).toMatchObject({ tick: 4 * 3600, phase: 'playing' });
});

test('the switches for passes, overdraw and cells change the picture', async ({ page, game }) => {
  await game.open(`${LAB}&paused=1&pilot=still&enemies=300&layout=pile`);
  await game.advance(1);
  const share = async (matches) => (await game.pixels()).shareOf(matches);
  const rose = (r, g, b) => r > 150 && r > b + 40 && g < 110;
  const teal = (r, g, b) => g > r + 50 && b > r + 50;
  const oneLayer = (r, g, b) => r === 13 && g === 3 && b === 51;
  const before = { rose: await share(rose), teal: await share(teal), oneLayer: await share(oneLayer) };

  await page.getByRole('checkbox', { name: 'blobs' }).click();
  expect(await share(rose)).toBeLessThan(before.rose / 10);
  expect((await game.inspect()).frame.drawCalls).toBe(5);
  await game.button('Measuring').click();
  await page.getByRole('checkbox', { name: 'Show the hash’s cells' }).click();
  expect(await share(teal)).toBeGreaterThan(before.teal + 0.0002);
  await page.getByRole('checkbox', { name: 'Show overdraw' }).click();
  expect(await share(oneLayer)).toBeGreaterThan(before.oneLayer + 0.05);
  await expect.poll(parameter(page, 'hide')).toBe('blobs');
});

test('reports download as JSON and CSV, with the seed kept as text', async ({ page, game }) => {
  await game.open('?game=lab&seed==1%2B1&enemies=500&layout=pile');
  await expect(page.getByText('A frame takes')).toBeVisible();
  await game.button('Counts and memory').click();
  expect(JSON.parse(await game.download('Report as JSON'))).toMatchObject({
    version: 1,
    seed: '=1+1',
    settings: { enemies: 500, layout: 'pile' },
    browser: expect.stringContaining('Chrome'),
    renderer: expect.stringContaining('SwiftShader'),
    softwareRendering: true,
    counts: { drawCalls: 6 },
    profile: { mode: 'live', passes: expect.any(Array) },
    ms: { simulation: { chase: { p50: expect.any(Number), worst: expect.any(Number) } } },
  });
  expect(
    Object.fromEntries(Papa.parse(await game.download('Report as CSV'), { skipEmptyLines: true }).data),
  ).toMatchObject({
    seed: "'=1+1",
    'settings.enemies': '500',
    renderer: expect.stringContaining('SwiftShader'),
    'ms.frame.cpu.p50': expect.stringMatching(/^\d/),
  });
});

test('with no GPU timer, passes are timed by ablation, and each frame’s GPU time reads "unavailable"', async ({
  page,
  game,
}) => {
  await game.removeGpuTimer();
  await game.open(`${LAB}&enemies=10`);
  await expect(page.getByText(/By ablation, n = [1-9]/)).toBeVisible();
  await game.button('Frame by frame').click();
  await game.button('Counts and memory').click();
  await expect(page.getByRole('region', { name: 'GPU passes' })).toContainText('unavailable');
  expect(new Set(Object.values(JSON.parse(await game.download('Report as JSON')).ms.gpu))).toEqual(
    new Set(['unavailable']),
  );
});

for (const [culprit, method] of [
  ['GPU', 'readPixels'],
  ['CPU', 'clear'],
]) {
  test(`Find my limit finds the count at which a staged ${culprit} gives out, and names it`, async ({
    page,
    game,
  }) => {
    // The page's clock moves only when the culprit works, by a millisecond for every 150 enemies.
    await page.addInitScript((name) => {
      let nowMs = 0;
      performance.now = () => nowMs;
      for (const skipped of ['drawElementsInstanced', 'readPixels'])
        WebGL2RenderingContext.prototype[skipped] = () => {};
      WebGL2RenderingContext.prototype[name] = () =>
        (nowMs += (window.cryptShuffle?.inspect().counts.enemies ?? 0) / 150);
      window.requestAnimationFrame = (callback) => setTimeout(() => callback(nowMs));
    }, method);
    await game.open(`${LAB}&paused=1&enemies=10&pixelRatio=0.25&form.measure=limit`);
    await game.button('Find my limit').dispatchEvent('click');
    await expect(page.getByRole('status')).toHaveText(
      new RegExp(
        `^2,500 enemies fit 16.7 ms, as ring at zoom 1, with [\\d,]+ of them drawn. Beyond that, the ${culprit} gave out.$`,
      ),
      { timeout: 60_000 },
    );
    const trials = await page
      .locator('[aria-label=Trials] tr:has(td)')
      .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => Number(cell.textContent))));
    for (const [, , totalMs, cpuMs, gpuMs] of trials) expect(cpuMs + gpuMs).toBeCloseTo(totalMs);
    await expect.poll(async () => (await game.inspect()).counts.enemies).toBe(10);
  });
}

for (const [shortage, sabotage, cause] of [
  [
    'memory',
    () => {
      const { grow } = WebAssembly.Memory.prototype;
      WebAssembly.Memory.prototype.grow = function (pages) {
        return grow.call(this, pages > 100 ? 70_000 : pages);
      };
    },
    'Memory',
  ],
  [
    'texture size',
    () => {
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 16 : getParameter.call(this, name);
      };
    },
    'this GPU allows 16',
  ],
]) {
  test(`running out of ${shortage} is a message, and the next scene runs`, async ({ page, game }) => {
    await page.addInitScript(sabotage);
    await game.open(`${LAB}&enemies=10&layout=pile&cull=0`);
    await game.type('Enemies', '1000000');
    await expect(page.getByRole('alert')).toHaveText(
      new RegExp(`no room for that scene. Try fewer enemies.*${cause}`),
    );
    await expect(page.locator('.lab-headline')).toContainText(/clock\s*0 simulated/);
    await game.choose('Preset', 'Barrage');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(2);
  });
}

test('in the preset Carve, a person cuts a way through solid enemies, and the link reopens the scene', async ({
  page,
  game,
}) => {
  await game.open(`${LAB}&paused=1&enemies=10`);
  await game.choose('Preset', 'Carve');
  await expect(page).toHaveURL(/solid=1/);
  await game.openPaused(new URL(page.url()).search);
  await expect(page.getByRole('combobox', { name: 'Preset' })).toHaveValue('Carve');
  await page.keyboard.down('KeyD');
  const { player, counts, phase } = await page.evaluate(() => {
    cryptShuffle.advance(120);
    return cryptShuffle.inspect();
  });
  expect(phase).toBe('playing');
  expect(player.x).toBeGreaterThanOrEqual(300);
  expect(counts.enemies).toBeGreaterThan(199_000);
  expect(counts.enemies).toBeLessThan(199_700);
});

test('changing presets a hundred times leaks no GL object', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.created = {};
    const { prototype } = WebGL2RenderingContext;
    for (const name of Object.keys(prototype).filter((key) => /^(create|delete)/.test(key))) {
      const original = prototype[name];
      prototype[name] = function (...args) {
        window.created[name] = (window.created[name] ?? 0) + 1;
        return original.apply(this, args);
      };
    }
    // Rasterising a hundred scenes in software would take minutes, and creates nothing.
    prototype.drawElementsInstanced = () => {};
  });
  await game.open(`${LAB}&enemies=10`);
  const { createTexture, createBuffer } = await page.evaluate(() => created);
  await page.evaluate(async () => {
    const list = document.querySelector('[aria-label=Preset]');
    for (let change = 0; change < 100; change++) {
      list.selectedIndex = 1 + (change % (list.length - 1));
      list.dispatchEvent(new Event('input'));
      await new Promise(requestAnimationFrame);
    }
  });
  const after = await page.evaluate(() => created);
  // One for each layer's sprites and two for the props' sheet. The density's image is made when it is first
  // needed.
  expect([createTexture, after.createBuffer]).toEqual([10, createBuffer]);
  expect(after.createTexture).toBeLessThanOrEqual(11);
  // Each layer may have been linked once more, to count its pixels. The check of the timer deletes its own.
  expect(after.createProgram - (after.deleteProgram ?? 0)).toBeLessThanOrEqual(2 * 8 + 1);
  expect([after.createFramebuffer, after.createRenderbuffer]).toEqual([
    after.deleteFramebuffer,
    after.deleteRenderbuffer,
  ]);
  expect(after.createQuery - (after.deleteQuery ?? 0)).toBeLessThanOrEqual(8 * 6);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the sheet leaves the player and the stick in sight, is pulled up to fill the screen, and folds away', async ({
    page,
    game,
  }) => {
    await game.open(`${LAB}&enemies=100&pilot=human`);
    const sheet = () => page.locator('.lab-panel').boundingBox();
    const panel = await sheet();
    const canvas = await page.locator('#stage > canvas').boundingBox();
    const stick = await page.locator('.joystick').boundingBox();
    expect(panel.y).toBeGreaterThan(canvas.y + canvas.height / 2 + 50);
    expect(stick.y + stick.height).toBeLessThan(panel.y);
    await expect(page.getByText('A frame takes')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    const { x, y } = await centreOf(game.button('Make the panel larger'));
    await game.touch('touchStart', { x, y });
    for (const pull of [40, 120, 200]) await game.touch('touchMove', { x, y: y - pull });
    // A finger that lifts in motion starts a fling, and Chromium spends the next tap on stopping that fling.
    await page.waitForTimeout(200);
    await game.touch('touchEnd');
    await expect.poll(async () => (await sheet()).height).toBeGreaterThan(0.9 * PHONE.viewport.height);
    await expect(page.getByRole('table', { name: 'GPU passes' })).toBeInViewport({ ratio: 1 });
    await game.button('Hide').tap();
    await expect.poll(async () => (await sheet()).height).toBeLessThan(100);
  });

  test('a comparison’s progress and answer stay in sight of the knob that began it', async ({
    page,
    game,
  }) => {
    await game.open(`${LAB}&enemies=200&pixelRatio=0.25&form.frames=1`);
    await game.button('Pin a baseline').tap();
    await page.getByRole('checkbox', { name: 'blobs' }).tap();
    const answer = page.getByRole('region', { name: 'Answer' });
    await expect(answer.getByRole('progressbar')).toBeInViewport();
    await expect(answer.getByRole('status')).toBeInViewport({ timeout: 90_000 });
  });
});

test('a death leaves the panel in reach', async ({ page, game }) => {
  await game.open(`${LAB}&enemies=3000&layout=collapsed&invulnerable=0&pilot=human`);
  await expect(page.getByRole('dialog')).toBeVisible();
  await game.button('Player').click();
  await game.type('Extra Skins', '999');
  await expect(page.getByRole('alert')).toContainText('from 0 to 50');
  await game.choose('Preset', 'Barrage');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a paused link has its table of passes, and with cull=0 every enemy of a heap is drawn', async ({
  page,
  game,
}) => {
  await game.open(`${LAB}&paused=1&enemies=5000&layout=collapsed&pilot=still&cull=0`);
  await expect(
    page.getByRole('table', { name: 'GPU passes' }).getByRole('row', { name: 'blobs' }),
  ).toBeVisible();
  await expect(page.locator('.lab-headline')).toHaveText(/5,000 simulated\s*5,000 drawn/);
});

test('ten million open from a link, and their knob is still a number', async ({ game }) => {
  await game.open(`${LAB}&enemies=10000000&layout=spread&paused=1`);
  expect((await game.inspect()).counts.enemies).toBe(10_000_000);
  await game.type('Enemies', '5000');
  await expect.poll(async () => (await game.inspect()).counts.enemies).toBe(5000);
});
