/** What real devices and browsers do to a game. */

import { expect, test } from './fixtures.ts';

const pauseMenu = (page) => page.getByRole('dialog', { name: 'Pauza' });

/** Playwright's own keyboard is American and has no input method. */
function key(game, type, code, text, more = {}) {
  return game.devtoolsSend('Input.dispatchKeyEvent', { type, code, key: text, ...more });
}

for (const [name, interrupt] of [
  ['the window losing the focus', ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['a hidden tab', ({ game }) => game.hide()],
  [
    'leaving fullscreen',
    ({ page }) =>
      page.evaluate(() => document.documentElement.requestFullscreen().then(() => document.exitFullscreen())),
  ],
  [
    'turning the phone',
    ({ game }) =>
      game.devtoolsSend('Emulation.setDeviceMetricsOverride', {
        width: 720,
        height: 1280,
        deviceScaleFactor: 1,
        mobile: true,
        screenOrientation: { type: 'portraitSecondary', angle: 180 },
      }),
  ],
  ['a two-second freeze', ({ game }) => game.clock.pass(2000)],
]) {
  test(`${name} pauses, with no time lost or made up`, async ({ page, game }) => {
    await game.open();
    await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(30);
    await interrupt({ page, game });
    await expect(pauseMenu(page)).toBeVisible();
    const { tick } = await game.inspect();
    await expect.poll(() => game.savedTicks()).toEqual([tick]);
    const firstFrameTicks = await page.evaluate(async () => {
      const before = cryptShuffle.inspect().tick;
      document.querySelector('.primary-button').click();
      await new Promise(requestAnimationFrame);
      return cryptShuffle.inspect().tick - before;
    });
    expect(firstFrameTicks).toBe(1);
  });
}

test("on AZERTY the key in W's place moves up, and is labelled Z", async ({ game }) => {
  await game.stage();
  await key(game, 'keyDown', 'KeyW', 'z');
  expect(await game.walk(10)).toEqual([0, -25]);
  await key(game, 'keyUp', 'KeyW', 'z');
  await game.openMenu('Klawisze');
  await expect(game.button('W górę: Z')).toBeVisible();
});

test("an input method's keys, and Android's unidentified ones, do nothing", async ({ page, game }) => {
  await game.stage();
  await page.evaluate(() => {
    for (const code of ['KeyP', 'KeyD'])
      dispatchEvent(new KeyboardEvent('keydown', { code, key: 'Process', isComposing: true }));
  });
  await key(game, 'keyDown', '', 'Unidentified', { windowsVirtualKeyCode: 229 });
  expect(await game.walk(10)).toEqual([0, 0]);
  await game.openMenu('Klawisze');
  await game.button('W górę: W').click();
  await key(game, 'keyDown', '', 'Unidentified', { windowsVirtualKeyCode: 229 });
  await expect(game.button('W górę: Naciśnij…')).toBeVisible();
});

test("the browser's shortcuts are left to it, in play and in menus", async ({ page, game }) => {
  await game.stage();
  const taken = () =>
    page.evaluate(() =>
      [
        'Ctrl KeyR',
        'Ctrl KeyL',
        'Ctrl KeyW',
        'Ctrl KeyP',
        'Ctrl KeyS',
        'Ctrl Tab',
        'Alt ArrowLeft',
        'F5',
        'F11',
        'F12',
      ].filter((name) => {
        const code = name.split(' ').at(-1);
        const init = {
          code,
          key: code,
          ctrlKey: name.startsWith('Ctrl'),
          altKey: name.startsWith('Alt'),
          bubbles: true,
          cancelable: true,
        };
        return !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
      }),
    );
  expect([await taken(), await game.walk(10), await pauseMenu(page).count()]).toEqual([[], [0, 0], 0]);
  await game.openMenu();
  expect(await taken()).toEqual([]);
});

test('the canvas follows the pixel ratio while paused, and is drawn again', async ({ page, game }) => {
  await game.stage();
  await page.evaluate(() => {
    const { submit } = stage.display.renderer;
    stage.display.renderer.submit = (frame) => {
      window.drawnWidth = frame.camera.pixelWidth;
      submit.call(stage.display.renderer, frame);
    };
  });
  for (const ratio of [2, 1.25, 1]) {
    await game.devtoolsSend('Emulation.setDeviceMetricsOverride', {
      width: 1280,
      height: 720,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await expect.poll(() => page.evaluate(() => window.drawnWidth)).toBe(1280 * ratio);
  }
});

test.describe('with every draw shaded, the sheet of props included', () => {
  test.use({ shadesPixels: true });

  test('a lost context pauses and says so, and comes back with the same picture', async ({ page, game }) => {
    await game.openPaused();
    await game.advance(600);
    const before = await game.pixels();
    await game.loseContext();
    await expect(pauseMenu(page)).toContainText('Karta graficzna');
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          document.querySelector('canvas').addEventListener('webglcontextrestored', resolve);
          loser.restoreContext();
        }),
    );
    await game.button('Wznów').click();
    await expect(page.locator('.toast')).toHaveCount(0);
    const after = await game.pixels();
    expect(after.data.filter((value, index) => Math.abs(value - before.data[index]) > 3).length).toBe(0);
  });
});

test('a context that never returns offers a reload, which comes back to the same run', async ({
  page,
  game,
}) => {
  await game.openPaused('?seed=longer');
  await game.advance(600);
  await game.openPaused('?seed=lost');
  await game.openMenu('Zacznij od nowa');
  await game.settle();
  await game.button('Zacznij od nowa').last().click();
  const { hash } = await game.advance(100);
  await game.loseContext();
  await page.keyboard.press('Escape');
  await expect(pauseMenu(page)).toContainText('odśwież stronę. Postęp jest zapisany.');
  await expect(game.button('Wznów')).toHaveCount(0);
  await game.button('Odśwież stronę').click();
  await expect(game.button('Kontynuuj')).toBeVisible();
  expect((await game.inspect()).hash).toBe(hash);
});

test('the lab says that its context is lost, until the context returns', async ({ page, game }) => {
  await game.openPaused('?game=lab&enemies=10');
  await game.loseContext();
  await expect(page.getByText('If the picture does not come back')).toBeVisible();
  await page.evaluate(() => loser.restoreContext());
  await expect(page.getByText('If the picture does not come back')).toBeHidden();
});

test('a wake lock that was refused before the first gesture, or taken away, is asked for at the next gesture', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    window.locks = { refused: 0, held: [] };
    addEventListener('keydown', () => (window.hasGesture = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.hasGesture && ++locks.refused) throw new DOMException('No gesture', 'NotAllowedError');
      const lock = Object.assign(new EventTarget(), { release() {} });
      return locks.held.push(lock) && lock;
    };
  });
  const counts = () => page.evaluate(() => [locks.refused, locks.held.length]);
  await game.open();
  await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(10);
  expect(await counts()).toEqual([1, 0]);
  for (const key of 'wa') await page.keyboard.press(key);
  expect(await counts()).toEqual([1, 1]);
  await page.evaluate(() => locks.held[0].dispatchEvent(new Event('release')));
  await page.keyboard.press('s');
  expect(await counts()).toEqual([1, 2]);
});

test('without WebGL2 the advice is in the language asked for', async ({ page, game: _ }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${process.env.SITE_URL}?lang=en`);
  await expect(page.getByRole('alert')).toContainText('Turn on hardware acceleration');
});

test('ten million units out, the picture and the speeds are those of the start', async ({ page, game }) => {
  // Nothing is saved, or the second visit would offer to continue the first.
  await page.addInitScript(() => (IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {}));
  const sceneAt = async (x, y) => {
    await game.stage();
    await page.evaluate(
      ([atX, atY]) => {
        Object.assign(world.player, { x: atX, y: atY });
        world.enemies.chase(atX, atY);
        addEnemy(world, 1, atX + 300, atY + 200);
      },
      [x, y],
    );
    await page.keyboard.down('a');
    const moved = await game.walk(60);
    await page.keyboard.up('a');
    return { moved, data: (await game.pixels()).data };
  };
  // Whole periods of the dungeon and of the dust, and whole steps of the swarm's origin.
  const far = await sceneAt(131 * 76_800, -131 * 76_800);
  const near = await sceneAt(0, 0);
  expect(far.moved).toEqual(near.moved);
  expect(far.data.filter((value, index) => Math.abs(value - near.data[index]) > 3).length).toBe(0);
});

test('ten thousand essences can lie about, and all count when they are collected', async ({ page, game }) => {
  await game.stage({ setup: { levelling: false } });
  await page.evaluate(() => {
    for (let count = 0; count < 10_000; count++)
      dropEssence(world, 200 + (count % 100), Math.floor(count / 100), 1);
  });
  expect((await game.advance(60)).counts.essences).toBe(10_000);
  await page.evaluate(() => (world.stats.magnetRadius = 400));
  await game.advance(60);
  expect(await page.evaluate(() => world.xp)).toBe(10_000);
});

test('embedded on another origin with every feature denied, it plays and leaves its parent still', async ({
  page,
  game,
}) => {
  game.tolerate(/Permissions policy violation: screen-wake-lock/);
  const denied =
    "gamepad 'none'; fullscreen 'none'; autoplay 'none'; clipboard-write 'none'; keyboard-map 'none'";
  await page.goto(`${process.env.SITE_URL.replace('127.0.0.1', 'localhost')}?game=none`);
  await page.setContent(
    `<iframe src="${process.env.SITE_URL}" allow="${denied}" width="640" height="400"></iframe><div style="height:4000px">`,
  );
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.cryptShuffle);
  await page.mouse.click(400, 200);
  // The focus crosses to the frame's process a moment after the click, and until then keys go to the parent.
  await expect(page.locator('iframe')).toBeFocused();
  await frame.waitForFunction(() => document.hasFocus());
  await page.keyboard.down('ArrowDown');
  await page.keyboard.press('Space');
  await expect.poll(() => frame.evaluate(() => cryptShuffle.inspect().player.y)).toBeGreaterThan(30);
  await page.keyboard.press('Escape');
  await expect(frame.getByRole('button', { name: 'Wznów' })).toBeVisible();
  await expect(frame.getByRole('button', { name: 'Pełny ekran' })).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.describe('sound', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.voices = { now: 0, most: 0, started: 0 };
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (target) {
        if (target instanceof AudioDestinationNode) {
          window.audio = this.context;
          window.meter = connect.call(this, new AnalyserNode(this.context));
        }
        return connect.call(this, target);
      };
      const { stop } = OscillatorNode.prototype;
      OscillatorNode.prototype.stop = function (when) {
        voices.started++;
        voices.most = Math.max(voices.most, ++voices.now);
        this.addEventListener('ended', () => voices.now--);
        stop.call(this, when);
      };
      window.loudness = () => {
        const samples = new Float32Array(2048);
        meter.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      };
    }),
  );

  test('the music starts at the first gesture, comes back after a suspension, and mutes', async ({
    page,
    game,
  }) => {
    await game.stage();
    await page.keyboard.press('x');
    await expect.poll(() => page.evaluate(() => loudness())).toBeGreaterThan(0.003);
    await page.evaluate(() => audio.suspend());
    await page.mouse.click(600, 300);
    await expect.poll(() => page.evaluate(() => audio.state)).toBe('running');
    await game.openMenu('Ustawienia');
    await page.getByRole('switch', { name: 'Wyciszenie' }).click();
    await expect.poll(() => page.evaluate(() => loudness())).toBeLessThan(0.0001);
  });

  test('a muted or hidden page lets go of the sound device, and takes it again when there is something to hear', async ({
    page,
    game,
  }) => {
    const expectState = (state) => expect.poll(() => page.evaluate(() => audio.state)).toBe(state);
    const mute = page.getByRole('switch', { name: 'Wyciszenie' });
    await game.stage();
    await game.openMenu('Ustawienia');
    await expectState('running');
    await mute.click();
    await expectState('suspended');
    await page.keyboard.press('x');
    expect(await page.evaluate(() => audio.state)).toBe('suspended');
    await mute.click();
    await expect.poll(() => page.evaluate(() => loudness())).toBeGreaterThan(0.003);
    await game.hide();
    await expectState('suspended');
    await page.evaluate(
      () => delete document.hidden && document.dispatchEvent(new Event('visibilitychange')),
    );
    await expectState('running');
  });

  test('without music, the sound device is let go between effects, and the next effect is heard', async ({
    page,
    game,
  }) => {
    await game.stage();
    await game.openMenu('Ustawienia');
    await page.getByRole('slider', { name: 'Głośność tła' }).fill('0');
    await expect.poll(() => page.evaluate(() => audio.state)).toBe('suspended');
    await page.evaluate(() => {
      addEnemy(world, 1, 5, 0);
      cryptShuffle.advance(1);
    });
    await expect
      .poll(() => page.evaluate(() => [audio.state, voices.started > 0, voices.now]))
      .toEqual(['running', true, 0]);
  });

  test('a massacre uses at most twelve voices', async ({ page, game }) => {
    await page.setViewportSize({ width: 320, height: 200 });
    await game.stage({ setup: { invulnerable: true, levelling: false, spawnIntervalSeconds: 0.001 } });
    await page.keyboard.press('x');
    await page.evaluate(() => {
      Object.assign(world.stats, { fireIntervalSeconds: 0.001, damage: 99, magnetRadius: 300 });
      cryptShuffle.advance(400);
      cryptShuffle.resume();
    });
    await expect.poll(() => page.evaluate(() => voices.started)).toBeGreaterThan(40);
    expect(await page.evaluate(() => [world.kills > 1000, voices.most <= 12])).toEqual([true, true]);
  });
});

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`with reduced motion at "${reducedMotion}", shake and flashes follow`, async ({ page, game }) => {
    await page.emulateMedia({ reducedMotion });
    await game.stage();
    const effects = await page.evaluate(() => {
      addEnemy(world, 1, 5, 0);
      cryptShuffle.advance(1);
      cryptShuffle.draw();
      const { camera, sprites } = stage.display.frame;
      const hurt =
        sprites.lights.fields.strength[(sprites.lights.count - 1) * sprites.lights.floatsPerSprite];
      return [camera.x !== 0, sprites.blobs.fields.flash[0] > 0, hurt > 0];
    });
    expect(effects).toEqual(Array(3).fill(reducedMotion === 'no-preference'));
  });
}

test('in greyscale, the player, an enemy, a shot and an essence differ in outline or lightness', async ({
  page,
  game,
}) => {
  await game.stage();
  await page.evaluate(() => {
    addEnemy(world, 0, 0, 270);
    dropEssence(world, -190, -140, 1);
    cryptShuffle.advance(27);
  });
  const { near } = await game.pixels();
  const grey = (x, y) =>
    near(x, y).reduce((sum, value, channel) => sum + value * [0.3, 0.59, 0.11][channel], 0);
  const lookOf = (x, y) => {
    const lit = (along) =>
      Array.from({ length: 25 }, (_, step) => along(step - 12)).filter((value) => value > 70).length;
    return [lit((offset) => grey(x + offset, y + 3)), grey(x, y + 1) / 10];
  };
  const looks = [lookOf(0, 0), lookOf(0, 248), lookOf(0, 161), lookOf(-190, -140)];
  const gaps = looks.flatMap((a, index) =>
    looks.slice(index + 1).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])),
  );
  expect(Math.min(...gaps), JSON.stringify(looks)).toBeGreaterThan(4);
});
