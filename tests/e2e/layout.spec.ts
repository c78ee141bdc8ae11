import { expect, test } from './fixtures.ts';

function boxesOf(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    for (const animation of document.getAnimations()) animation.finish();
    return elements.map((element) => element.getBoundingClientRect().toJSON());
  });
}

function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

for (const [width, height, showsHint] of [
  [1920, 1080, true],
  [1280, 720, true],
  [844, 320, true],
  [390, 844, false],
  [320, 568, false],
]) {
  test(`at ${width} × ${height} everything is on screen and nothing overlaps`, async ({ page, game }) => {
    await page.setViewportSize({ width, height });
    await game.stage();
    await page.evaluate(() => {
      world.kills = 12_345;
      world.level = 18;
    });
    await game.levelUp();
    await page.evaluate(() => document.fonts.ready);

    const fixed = await boxesOf(page, '.hud .panel, .meter, .joystick, .pause-button, .hint:visible');
    const cards = await boxesOf(page, '.card');
    const outside = [...fixed, ...cards].filter(
      (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
    );
    expect([fixed.length, cards.length, outside]).toEqual([showsHint ? 7 : 6, 3, []]);
    expect(fixed.filter((a) => fixed.some((b) => a !== b && overlap(a, b)))).toEqual([]);

    const [[canvas], [meter], [dialog]] = await Promise.all(
      ['canvas', '.meter', 'dialog'].map((s) => boxesOf(page, s)),
    );
    expect(canvas).toMatchObject({ x: 0, y: 0, width, height });
    expect(meter.width).toBeGreaterThan(width * 0.94);
    expect([dialog.x + dialog.width / 2, dialog.y + dialog.height / 2]).toEqual([
      expect.closeTo(width / 2, 0),
      expect.closeTo(height / 2, 0),
    ]);
    expect(await page.locator('dialog').evaluate((node) => node.scrollHeight <= node.clientHeight)).toBe(
      true,
    );
  });
}

test('both bundled fonts draw the Polish letters themselves', async ({ page, game }) => {
  await game.open();
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(async () => {
    for (const font of ['text', 'display']) {
      const sample = Object.assign(document.createElement('p'), {
        id: font,
        textContent: 'ąćęłńóśźżĄĆĘŁŃÓŚŹŻ·•„”',
      });
      sample.style.font = `700 16px var(--${font}-font)`;
      document.body.append(sample);
      sample.getBoundingClientRect();
    }
    await document.fonts.ready;
  });
  await devtools.send('DOM.enable');
  await devtools.send('CSS.enable');
  const { root } = await devtools.send('DOM.getDocument');
  for (const selector of ['#text', '#display']) {
    const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId });
    expect(new Set(fonts.map((font) => font.isCustomFont))).toEqual(new Set([true]));
  }
});

test('no element filters the live canvas behind it', async ({ page, game }) => {
  await game.stage();
  await game.levelUp();
  const filters = await page
    .locator('*')
    .evaluateAll((all) =>
      all.flatMap((node) => [null, '::backdrop'].map((part) => getComputedStyle(node, part).backdropFilter)),
    );
  expect(new Set(filters)).toEqual(new Set(['none']));
});

test('turning the screen reaches the rules', async ({ page, game }) => {
  await game.stage();
  await page.setViewportSize({ width: 600, height: 800 });
  await expect(page.locator('canvas')).toHaveAttribute('width', '600');
  await game.advance(1);
  expect(await page.evaluate(() => world.view)).toEqual({
    halfWidth: expect.closeTo(348, 9),
    halfHeight: expect.closeTo(464, 9),
  });
});

test('a notch covers none of the HUD, the controls or a menu', async ({ page, game }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.stage();
  await game.devtoolsSend('Emulation.setSafeAreaInsetsOverride', {
    insets: { left: 47, right: 47, bottom: 21 },
  });
  await game.openMenu();
  const boxes = await boxesOf(page, '.hud, .joystick, .pause-button, dialog');
  expect(
    boxes.map(({ left, right, bottom }) => left >= 47 && right <= 844 - 47 && bottom <= 390 - 21),
  ).toEqual([true, true, true, true]);
});
